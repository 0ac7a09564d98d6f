package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Tone;

/** The first lines of a run: which JVM it was, and the verdict. */
public final class HeadlineSection {
    private static final double SMALL_PAUSED_SHARE = 0.01;

    private HeadlineSection() {}

    public static List<String> traits(RunSummary summary) {
        return traits(summary.run(), !summary.members().isEmpty());
    }

    static List<String> traits(Run run, boolean isMerge) {
        List<String> traits = new ArrayList<>();
        if (isMerge) {
            traits.add("merged");
        }
        run.vm().filter(vm -> !run.isHotSpot()).ifPresent(traits::add);
        if (run.collector().isPresent()) {
            traits.add((run.generational().orElse(false) ? "generational " : "")
                    + run.collector().get());
        } else {
            traits.add(isMerge ? "no common collector" : "collector not stated");
        }
        if (run.jdkVersion().isPresent()) {
            traits.add("JDK " + run.jdkVersion().get());
        } else if (run.jdkFeature().isPresent()) {
            traits.add("JDK " + run.jdkFeature().getAsInt());
        }
        run.maxHeapBytes().ifPresent(bytes -> traits.add("heap up to " + Amounts.size(bytes)));
        run.availableCpus().ifPresent(cpus -> traits.add(Amounts.count(cpus, "CPU")));
        if (run.parallelWorkers().orElse(0) > 0) {
            traits.add(Amounts.count(run.parallelWorkers().getAsInt(), "GC worker"));
        }
        if (run.first().isPresent() && run.first().get().epochNanos().isPresent()) {
            traits.add("from " + Amounts.moment(run.first().get()).replaceFirst("\\.\\d+", ""));
        }
        return traits;
    }

    static void write(RunSummary run, int warnings, boolean providerFailed, Coverage coverage, Page page) {
        String detail = detail(run, coverage);
        if (warnings > 0) {
            detail += " Mind the " + Amounts.count(warnings, "warning") + " about the input, below.";
        }
        List<Finding> findings = FindingsSection.all(run);
        Finding gravest = FindingsSection.gravest(findings);
        if (gravest != null && gravest.severity() != Severity.NOTE) {
            page.verdict(Tone.of(gravest.severity()), trouble(run, findings, gravest.severity()), detail);
        } else if (providerFailed) {
            page.verdict(Tone.NOTE, "No verdict: the report is incomplete", detail);
        } else if (!coverage.isComplete()) {
            page.verdict(Tone.NOTE, Phrases.PAUSES_ARE_MISSING, detail);
        } else if (run.members().isEmpty() && run.thresholds().isEmpty() && findings.isEmpty()) {
            page.verdict(Tone.NOTE, "No verdict: no rules were run", detail);
        } else if (run.pauses().isEmpty() || run.pauses().get().count() == 0) {
            page.verdict(Tone.NOTE, "No pauses to judge", detail);
        } else {
            page.verdict(
                    Tone.GOOD, "No problems found" + (someRuleCannotTell(run) ? " in what was logged" : ""), detail);
        }
        keyFigures(run, page);
    }

    private static String trouble(RunSummary run, List<Finding> findings, Severity gravest) {
        List<String> rules = FindingsSection.rules(findings, Severity.WARNING);
        String lead = gravest == Severity.CRITICAL ? "Needs urgent attention" : "Needs attention";
        if (!run.members().isEmpty()) {
            long troubled = run.members().stream()
                    .map(member -> FindingsSection.rules(member.findings(), Severity.WARNING))
                    .filter(fired -> !fired.isEmpty())
                    .count();
            lead = Phrases.needAttention(troubled, run.members().size());
        }
        return lead + ": " + Phrases.some(rules, 3);
    }

    private static boolean someRuleCannotTell(RunSummary run) {
        return run.missingDetail().stream().anyMatch(detail -> !detail.rules().isEmpty());
    }

    /** What costs most comes first. */
    private static String detail(RunSummary run, Coverage coverage) {
        String pauses = figures(run, coverage);
        String cycles = CostText.leadsWithStalls(run) ? CostText.cycles(run) : "";
        Stream<String> chief = pausesCostMost(run)
                ? Stream.of(pauses, CostText.stalls(run), cycles)
                : Stream.of(CostText.stalls(run), cycles, pauses);
        return Stream.concat(
                        chief,
                        Stream.of(CostText.stop(run), CostText.crowdedPart(run), CostText.cpuSentence(run.cost())))
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** ZGC and Shenandoah pause for long only when they fall behind. */
    static boolean pausesCostMost(RunSummary run) {
        return !CostText.leadsWithStalls(run)
                || run.pausedShare().orElse(0)
                        > Math.max(SMALL_PAUSED_SHARE, run.cost().stalledShare().orElse(0));
    }

    private static String figures(RunSummary run, Coverage coverage) {
        boolean timed = run.elapsedNanos().isPresent();
        String elapsed = CellText.duration(run.elapsedNanos());
        Distribution pauses = run.pauses().orElse(null);
        if (!coverage.isComplete() && (pauses == null || pauses.count() == 0)) {
            return "No pause could be read.";
        }
        if (pauses == null) {
            return "The input" + (timed ? " covers " + elapsed + " but" : "") + " does not log pauses.";
        }
        if (pauses.count() == 0) {
            return "There was no pause" + (timed ? " in " + elapsed : "") + ".";
        }
        String text = Amounts.count(pauses.count(), "pause") + " took " + Amounts.duration(pauses.sum());
        if (run.pausedShare().isPresent()) {
            text += ", " + CellText.percent(run.pausedShare()) + " of " + shareBase(run);
        }
        return pauses.count() == 1
                ? text + "."
                : text + "; the median is " + Amounts.duration(pauses.quantile(0.5)) + " and the longest "
                        + Amounts.duration(pauses.max()) + ".";
    }

    /** The time of which the paused share is a share. A merge leaves out the runs without timestamps or pauses. */
    private static String shareBase(RunSummary run) {
        long nanos = 0;
        int counted = 0;
        for (Member member : run.members()) {
            if (member.pauses().isPresent() && member.elapsedNanos().isPresent()) {
                nanos += member.elapsedNanos().getAsLong();
                counted++;
            }
        }
        return counted == run.members().size()
                ? CellText.duration(run.elapsedNanos())
                : Amounts.duration(nanos) + " in the " + Amounts.count(counted, "run") + " with timed pauses";
    }

    private static void keyFigures(RunSummary run, Page page) {
        List<Fact> figures = new ArrayList<>();
        if (CostText.leadsWithStalls(run)) {
            figures.addAll(CostText.stallFigures(run));
        }
        if (run.pausedShare().isPresent()) {
            String elapsed = "of " + shareBase(run);
            figures.add(new Fact("Time paused", CellText.percent(run.pausedShare()), elapsed));
        }
        Distribution pauses = run.pauses().orElse(null);
        if (pauses != null && pauses.count() > 0 && !CostText.leadsWithStalls(run)) {
            figures.add(new Fact("Pauses", Amounts.count(pauses.count()), Amounts.duration(pauses.sum()) + " in all"));
            figures.add(new Fact("Median", Phrases.quantile(pauses, 0.5), "p90 " + Phrases.quantile(pauses, 0.9)));
            figures.add(new Fact("p99", Phrases.quantile(pauses, 0.99), "p99.9 " + Phrases.quantile(pauses, 0.999)));
            String kind =
                    run.slowest().isEmpty() ? "" : run.slowest().get(0).pause().kind();
            figures.add(new Fact("Longest", Amounts.duration(pauses.max()), kind));
        }
        (CostText.leadsWithStalls(run) ? run.cost().longestStop() : CostText.notableStop(run))
                .ifPresent(stop -> figures.add(
                        new Fact("Longest stop", Amounts.duration(stop.durationNanos()), CostText.contentOf(stop))));
        CostText.cpu(run.cost()).ifPresent(figures::add);
        HeapSummary heap = run.heap();
        if (heap.allocatedBytesPerSecond().isPresent()) {
            String remark =
                    heap.allocationIsLowerBound() ? "or more" : run.members().isEmpty() ? "" : "in an average run";
            figures.add(new Fact(
                    "Allocation", Phrases.rate(heap.allocatedBytesPerSecond().getAsDouble()), remark));
        }
        page.keyFigures(figures);
    }
}
