package org.pauselens.summary.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.FailureText;
import org.pauselens.summary.FindingOrder;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.RunFigure;
import org.pauselens.summary.Summary;
import org.pauselens.summary.attribution.BreakdownDifference;
import org.pauselens.summary.merge.Merger;

/** A {@link Diff}. Only percentiles, rates and averages are compared, so the runs need not be equally long. */
public record Comparison(
        RunSummary base,
        RunSummary candidate,
        List<Diff.Figure> figures,
        List<Contribution> phases,
        List<Diff.FindingChange> findings,
        List<String> notes,
        List<String> warnings,
        List<Failure> failures,
        Coverage coverage)
        implements Diff {

    public static Diff of(Report baseReport, Report candidateReport) throws InputException {
        Summary base = single(baseReport);
        Summary candidate = single(candidateReport);
        List<Diff.Figure> figures = Stream.of(RunFigure.values())
                .map(metric -> figure(metric, base, candidate))
                .toList();
        return new Comparison(
                base,
                candidate,
                figures,
                phases(base, candidate),
                findings(base, candidate),
                ComparisonNotes.of(base, candidate, figures),
                Stream.concat(baseReport.warnings().stream(), candidateReport.warnings().stream())
                        .toList(),
                FailureText.distinct(Stream.concat(baseReport.failures().stream(), candidateReport.failures().stream())
                        .toList()),
                base.coverage()
                        .plus(candidate.coverage())
                        .plus(ReportView.skippedIn(baseReport))
                        .plus(ReportView.skippedIn(candidateReport)));
    }

    private static Summary single(Report report) throws InputException {
        if (report.runs().isEmpty()) {
            throw new InputException("there is no run to compare");
        }
        return Summary.of((report.runs().size() == 1 ? report : Merger.merge(List.of(report)))
                .runs()
                .get(0));
    }

    private static Diff.Figure figure(RunFigure metric, RunSummary base, RunSummary candidate) {
        OptionalDouble before = metric.of(base);
        OptionalDouble after = metric.of(candidate);
        OptionalDouble change = before.orElse(0) != 0 && after.isPresent()
                ? OptionalDouble.of(after.getAsDouble() / before.getAsDouble() - 1)
                : OptionalDouble.empty();
        boolean tooFew = metric.tooFewPauses(base) || metric.tooFewPauses(candidate);
        return new FigureView(metric.key(), metric.label(), metric.unit(), before, after, change, tooFew);
    }

    private static List<Contribution> phases(Summary base, Summary candidate) {
        if (base.phases().isEmpty() || candidate.phases().isEmpty()) {
            return List.of();
        }
        List<Contribution> parts = BreakdownDifference.between(
                base.figures().averagePause(), candidate.figures().averagePause());
        return BreakdownDifference.joinMoved(parts).stream()
                .filter(phase -> phase.differenceNanos() != 0)
                .sorted(Comparator.comparingLong(phase -> -Math.abs(phase.differenceNanos())))
                .toList();
    }

    private static List<Diff.FindingChange> findings(RunSummary base, RunSummary candidate) {
        Map<String, Finding> before = FindingOrder.gravestByRule(base);
        Map<String, Finding> after = FindingOrder.gravestByRule(candidate);
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .<Diff.FindingChange>map(rule -> new FindingChangeView(
                        rule, Optional.ofNullable(before.get(rule)), Optional.ofNullable(after.get(rule))))
                .toList();
    }

    private record FigureView(
            String key,
            String label,
            Diff.Unit unit,
            OptionalDouble base,
            OptionalDouble candidate,
            OptionalDouble relativeChange,
            boolean tooFewPauses)
            implements Diff.Figure {}

    private record FindingChangeView(String rule, Optional<Finding> base, Optional<Finding> candidate)
            implements Diff.FindingChange {}
}
