package org.pauselens.tuning.search;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.tuning.trial.TrialFigures;

/**
 * Fresh runs of the original and of a winner, taken in turns. The best of many single runs is partly luck, so only these
 * decide.
 */
public record Confirmation(Setup winner, List<TrialFigures> before, List<TrialFigures> after) {
    /** The logarithm of how much slower a winner may seem. A shorter pause may cost what the rule of diff cannot see. */
    static double mostSlowdown(SearchTarget target) {
        return Math.log(target.objective() == Objective.LATENCY ? 1.15 : 1.02);
    }

    /** Why the winner is not reliably better, or nothing if it is. */
    Optional<String> objection(SearchTarget target, TestBench bench) {
        if (target.objective() == Objective.FOOTPRINT) {
            return Optional.empty();
        }
        Predicate<ToLongFunction<TrialFigures>> fell = figure -> verdict(figure, bench) == DiffVerdict.BETTER;
        boolean gains = target.objective() == Objective.LATENCY
                ? fell.test(TrialFigures::longestWaitNanos)
                        && mean(before, TrialFigures::longestWaitNanos) > target.goalNanos()
                : (fell.test(TrialFigures::collectorCpuNanos)
                                && saves(TrialFigures::collectorCpuNanos, TrialFigures::cpuNanos))
                        || (fell.test(TrialFigures::lostNanos)
                                && saves(TrialFigures::lostNanos, TrialFigures::timeNanos));
        if (!gains) {
            return Optional.of(
                    "In fresh runs, the best flags differed from the original by no more than identical runs do.");
        }
        if (Math.log(ratio(TrialFigures::timeNanos)) > mostSlowdown(target)) {
            return Optional.of(
                    "The best flags helped the collector, but the program was slower with them in fresh runs.");
        }
        boolean buysNothing = target.objective() == Objective.THROUGHPUT
                && verdict(TrialFigures::cpuNanos, bench) == DiffVerdict.WORSE
                && !fell.test(TrialFigures::timeNanos);
        return buysNothing
                ? Optional.of(
                        "The best flags shortened the pauses, but the program took more CPU time and was no faster.")
                : Optional.empty();
    }

    private boolean saves(ToLongFunction<TrialFigures> part, ToLongFunction<TrialFigures> whole) {
        return SearchTarget.isMaterial(mean(before, part) - mean(after, part), mean(before, whole));
    }

    public DiffVerdict verdict(ToLongFunction<TrialFigures> figure, TestBench bench) {
        return bench.compare(values(before, figure), values(after, figure));
    }

    /** The winner's mean over the original's; not finite if that is 0. */
    public double ratio(ToLongFunction<TrialFigures> figure) {
        return mean(after, figure) / mean(before, figure);
    }

    private static List<Double> values(List<TrialFigures> runs, ToLongFunction<TrialFigures> figure) {
        return runs.stream().map(run -> (double) figure.applyAsLong(run)).toList();
    }

    private static double mean(List<TrialFigures> runs, ToLongFunction<TrialFigures> figure) {
        return runs.stream().mapToLong(figure).average().orElseThrow();
    }
}
