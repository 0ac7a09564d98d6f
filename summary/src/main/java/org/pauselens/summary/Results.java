package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;

/**
 * A {@link Report}. Its failures include those of its runs.
 *
 * @param skipped what is missing and belongs to no run
 */
public record Results(List<RunSummary> runs, List<String> warnings, List<Failure> failures, Omissions skipped)
        implements Report {
    public Results {
        runs = List.copyOf(runs);
        warnings = List.copyOf(warnings);
        List<Failure> all = new ArrayList<>(failures);
        for (RunSummary run : runs) {
            all.addAll(run.failures());
        }
        failures = FailureText.distinct(all);
    }

    public Results(List<RunSummary> runs, List<String> warnings, List<Failure> failures) {
        this(runs, warnings, failures, Omissions.NONE);
    }

    @Override
    public Omissions coverage() {
        Omissions all = skipped;
        for (RunSummary run : runs) {
            all = all.plus(run.coverage());
        }
        return all;
    }

    /** What a report lacks beyond what its runs do. */
    public static Omissions skippedIn(Report report) {
        return report instanceof Results own ? own.skipped : Omissions.NONE;
    }

    /** The runs of all the reports, side by side. */
    static Results joined(List<Report> reports) {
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
        return new Results(runs, warnings, failures, skipped);
    }

    /** The runs of all the reports as one. */
    public static Report merged(List<Report> reports) throws InputException {
        Results all = joined(reports);
        Merger merger = new Merger(all.runs.size());
        for (RunSummary run : all.runs) {
            merger.add(run);
        }
        return new Results(merger.result(), all.warnings, all.failures, all.skipped);
    }
}
