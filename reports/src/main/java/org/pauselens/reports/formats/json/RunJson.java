package org.pauselens.reports.formats.json;

import org.pauselens.api.event.Run;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.reports.sections.TenuringSection;

/** One entry of {@code runs}. */
final class RunJson {
    private RunJson() {}

    static void write(Json json, RunSummary run) {
        identityKeys(json.object(), run.run());
        json.key("elapsedMs").millis(run.elapsedNanos()).key("pausedShare").decimal(run.pausedShare());
        FindingsJson.coverage(json.key("coverage"), run.coverage());
        ValuesJson.durations(json.key("pauses"), run.pauses());
        CostJson.write(json.key("cost"), run.cost());
        json.key("sequence").text(run.sequence());
        json.key("percentileError").orNull(run.pauses().map(Distribution::relativeError), Json::decimal);
        SizingJson.keys(json, run);
        json.key("findings").array(run.findings(), FindingsJson::finding);
        json.key("tails").array(run.tails(), PhasesJson::tail);
        PhasesJson.phases(json.key("phases"), run.phases());
        json.key("kinds").array(run.kinds(), RunJson::kind);
        ValuesJson.namedDurations(json.key("causes"), run.causes());
        json.key("marks").numbersByName(run.marks());
        MemoryJson.heap(json.key("heap"), run.heap());
        json.key("cpu").orNull(run.cpu(), ValuesJson::cpu);
        json.key("concurrent").array(run.concurrent(), RunJson::concurrent);
        json.key("allocationStalls").orNull(run.allocationStalls(), ValuesJson::distribution);
        json.key("safepoints").orNull(run.safepoints(), RunJson::safepoints);
        MemoryJson.tenuring(json.key("tenuring"), run.tenuring(), TenuringSection.agesShowCopying(run.run()));
        json.key("slowest").array(run.slowest(), PauseJson::write);
        MemoryJson.timeline(json.key("timeline"), run.timeline(), run.pauses().isPresent());
        json.key("episodes").array(run.episodes(), CostJson::episode);
        json.key("sections").array(run.sections().entrySet(), SectionJson::write);
        json.key("members").array(run.members(), RunJson::member);
        json.key("goalMs").millis(run.goalNanos()).key("thresholds").textsByName(run.thresholds());
        json.key("missingDetail").array(run.missingDetail(), FindingsJson::missingDetail);
        FindingsJson.problems(json, run.warnings(), run.failures());
        json.end();
    }

    private static void identityKeys(Json json, Run run) {
        json.key("name").text(run.name()).key("format").text(run.format());
        json.key("vm").text(run.vm());
        json.key("collector").text(run.collector());
        json.key("jvm").object();
        json.key("version").text(run.jdkVersion()).key("feature").number(run.jdkFeature());
        json.key("generational").flag(run.generational());
        json.key("minHeapBytes").number(run.minHeapBytes());
        json.key("initialHeapBytes").number(run.initialHeapBytes());
        json.key("maxHeapBytes").number(run.maxHeapBytes());
        json.key("regionBytes").number(run.regionBytes());
        json.key("totalCpus").number(run.totalCpus()).key("availableCpus").number(run.availableCpus());
        json.key("parallelWorkers").number(run.parallelWorkers());
        json.key("concurrentWorkers").number(run.concurrentWorkers());
        json.key("compressedOops").flag(run.compressedOops());
        json.key("memoryBytes").number(run.memoryBytes());
        json.key("flags").textsByName(run.flags()).end();
        json.key("first").orNull(run.first(), ValuesJson::moment);
        json.key("last").orNull(run.last(), ValuesJson::moment);
    }

    private static void kind(Json json, PauseKind kind) {
        ValuesJson.durationKeys(json.object().key("name").text(kind.name()), kind.durations());
        ValuesJson.namedDurations(json.key("causes"), kind.causes());
        PhasesJson.phases(json.key("phases"), kind.phases());
        json.end();
    }

    private static void concurrent(Json json, ConcurrentSummary each) {
        json.object().oneLine().key("name").text(each.name());
        json.key("cycle").flag(each.isCycle()).key("count").number(each.count());
        json.key("durations").orNull(each.durations(), ValuesJson::distribution);
        json.end();
    }

    private static void safepoints(Json json, SafepointSummary stops) {
        ValuesJson.distribution(json.object().key("stopped"), stops.stopped());
        json.key("reaching").orNull(stops.reaching(), ValuesJson::distribution);
        ValuesJson.namedDurations(json.key("operations"), stops.operations());
        json.end();
    }

    private static void member(Json json, Member member) {
        identityKeys(json.object(), member.run());
        json.key("elapsedMs").millis(member.elapsedNanos());
        json.key("pausedShare").decimal(member.pausedShare());
        FindingsJson.coverage(json.key("coverage"), member.coverage());
        ValuesJson.durations(json.key("pauses"), member.pauses());
        json.key("stalledShare").decimal(member.stalledShare());
        json.key("costShare").decimal(member.costShare());
        json.key("p99OverMedian").decimal(member.p99OverMedian());
        json.key("findings").array(member.findings(), FindingsJson::finding);
        json.end();
    }
}
