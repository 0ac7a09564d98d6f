package org.pauselens.summary;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;

/** A {@link Report}. Its failures include those of its runs. */
public record Results(List<RunSummary> runs, List<String> warnings, List<Failure> failures) implements Report {
    public Results {
        runs = List.copyOf(runs);
        warnings = List.copyOf(warnings);
        List<Failure> all = new ArrayList<>(failures);
        for (RunSummary run : runs) {
            all.addAll(run.failures());
        }
        failures = FailureText.distinct(all);
    }

    /** The runs of all the reports as one. */
    public static Report merged(List<Report> reports) throws InputException {
        Merger merger = new Merger();
        List<String> warnings = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (Report report : reports) {
            for (RunSummary run : report.runs()) {
                merger.add(run);
            }
            warnings.addAll(report.warnings());
            failures.addAll(report.failures());
        }
        return new Results(merger.result(), warnings, failures);
    }
}
