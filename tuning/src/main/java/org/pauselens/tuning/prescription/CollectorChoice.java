package org.pauselens.tuning.prescription;

import java.util.Comparator;
import java.util.Optional;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.rules.HeapSizeRule;
import org.pauselens.tuning.rules.LiveSetGrowthRule;

/** Says when a run's evidence favours another collector. That is a larger step than a flag, so it is never pasted unasked. */
final class CollectorChoice {
    private static final long LONG_PAUSE_NANOS = 1_000_000_000;
    private static final double HIGH_OVERHEAD = 0.1;

    private CollectorChoice() {}

    /**
     * A sentence or two on which collector to try and why.
     *
     * @param cannotGrow whether the memory limit stands in the way of the heap that the run needs
     */
    static Optional<String> remark(RunSummary summary, boolean cannotGrow) {
        Run run = summary.run();
        String name = run.collector().orElse("");
        boolean heapIsNoCause = !has(summary, HeapSizeRule.NAME) && !has(summary, LiveSetGrowthRule.NAME);
        long longestNanos = summary.pauses()
                .filter(pauses -> pauses.count() > 0)
                .map(Distribution::max)
                .orElse(0L);
        boolean missesGoal = longestNanos > summary.goalNanos().orElse(Long.MAX_VALUE) && has(summary, "pause-goal");
        String remark = switch (CollectorFamily.of(run)) {
            case SERIAL, PARALLEL ->
                (missesGoal || longestNanos > LONG_PAUSE_NANOS)
                                && isFullSlowest(summary)
                                && run.availableCpus().orElse(2) > 1
                        ? "If pauses matter more than throughput, try G1: " + name
                                + " stops the program to collect the old" + " generation, here for up to "
                                + Amounts.duration(longestNanos) + ", and G1 does most of that while it runs."
                        : "";
            case CMS ->
                run.jdkFeature().orElse(0) >= 11
                        ? "Plan a move to G1: it compacts as it goes, which CMS cannot, and JDK 14 removed CMS."
                        : "";
            case G1 -> heapIsNoCause ? afterG1(summary, missesGoal) : "";
            case CONCURRENT ->
                cannotGrow
                        ? "If the memory cannot rise, try G1: it needs far less room beside the live set than " + name
                                + ", at the price of longer pauses."
                        : "";
            case OTHER -> "";
        };
        return Optional.of(remark).filter(text -> !text.isEmpty());
    }

    private static String afterG1(RunSummary summary, boolean missesGoal) {
        double pausedShare = summary.pausedShare().orElse(0);
        if (summary.goalNanos().isEmpty() && summary.run().pauseGoalNanos().isEmpty() && pausedShare > HIGH_OVERHEAD) {
            return "If this is a batch job, try Parallel: G1's pauses took " + Amounts.percent(pausedShare)
                    + " of the run, and Parallel needs no marking beside the program and has cheaper barriers.";
        }
        boolean wantsTinyPauses = summary.goalNanos().orElse(Long.MAX_VALUE) <= 10_000_000;
        return missesGoal && wantsTinyPauses && summary.run().jdkFeature().orElse(0) >= 21
                ? "For a goal of " + Amounts.duration(summary.goalNanos().orElse(0))
                        + ", try generational ZGC: its pauses stay under a millisecond, but it needs more heap and CPU time."
                : "";
    }

    private static boolean isFullSlowest(RunSummary summary) {
        return summary.kinds().stream()
                .max(Comparator.comparingLong(kind -> kind.durations().max()))
                .filter(kind -> kind.name().startsWith(Names.Kind.FULL))
                .isPresent();
    }

    private static boolean has(RunSummary summary, String rule) {
        return summary.findings().stream()
                .anyMatch(finding -> finding.rule().equals(rule)
                        && (finding.severity() != Severity.NOTE
                                || finding.symptomOf().isPresent()));
    }
}
