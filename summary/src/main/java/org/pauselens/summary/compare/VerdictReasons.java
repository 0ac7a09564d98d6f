package org.pauselens.summary.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Diff;

/** Words what a verdict rests on, a sentence each. */
final class VerdictReasons {
    private final CostChanges costs;
    private final List<Contribution> phases;

    VerdictReasons(CostChanges costs, List<Contribution> phases) {
        this.costs = costs;
        this.phases = phases;
    }

    List<String> ofNoise(CostPart chief) {
        MeasuredChange change = costs.of(chief).orElseThrow();
        List<String> reasons = new ArrayList<>();
        addLoad(reasons);
        reasons.add(movement(chief, "went")
                + (change.direction() == 0
                        ? ", and runs like these differ by a factor of up to " + Amounts.threeDigits(change.margin())
                                + " by chance."
                        : ", but its share of the run's time hardly moved."));
        OptionalInt runs = change.runsToSettle();
        if (runs.isPresent()) {
            reasons.add("About " + runs.getAsInt() + " runs a side, in a folder each, would settle it.");
        }
        long before = costs.base.longestStopNanos();
        long after = costs.candidate.longestStopNanos();
        if (after >= 2 * before && after >= 1_000_000 && before > 0) {
            reasons.add("The longest stop took " + Amounts.duration(after) + ", against " + Amounts.duration(before)
                    + "; a few long stops may be chance.");
        }
        addAllocation(reasons);
        return List.copyOf(reasons);
    }

    List<String> ofChange(Map<CostPart, Integer> directions, boolean breaksGoal) {
        List<String> reasons = new ArrayList<>();
        addLoad(reasons);
        directions.forEach((part, direction) -> {
            if (direction != 0) {
                String goal =
                        part.isTail() ? "; the goal is " + goal(direction > 0 ? costs.candidate : costs.base) : "";
                reasons.add(movement(part, direction > 0 ? "rose" : "fell") + goal + ".");
            }
        });
        int direction = directions.values().stream()
                .filter(moved -> moved != 0)
                .findFirst()
                .orElseThrow();
        if (direction < 0 && arePausesFewerAndLonger(costs)) {
            reasons.add("It is a trade: pauses are fewer but longer, " + Amounts.duration(averagePause(costs.candidate))
                    + " on average against " + Amounts.duration(averagePause(costs.base)) + ", at a lower total cost.");
        }
        if (breaksGoal) {
            reasons.add("But the longest stop, " + Amounts.duration(costs.candidate.longestStopNanos())
                    + ", breaks the goal of " + goal(costs.candidate) + ".");
        }
        // Of a concurrent collector's work, the pauses say nothing.
        if (!costs.base.isConcurrent() || directions.getOrDefault(CostPart.LOST_TIME, 0) != 0) {
            ChangeCause.of(costs, phases, direction).ifPresent(reasons::add);
        }
        addAllocation(reasons);
        return List.copyOf(reasons);
    }

    static boolean arePausesFewerAndLonger(CostChanges costs) {
        return costs.of(CostPart.PAUSE_COUNT)
                        .filter(count -> count.direction() < 0)
                        .isPresent()
                && averagePause(costs.candidate) > MeasuredChange.LEAST_FACTOR * averagePause(costs.base);
    }

    static long averagePause(DiffSide side) {
        return Math.round(side.sum(MeasuredRun::pausedNanos) / Math.max(1, side.sum(MeasuredRun::pauses)));
    }

    private void addLoad(List<String> reasons) {
        costs.load.ifPresent(load -> reasons.add((load.candidateIsBusier() ? "The new side" : "The base")
                + " seems to have run on a busier machine: its pauses got " + Amounts.threeDigits(load.busyCores())
                + " cores against " + Amounts.threeDigits(load.quietCores())
                + ", so the count of pauses and the CPU time judge."));
    }

    /** A log does not tell more garbage for each request from more requests, so the reader has to. */
    private void addAllocation(List<String> reasons) {
        if (costs.work != WorkUnit.ALLOCATION || costs.load.isPresent()) {
            return;
        }
        double before = allocationWhileRunning(costs.base);
        double after = allocationWhileRunning(costs.candidate);
        double factor = Math.max(before, after) / Math.min(before, after);
        if (Double.isFinite(factor) && factor >= 1.5) {
            reasons.add((after > before ? "The new side" : "The base") + " allocates " + Amounts.threeDigits(factor)
                    + " times as fast between pauses. If both had the same load, that is a cost which the verdict"
                    + " leaves out.");
        }
    }

    private double allocationWhileRunning(DiffSide side) {
        return 1
                / costs.perWork(
                        side, side.sum(run -> WorkUnit.RUNNING_TIME.in(run).orElse(0)));
    }

    private String movement(CostPart part, String verb) {
        MeasuredChange change = costs.of(part).orElseThrow();
        return part.label(costs.work) + " " + verb + " from " + amount(part, change.baseMean()) + " to "
                + amount(part, change.candidateMean());
    }

    private static String amount(CostPart part, double value) {
        return part.unit == Diff.Unit.NANOSECONDS ? Amounts.duration(Math.round(value)) : Amounts.threeDigits(value);
    }

    private static String goal(DiffSide side) {
        return Amounts.duration(side.goalNanos());
    }
}
