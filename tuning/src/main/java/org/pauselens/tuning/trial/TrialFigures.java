package org.pauselens.tuning.trial;

import java.util.Optional;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;

/**
 * What one finished trial cost.
 *
 * @param collectorCpuNanos the CPU time of the collector's threads or, where the system does not show it, what the log has of that
 * @param lostNanos the time in pauses and stalls
 * @param longestWaitNanos the longest stop for a collection, or stall
 * @param trouble what shows that the heap was too small, if anything does
 */
public record TrialFigures(
        String collector,
        long heapBytes,
        long timeNanos,
        long cpuNanos,
        long collectorCpuNanos,
        long lostNanos,
        long longestWaitNanos,
        Optional<String> trouble) {

    public static TrialFigures of(Ending ending, RunSummary run, long heapBytes) {
        Cost cost = run.cost();
        long pausedNanos = run.pauses().map(Distribution::sum).orElse(0L);

        long longestStallNanos = cost.stalls().values().stream()
                .mapToLong(Distribution::max)
                .max()
                .orElse(0);
        return new TrialFigures(
                run.run().collector().orElse(""),
                heapBytes,
                ending.timeNanos(),
                ending.cpuNanos(),
                ending.collectorCpuNanos().orElse(cost.cpuNanos().orElse(pausedNanos)),
                pausedNanos + cost.stalledNanos().orElse(0),
                Math.max(
                        longestStallNanos,
                        cost.longestCollectionStop()
                                .map(Cost.LongStop::durationNanos)
                                .orElse(0L)),
                troubleIn(run));
    }

    /** An occasional full collection is how Serial and Parallel work. */
    private static Optional<String> troubleIn(RunSummary run) {
        long fulls = 0;
        for (PauseKind kind : run.kinds()) {
            if (kind.name().equals(Names.Kind.FULL) || kind.name().startsWith(Names.Kind.DEGENERATED)) {
                fulls += kind.durations().count()
                        - kind.causes().entrySet().stream()
                                .filter(cause -> Causes.isRequest(cause.getKey()) || Causes.isMetaspace(cause.getKey()))
                                .mapToLong(cause -> cause.getValue().count())
                                .sum();
            }
        }
        String collector = run.run().collector().orElse("");
        boolean areFullsUsual = collector.equals(Names.Collector.SERIAL) || collector.equals(Names.Collector.PARALLEL);
        if (areFullsUsual
                ? fulls >= 3
                        && 10 * fulls > run.pauses().map(Distribution::count).orElse(0L)
                : fulls > 0) {
            return Optional.of(Amounts.count(fulls, "full collection"));
        }
        if (run.marks().containsKey(Names.Mark.EVACUATION_FAILURE)) {
            return Optional.of("evacuation failure");
        }
        boolean isPaced =
                run.findings().stream().anyMatch(finding -> finding.rule().equals("pacing"));
        return run.allocationStalls().isPresent() || isPaced ? Optional.of("stalls") : Optional.empty();
    }
}
