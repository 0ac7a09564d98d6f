package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.Page;

/** A whole report: an overview if there are several runs, then each run, answers first. */
public final class ReportContent {
    private ReportContent() {}

    public static void write(Report report, Extent extent, Page page) {
        List<RunSummary> runs = report.runs();
        if (runs.size() == 1) {
            List<String> warnings = new ArrayList<>(report.warnings());
            warnings.addAll(runs.get(0).warnings());
            // A report's failures include those of its runs.
            page.title(runs.get(0).run().name(), Headline.traits(runs.get(0)));
            run(runs.get(0), warnings, report.failures(), report.coverage(), extent, page);
            Problems.missingDetail(runs, extent, page);
        } else {
            Function<RunSummary, String> names = Overview.names(runs);
            for (RunSummary run : Overview.write(report, names, extent, page)) {
                page.title(names.apply(run), Headline.traits(run));
                run(run, run.warnings(), run.failures(), run.coverage(), extent, page);
            }
        }
        if (extent.brief()) {
            page.closingRemark("--all unfolds every phase, row and finding; --format html draws them.");
        }
    }

    private static void run(
            RunSummary run,
            List<String> warnings,
            List<Failure> failures,
            Coverage coverage,
            Extent extent,
            Page page) {
        Problems.failures(failures, extent, page);
        Problems.coverage(coverage, extent, page);
        Headline.write(run, warnings.size(), !failures.isEmpty(), coverage, page);
        // Of the two answers the shorter goes first: the tail is a few lines on a screen, and has charts elsewhere.
        if (extent.brief()) {
            TailSection.write(run, extent, page);
        }
        if (run.members().isEmpty()) {
            FindingsSection.write(run.findings(), extent, page);
        } else {
            FleetSection.write(run.members(), extent, page);
        }
        if (!extent.brief()) {
            TailSection.write(run, extent, page);
        }
        Problems.warnings(warnings, extent, page);
        if (run.timeline().isPresent()) {
            page.timelineChart(run.timeline().get(), run.goalNanos());
        }
        PausesSection.write(run, extent, page);
        PhasesSection.write(run, extent, page);
        PhaseTables.write(run, extent, page);
        StopsSection.write(run, extent, page);
        HeapSection.write(run, extent, page);
        TenuringSection.write(run, extent, page);
        SlowestSection.write(run, extent, page);
    }
}
