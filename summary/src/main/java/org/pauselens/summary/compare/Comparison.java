package org.pauselens.summary.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.FailureText;
import org.pauselens.summary.Summary;
import org.pauselens.summary.attribution.BreakdownDifference;

/** A {@link Diff}. Costs are compared per unit of work, so the runs need not be equally long. */
public final class Comparison implements Diff {
    private final DiffSide base;
    private final DiffSide candidate;
    private final List<String> warnings;
    private final List<Failure> failures;
    private final List<Contribution> phases;
    private final Judgement judgement;
    private final List<Diff.Figure> figures;
    private final List<Diff.FindingChange> findings;
    private final List<String> notes;

    private Comparison(
            DiffSide base,
            DiffSide candidate,
            List<String> warnings,
            List<Failure> failures,
            boolean allowsIncomplete) {
        this.base = base;
        this.candidate = candidate;
        this.warnings = warnings;
        this.failures = failures;
        List<Contribution> shared = sharedPhases(base.summary(), candidate.summary());
        phases = shared.stream().filter(phase -> phase.differenceNanos() != 0).toList();
        Optional<CostChanges> costs =
                WorkUnit.sharedBy(base, candidate).map(work -> new CostChanges(base, candidate, work, shared));
        Judgement ofWhatWasRead = Judgement.of(base, candidate, costs, phases);
        judgement = allowsIncomplete ? ofWhatWasRead : ofWhatWasRead.mindingGaps(base, candidate);
        figures = DiffFigures.of(base, candidate, costs, judgement);
        findings = FindingChanges.of(base, candidate);
        notes = ComparisonNotes.of(base.summary(), candidate.summary(), figures, costs);
    }

    public static Diff of(Report base, Report candidate) throws InputException {
        return new Comparison(
                DiffSide.of(base),
                DiffSide.of(candidate),
                Stream.concat(base.warnings().stream(), candidate.warnings().stream())
                        .toList(),
                FailureText.distinct(Stream.concat(base.failures().stream(), candidate.failures().stream())
                        .toList()),
                false);
    }

    /** Where the sides log their phases differently, one at 0 ms may just not be logged, and then lies in a remainder. */
    private static List<Contribution> sharedPhases(Summary base, Summary candidate) {
        if (base.phases().isEmpty() || candidate.phases().isEmpty()) {
            return List.of();
        }
        boolean alike = ComparisonNotes.logPhasesAlike(base, candidate);
        List<Contribution> parts = BreakdownDifference.between(
                base.figures().averagePause(), candidate.figures().averagePause());
        return BreakdownDifference.joinMoved(parts).stream()
                .filter(phase ->
                        alike || (!phase.unexplained() && phase.baseNanos() != 0 && phase.comparedNanos() != 0))
                .sorted(Comparator.comparingLong(phase -> -Math.abs(phase.differenceNanos())))
                .toList();
    }

    /** Judges one figure of repeated runs, of which less is better, as the time lost to the collector is judged. */
    public static DiffVerdict ofFigure(List<Double> base, List<Double> candidate) {
        int direction = new MeasuredChange(base, candidate, CostPart.LOST_TIME.noiseFactor).direction();
        return direction == 0 ? DiffVerdict.INDISTINGUISHABLE : direction < 0 ? DiffVerdict.BETTER : DiffVerdict.WORSE;
    }

    @Override
    public Diff allowingIncomplete() {
        return new Comparison(base, candidate, warnings, failures, true);
    }

    @Override
    public DiffVerdict verdict() {
        return judgement.verdict();
    }

    @Override
    public List<String> reasons() {
        return judgement.reasons();
    }

    @Override
    public OptionalInt runsToSettle() {
        return judgement.runsToSettle();
    }

    @Override
    public RunSummary base() {
        return base.summary();
    }

    @Override
    public RunSummary candidate() {
        return candidate.summary();
    }

    @Override
    public String baseName() {
        return base.name();
    }

    @Override
    public String candidateName() {
        return candidate.name();
    }

    @Override
    public List<Diff.Figure> figures() {
        return figures;
    }

    @Override
    public List<Contribution> phases() {
        return phases;
    }

    @Override
    public List<Diff.GrownShare> grownShares() {
        return ShareGrowth.between(base.summary(), candidate.summary());
    }

    @Override
    public List<Diff.FindingChange> findings() {
        return findings;
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public List<Failure> failures() {
        return failures;
    }

    @Override
    public Coverage coverage() {
        return base.coverage().plus(candidate.coverage());
    }
}
