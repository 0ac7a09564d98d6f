package org.pauselens.tuning.search;

import java.util.Optional;
import org.pauselens.api.spi.Amounts;
import org.pauselens.tuning.trial.TrialFigures;

/** An objective, with the pause goal and the greatest heap that a trial may have. */
public record SearchTarget(Objective objective, long goalNanos, long mostHeapBytes) {
    /** A saving must be this share of the program's time or CPU time, or it is not worth a flag. */
    static final double LEAST_SAVING = 0.03;

    /** It must also be this much, as a JVM's start varies by more. */
    static final long LEAST_SAVING_NANOS = 40_000_000;

    /**
     * Ranks single runs; less is better. It is a sum of logarithms, so a difference of 0.1 is about a tenth of one term. The
     * collector's own figures vary far less than the whole program's, so they get a term beside those.
     */
    double score(TrialFigures run, TrialFigures baseline) {
        double program = Math.log((double) run.timeNanos()) + Math.log(Math.max(1e7, (double) run.cpuNanos()));
        if (objective == Objective.LATENCY) {
            return program / 2 + 2 * Math.log((double) Math.max(goalNanos, run.longestWaitNanos()));
        }
        return program + Math.log(run.collectorCpuNanos() + 0.1 * baseline.cpuNanos() + 1e7);
    }

    /** Why no flags can gain anything, if the baseline shows that. */
    Optional<String> whyNothingToGain(TrialFigures baseline) {
        if (objective == Objective.LATENCY && baseline.longestWaitNanos() <= goalNanos) {
            return Optional.of("The longest stop or stall took " + Amounts.duration(baseline.longestWaitNanos())
                    + ", which is within the goal of " + Amounts.duration(goalNanos) + ".");
        }
        boolean isCheap = !isMaterial((double) baseline.lostNanos(), (double) baseline.timeNanos())
                && !isMaterial((double) baseline.collectorCpuNanos(), (double) baseline.cpuNanos());
        return objective == Objective.THROUGHPUT && isCheap
                ? Optional.of("The program hardly collects: it lost " + Amounts.duration(baseline.lostNanos()) + " of "
                        + Amounts.duration(baseline.timeNanos()) + " to the collector.")
                : Optional.empty();
    }

    static boolean isMaterial(double partNanos, double wholeNanos) {
        return partNanos > Math.max(LEAST_SAVING_NANOS, LEAST_SAVING * wholeNanos);
    }
}
