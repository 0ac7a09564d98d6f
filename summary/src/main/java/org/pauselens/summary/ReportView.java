package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;

/**
 * A {@link Report}. Its failures include those of its runs.
 *
 * @param skipped what is missing and belongs to no run
 */
public record ReportView(List<RunSummary> runs, List<String> warnings, List<Failure> failures, Omissions skipped)
        implements Report {
    public ReportView {
        runs = List.copyOf(runs);
        warnings = List.copyOf(warnings);
        List<Failure> all = new ArrayList<>(failures);
        for (RunSummary run : runs) {
            all.addAll(run.failures());
        }
        failures = FailureText.distinct(all);
    }

    public ReportView(List<RunSummary> runs, List<String> warnings, List<Failure> failures) {
        this(runs, warnings, failures, Omissions.NONE);
    }

    @Override
    public Omissions coverage() {
        return runs.stream().map(RunSummary::coverage).reduce(skipped, Omissions::plus, Omissions::plus);
    }

    /** What a report lacks beyond what its runs do. */
    public static Omissions skippedIn(Report report) {
        return report instanceof ReportView own ? own.skipped : Omissions.NONE;
    }

    /** The runs of all the reports, side by side. */
    public static ReportView joined(List<Report> reports) {
        List<RunSummary> runs = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        Omissions skipped = Omissions.NONE;
        for (Report report : reports) {
            runs.addAll(report.runs());
            warnings.addAll(report.warnings());
            failures.addAll(report.failures());
            skipped = skipped.plus(skippedIn(report));
        }
        return new ReportView(runs, warnings, failures, skipped);
    }
}
