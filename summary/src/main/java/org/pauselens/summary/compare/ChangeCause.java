package org.pauselens.summary.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.pauselens.api.event.Names;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Distribution;

/** Names what accounts for most of a change in cost: stalls, full collections, a cause of pauses or a phase. */
final class ChangeCause {
    private final CostChanges costs;
    private final int direction;
    private final DiffSide costlier;
    private final DiffSide cheaper;

    private ChangeCause(CostChanges costs, int direction) {
        this.costs = costs;
        this.direction = direction;
        costlier = direction > 0 ? costs.candidate : costs.base;
        cheaper = direction > 0 ? costs.base : costs.candidate;
    }

    /** The direction is 1 for a cost that rose and -1 for one that fell. */
    static Optional<String> of(CostChanges costs, List<Contribution> phases, int direction) {
        return new ChangeCause(costs, direction).describe(phases).map(cause -> "Behind it: " + cause + ".");
    }

    private Optional<String> describe(List<Contribution> phases) {
        double stalls = excess(costs::stalledNanos);
        double fulls = excess(run -> run.cost().fullNanos());
        double others = excess(MeasuredRun::pausedNanos) - fulls;
        if (stalls > Math.max(0, Math.max(fulls, others))) {
            return Optional.of("stalled threads, " + fromTo(costs::stalledNanos));
        }
        if (fulls > Math.max(0, others)) {
            return Optional.of("full collections" + chiefFullCause() + ", "
                    + fromTo(run -> run.cost().fullNanos()));
        }
        if (others <= 0) {
            return Optional.empty();
        }
        if (!costs.haveOneCollector()) {
            return costlier.summary().kinds().stream()
                    .findFirst()
                    .map(kind -> "the change of collector, above all the " + kind.name() + " pauses of "
                            + (direction > 0 ? "the new side" : "the base"));
        }
        double countFactor = perWork(costlier, MeasuredRun::pauses) / perWork(cheaper, MeasuredRun::pauses);
        double lengthFactor = (double) VerdictReasons.averagePause(costlier) / VerdictReasons.averagePause(cheaper);
        if (lengthFactor > countFactor) {
            return Optional.of((direction > 0 ? "longer" : "shorter") + " pauses" + chiefPhase(phases));
        }
        return Optional.of((direction > 0 ? "more" : "fewer") + " pauses" + chiefCause());
    }

    private String chiefFullCause() {
        return costlier.summary().kinds().stream()
                .filter(kind -> kind.name().equals(Names.Kind.FULL))
                .flatMap(kind -> kind.causes().keySet().stream())
                .findFirst()
                .map(cause -> " (" + cause + ")")
                .orElse("");
    }

    private String chiefPhase(List<Contribution> phases) {
        return phases.stream()
                .filter(phase -> !phase.path().isEmpty() && phase.differenceNanos() * direction > 0)
                .findFirst()
                .map(phase -> ", above all in " + phase.path().get(phase.path().size() - 1) + ", from "
                        + Amounts.duration(phase.baseNanos()) + " to " + Amounts.duration(phase.comparedNanos())
                        + " in the average pause")
                .orElse("");
    }

    private String chiefCause() {
        Map<String, Distribution> causes = costlier.summary().causes();
        return causes.keySet().stream()
                .max(Comparator.comparingDouble(cause -> timeOf(cause, costlier) - timeOf(cause, cheaper)))
                .map(cause -> ", above all for " + cause)
                .orElse("");
    }

    private double timeOf(String cause, DiffSide side) {
        Distribution pauses = side.summary().causes().get(cause);
        return pauses == null ? 0 : costs.perWork(side, (double) pauses.sum());
    }

    private String fromTo(ToDoubleFunction<MeasuredRun> nanos) {
        return "from " + Amounts.duration(Math.round(perWork(costs.base, nanos))) + " to "
                + Amounts.duration(Math.round(perWork(costs.candidate, nanos))) + " " + costs.work.phrase();
    }

    private double excess(ToDoubleFunction<MeasuredRun> nanos) {
        return perWork(costlier, nanos) - perWork(cheaper, nanos);
    }

    private double perWork(DiffSide side, ToDoubleFunction<MeasuredRun> figure) {
        return costs.perWork(side, side.sum(figure));
    }
}
