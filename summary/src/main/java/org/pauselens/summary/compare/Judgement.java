package org.pauselens.summary.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.summary.merge.SameStretch;

/**
 * The one place that decides whether two sides differ.
 *
 * @param directions the parts of the cost that the verdict rests on: 1 if one rose, -1 if it fell, else 0
 */
record Judgement(
        DiffVerdict verdict, List<String> reasons, OptionalInt runsToSettle, Map<CostPart, Integer> directions) {
    /** The factor by which single runs of a few pauses each must differ. */
    private static final double FEW_PAUSES_FACTOR = 3;

    private Judgement(DiffVerdict verdict, String reason) {
        this(verdict, List.of(reason), OptionalInt.empty(), Map.of());
    }

    /** Judges what was read, whether or not that is everything. */
    static Judgement of(DiffSide base, DiffSide candidate, Optional<CostChanges> costs, List<Contribution> phases) {
        boolean wasExhausted = base.exhaustedRuns().orElse(0) > 0;
        boolean isExhausted = candidate.exhaustedRuns().orElse(0) > 0;
        boolean bothKnown =
                base.exhaustedRuns().isPresent() && candidate.exhaustedRuns().isPresent();
        if (areOneRun(base, candidate) && wasExhausted == isExhausted) {
            return new Judgement(DiffVerdict.INDISTINGUISHABLE, "Both sides are the same run of one JVM.");
        }
        Judgement byCost = costs.map(known -> byCost(known, phases))
                .orElseGet(() -> new Judgement(
                        DiffVerdict.UNKNOWN,
                        "The sides have no measure of work in common: that takes heap sizes or timestamps on both."));
        if (wasExhausted == isExhausted || !bothKnown) {
            return byCost;
        }
        DiffVerdict verdict = isExhausted ? DiffVerdict.WORSE : DiffVerdict.BETTER;
        List<String> reasons = new ArrayList<>();
        reasons.add(
                isExhausted
                        ? "The new side exhausted its heap, and the base did not."
                        : "The base exhausted its heap, and the new side did not.");
        if (byCost.verdict == verdict) {
            reasons.addAll(byCost.reasons);
        }
        return new Judgement(verdict, List.copyOf(reasons), OptionalInt.empty(), byCost.directions);
    }

    /** This judgement, unless what is missing from a side could overturn it. */
    Judgement mindingGaps(DiffSide base, DiffSide candidate) {
        boolean baseIsWhole = base.coverage().isComplete();
        boolean candidateIsWhole = candidate.coverage().isComplete();
        boolean exhaustedForCertain = baseIsWhole
                && base.exhaustedRuns().orElse(1) == 0
                && candidate.exhaustedRuns().orElse(0) > 0;
        if ((baseIsWhole && candidateIsWhole) || exhaustedForCertain) {
            return this;
        }
        String side = baseIsWhole ? "the new side" : candidateIsWhole ? "the base" : "both sides";
        return new Judgement(
                DiffVerdict.UNKNOWN,
                "Pauses are missing from " + side + "; --allow-incomplete judges those that were read.");
    }

    private static boolean areOneRun(DiffSide base, DiffSide candidate) {
        return base.runs().size() == 1
                && candidate.runs().size() == 1
                && SameStretch.isIn(
                        base.runs().get(0).member(), candidate.runs().get(0).member());
    }

    private static Judgement byCost(CostChanges costs, List<Contribution> phases) {
        Map<CostPart, Integer> directions = costs.directions();
        if (directions.isEmpty()) {
            return new Judgement(
                    DiffVerdict.UNKNOWN,
                    costs.load.isPresent()
                            ? "One side ran on a busier machine, and nothing but pause times can be compared."
                            : "The sides have no part of the cost in common: pauses were not logged on both.");
        }
        boolean rose = directions.containsValue(1);
        boolean fell = directions.containsValue(-1);
        VerdictReasons reasons = new VerdictReasons(costs, phases);
        if (!rose && !fell) {
            CostPart chief = directions.keySet().iterator().next();
            return new Judgement(
                    DiffVerdict.INDISTINGUISHABLE,
                    reasons.ofNoise(chief),
                    costs.of(chief).orElseThrow().runsToSettle(),
                    directions);
        }
        if (restsOnFewPauses(costs)) {
            return new Judgement(DiffVerdict.UNKNOWN, "There are too few pauses to tell a change from chance.");
        }
        boolean breaksGoal = !rose && tradeBreaksGoal(costs);
        DiffVerdict verdict =
                (rose && fell) || breaksGoal ? DiffVerdict.MIXED : rose ? DiffVerdict.WORSE : DiffVerdict.BETTER;
        return new Judgement(verdict, reasons.ofChange(directions, breaksGoal), OptionalInt.empty(), directions);
    }

    private static boolean restsOnFewPauses(CostChanges costs) {
        boolean few = Stream.of(costs.base, costs.candidate)
                .allMatch(side -> side.sum(MeasuredRun::pauses) < DiffSide.FEW_PAUSES);
        return few
                && costs.of(CostPart.LOST_TIME)
                        .filter(time -> Math.max(time.baseMean(), time.candidateMean())
                                < FEW_PAUSES_FACTOR * Math.min(time.baseMean(), time.candidateMean()))
                        .isPresent();
    }

    /** Whether a lower cost was bought with stops over the goal, where the base had none or only shorter ones. */
    private static boolean tradeBreaksGoal(CostChanges costs) {
        long before = costs.base.longestStopNanos();
        long after = costs.candidate.longestStopNanos();
        boolean loadMayExplain =
                costs.load.filter(MachineLoad::candidateIsBusier).isPresent();
        return costs.candidate.breaksGoal((double) after)
                && after > before
                && !loadMayExplain
                && (!costs.candidate.breaksGoal((double) before) || VerdictReasons.arePausesFewerAndLonger(costs));
    }
}
