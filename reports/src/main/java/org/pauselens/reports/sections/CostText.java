package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.PageLimits;

/** Words a run's {@link Cost} for its headline. */
final class CostText {
    /** A stop that is less than this much longer than the longest pause tells nothing new. */
    private static final double NOTABLE_STOP_FACTOR = 1.1;

    private static final long NOTABLE_STOP_NANOS = 1_000_000;
    private static final double NOTABLE_CROWDED_SHARE = 0.01;
    private static final int CAUSES_IN_A_SENTENCE = 3;

    private CostText() {}

    /** Whether the collector works beside the program, so that stalls and cycles say more than pauses. */
    static boolean leadsWithStalls(RunSummary run) {
        String collector = run.run().collector().orElse("");
        return collector.equals(Names.Collector.ZGC) || collector.equals(Names.Collector.SHENANDOAH);
    }

    static String stalls(RunSummary run) {
        Cost cost = run.cost();
        if (cost.stalls().isEmpty()) {
            if (!leadsWithStalls(run) || !run.coverage().isComplete()) {
                return "";
            }
            return cost.stalledNanos().isPresent()
                    ? "No thread was stalled."
                    : "The input does not show whether threads were stalled or paced.";
        }
        List<String> kinds = new ArrayList<>();
        cost.stalls()
                .forEach((kind, nanos) -> kinds.add(
                        kind.equals(ThreadDelay.PACING)
                                ? "pacing in " + Amounts.count(nanos.count(), "cycle")
                                : Amounts.count(nanos.count(), kind.toLowerCase(Locale.ROOT)) + " of up to "
                                        + Amounts.duration(nanos.max())));
        String share =
                cost.stalledShare().isPresent() ? ", " + CellText.percent(cost.stalledShare()) + " of the time" : "";
        return "Threads waited for " + CellText.duration(cost.stalledNanos()) + share + ": "
                + String.join(" and ", kinds) + ".";
    }

    static String cycles(RunSummary run) {
        long count = cycleCount(run);
        if (count == 0) {
            return "";
        }
        String causes = causes(run.cost(), CAUSES_IN_A_SENTENCE);
        return Amounts.count(count, "cycle") + " ran"
                + cycleNanos(run).stream()
                        .mapToObj(nanos -> " for " + Amounts.duration(nanos))
                        .findFirst()
                        .orElse("")
                + (causes.isEmpty() ? "" : " (" + causes + ")") + ".";
    }

    /** Such as "Allocation Rate 12, Warmup 3". */
    static String causes(Cost cost, int limit) {
        return Phrases.some(
                cost.cycleCauses().entrySet().stream()
                        .map(cause -> cause.getKey() + " " + Amounts.count(cause.getValue()))
                        .toList(),
                limit);
    }

    private static Stream<ConcurrentSummary> wholeCycles(RunSummary run) {
        return run.concurrent().stream().filter(ConcurrentSummary::isCycle);
    }

    private static long cycleCount(RunSummary run) {
        return wholeCycles(run).mapToLong(ConcurrentSummary::count).sum();
    }

    private static OptionalLong cycleNanos(RunSummary run) {
        return wholeCycles(run)
                .flatMap(cycles -> cycles.durations().stream())
                .mapToLong(Distribution::sum)
                .reduce(Long::sum);
    }

    /** The longest stop, if the longest pause does not stand for it. */
    static Optional<Cost.LongStop> notableStop(RunSummary run) {
        long pauseNanos = run.pauses()
                .filter(pauses -> pauses.count() > 0)
                .map(Distribution::max)
                .orElse(0L);
        return run.cost()
                .longestStop()
                .filter(stop -> stop.durationNanos()
                        > Math.max(NOTABLE_STOP_FACTOR * pauseNanos, (double) pauseNanos + NOTABLE_STOP_NANOS));
    }

    static String stop(RunSummary run) {
        return notableStop(run)
                .map(stop -> {
                    String content = contentOf(stop);
                    return "The longest stop took " + Amounts.duration(stop.durationNanos())
                            + (content.isEmpty() ? "" : " (" + content + ")") + ".";
                })
                .orElse("");
    }

    static String contentOf(Cost.LongStop stop) {
        int pauses = stop.pauses().orElse(0);
        if (pauses == 0) {
            return stop.operation().orElse("");
        }
        return pauses == 1 ? "a pause and its safepoint" : pauses + " pauses in a row";
    }

    static String crowdedPart(RunSummary run) {
        Cost.CrowdedPart part = run.cost().crowdedPart().orElse(null);
        if (part == null || part.pausedShare() + part.stalledShare() < NOTABLE_CROWDED_SHARE) {
            return "";
        }
        return "Most of the cost falls in the " + Amounts.duration(part.durationNanos()) + " from "
                + Phrases.moment(Optional.of(part.start()), run.run()) + ", which were "
                + Amounts.percent(part.pausedShare()) + " paused"
                + (part.stalledShare() > 0 ? " and " + Amounts.percent(part.stalledShare()) + " stalled" : "") + ".";
    }

    /** The key figures of a collector that works beside the program. */
    static List<Fact> stallFigures(RunSummary run) {
        Cost cost = run.cost();
        List<Fact> figures = new ArrayList<>();
        if (cost.stalledNanos().isPresent()) {
            String total = CellText.duration(cost.stalledNanos());
            figures.add(
                    cost.stalledShare().isPresent()
                            ? new Fact(
                                    "Time stalled", CellText.percent(cost.stalledShare()), total + " over all threads")
                            : new Fact("Time stalled", total, "over all threads"));
        }
        for (Cost.SlowStall slowest : PageLimits.first(cost.slowestStalls(), 1)) {
            figures.add(new Fact(
                    "Slowest stall", Amounts.duration(slowest.stall().durationNanos()), kindOf(slowest.stall())));
        }
        if (cycleCount(run) > 0) {
            figures.add(new Fact(
                    "Cycles",
                    Amounts.count(cycleCount(run)),
                    cycleNanos(run).isPresent() ? CellText.duration(cycleNanos(run)) + " in all" : ""));
        }
        return figures;
    }

    static String kindOf(ThreadDelay stall) {
        return stall.kind().equals(ThreadDelay.PACING) ? "Pacing in one cycle" : stall.kind();
    }

    static String cpuSentence(Cost cost) {
        return cpu(cost)
                .map(cpu -> "The collector's CPU time was " + cpu.valueAndRemark() + ".")
                .orElse("");
    }

    static Optional<Fact> cpu(Cost cost) {
        if (cost.cpuNanos().isEmpty()) {
            return Optional.empty();
        }
        List<String> remarks = new ArrayList<>();
        cost.cpuCores().ifPresent(cores -> remarks.add(Amounts.threeDigits(cores) + " cores on average"));
        cost.cpuLeavesOut().ifPresent(work -> remarks.add("without " + work));
        return Optional.of(new Fact("Collector CPU", CellText.duration(cost.cpuNanos()), String.join(", ", remarks)));
    }
}
