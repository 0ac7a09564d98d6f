package org.pauselens.reports.json;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.reports.content.AgeTables;

/** One entry of {@code runs}. */
final class RunJson {
    private RunJson() {}

    static void write(Json json, RunSummary run) {
        identityKeys(json.object(), run.run());
        json.key("elapsedMs").millis(run.elapsedNanos()).key("pausedShare").decimal(run.pausedShare());
        FindingsJson.coverage(json.key("coverage"), run.coverage());
        ValuesJson.durations(json.key("pauses"), run.pauses());
        json.key("sequence").text(run.sequence()).key("percentileError");
        if (run.pauses().isPresent()) {
            json.decimal(run.pauses().get().relativeError());
        } else {
            json.absent();
        }
        FindingsJson.findings(json.key("findings"), run.findings());
        PhasesJson.tails(json.key("tails"), run.tails());
        PhasesJson.phases(json.key("phases"), run.phases());
        kinds(json.key("kinds"), run.kinds());
        ValuesJson.namedDurations(json.key("causes"), run.causes());
        json.key("marks").numbersByName(run.marks());
        MemoryJson.heap(json.key("heap"), run.heap());
        ValuesJson.cpu(json.key("cpu"), run.cpu());
        concurrent(json.key("concurrent"), run.concurrent());
        ValuesJson.durationsOrNull(json.key("allocationStalls"), run.allocationStalls());
        safepoints(json.key("safepoints"), run.safepoints());
        MemoryJson.tenuring(json.key("tenuring"), run.tenuring(), AgeTables.showCopying(run.run()));
        json.key("slowest").array();
        for (SlowPause pause : run.slowest()) {
            PauseJson.write(json, pause);
        }
        json.end();
        MemoryJson.timeline(json.key("timeline"), run.timeline(), run.pauses().isPresent());
        members(json.key("members"), run.members());
        json.key("goalMs").millis(run.goalNanos()).key("thresholds").textsByName(run.thresholds());
        FindingsJson.missingDetail(json.key("missingDetail"), run.missingDetail());
        FindingsJson.problems(json, run.warnings(), run.failures());
        json.end();
    }

    private static void identityKeys(Json json, Run run) {
        json.key("name").text(run.name()).key("format").text(run.format());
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
        json.key("flags").textsByName(run.flags()).end();
        ValuesJson.moment(json.key("first"), run.first());
        ValuesJson.moment(json.key("last"), run.last());
    }

    private static void kinds(Json json, List<PauseKind> kinds) {
        json.array();
        for (PauseKind kind : kinds) {
            ValuesJson.durationKeys(json.object().key("name").text(kind.name()), kind.durations());
            ValuesJson.namedDurations(json.key("causes"), kind.causes());
            PhasesJson.phases(json.key("phases"), kind.phases());
            json.end();
        }
        json.end();
    }

    private static void concurrent(Json json, List<ConcurrentSummary> work) {
        json.array();
        for (ConcurrentSummary each : work) {
            json.object().oneLine().key("name").text(each.name());
            json.key("cycle").flag(each.isCycle()).key("count").number(each.count());
            ValuesJson.durationsOrNull(json.key("durations"), each.durations());
            json.end();
        }
        json.end();
    }

    private static void safepoints(Json json, Optional<SafepointSummary> stops) {
        if (stops.isEmpty()) {
            json.absent();
            return;
        }
        ValuesJson.durations(
                json.object().key("stopped"), Optional.of(stops.get().stopped()));
        ValuesJson.durationsOrNull(json.key("reaching"), stops.get().reaching());
        ValuesJson.namedDurations(json.key("operations"), stops.get().operations());
        json.end();
    }

    private static void members(Json json, List<Member> members) {
        json.array();
        for (Member member : members) {
            identityKeys(json.object(), member.run());
            json.key("elapsedMs").millis(member.elapsedNanos());
            json.key("pausedShare").decimal(member.pausedShare());
            FindingsJson.coverage(json.key("coverage"), member.coverage());
            ValuesJson.durations(json.key("pauses"), member.pauses());
            json.key("p99OverMedian").decimal(member.p99OverMedian());
            FindingsJson.findings(json.key("findings"), member.findings());
            json.end();
        }
        json.end();
    }
}
