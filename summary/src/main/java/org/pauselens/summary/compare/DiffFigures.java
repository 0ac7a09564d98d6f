package org.pauselens.summary.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.summary.RunFigure;

/** The table of a diff. */
final class DiffFigures {
    private DiffFigures() {}

    static List<Diff.Figure> of(DiffSide base, DiffSide candidate, Optional<CostChanges> costs, Judgement judgement) {
        List<Diff.Figure> figures = new ArrayList<>();
        for (RunFigure figure : RunFigure.values()) {
            figures.add(new View(
                    figure.key(),
                    figure.label(),
                    figure.unit(),
                    figure.of(base.summary()),
                    figure.of(candidate.summary()),
                    figure.tooFewPauses(base.summary()) || figure.tooFewPauses(candidate.summary()),
                    Optional.empty()));
        }
        figures.add(count("full", "Full collections in a run", fullCollections(base), fullCollections(candidate)));
        figures.add(
                count("exhausted", "Runs that exhausted the heap", base.exhaustedRuns(), candidate.exhaustedRuns()));
        costs.ifPresent(known -> addCosts(known, judgement, figures));
        return List.copyOf(figures);
    }

    private static void addCosts(CostChanges costs, Judgement judgement, List<Diff.Figure> figures) {
        for (CostPart part : CostPart.values()) {
            Optional<DiffVerdict> verdict =
                    Optional.ofNullable(judgement.directions().get(part)).map(DiffFigures::verdict);
            // The table has the p99 already, so the slow pauses are shown only where they count.
            costs.of(part)
                    .filter(change -> !part.isTail() || verdict.isPresent())
                    .ifPresent(change -> figures.add(new View(
                            part.key,
                            part.label(costs.work),
                            part.unit,
                            OptionalDouble.of(change.baseMean()),
                            OptionalDouble.of(change.candidateMean()),
                            false,
                            verdict)));
        }
    }

    private static DiffVerdict verdict(int direction) {
        return direction == 0 ? DiffVerdict.INDISTINGUISHABLE : direction > 0 ? DiffVerdict.WORSE : DiffVerdict.BETTER;
    }

    private static OptionalDouble fullCollections(DiffSide side) {
        return side.average(run -> run.member().pauses().isPresent()
                ? OptionalDouble.of((double) run.cost().fullCollections())
                : OptionalDouble.empty());
    }

    private static Diff.Figure count(String key, String label, OptionalDouble base, OptionalDouble candidate) {
        return new View(key, label, Diff.Unit.COUNT, base, candidate, false, Optional.empty());
    }

    private record View(
            String key,
            String label,
            Diff.Unit unit,
            OptionalDouble base,
            OptionalDouble candidate,
            boolean tooFewPauses,
            Optional<DiffVerdict> verdict)
            implements Diff.Figure {
        @Override
        public OptionalDouble relativeChange() {
            return base.orElse(0) != 0 && candidate.isPresent()
                    ? OptionalDouble.of(candidate.getAsDouble() / base.getAsDouble() - 1)
                    : OptionalDouble.empty();
        }
    }
}
