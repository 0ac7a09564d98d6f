package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;

/** A whole report: an overview if there are several runs, then each run, answers first. */
public final class ReportContent {
    private ReportContent() {}

    public static void write(Report report, PageLimits limits, Page page) {
        List<RunSummary> runs = report.runs();
        if (runs.size() == 1) {
            List<String> warnings = new ArrayList<>(report.warnings());
            warnings.addAll(runs.get(0).warnings());
            // A report's failures include those of its runs.
            page.title(runs.get(0).run().name(), HeadlineSection.traits(runs.get(0)));
            run(runs.get(0), warnings, report.failures(), report.coverage(), limits, page);
            ProblemsSection.missingDetail(runs, limits, page);
        } else {
            Function<RunSummary, String> names = OverviewSection.names(runs);
            for (RunSummary run : OverviewSection.write(report, names, limits, page)) {
                page.title(names.apply(run), HeadlineSection.traits(run));
                run(run, run.warnings(), run.failures(), run.coverage(), limits, page);
            }
        }
        if (limits.brief()) {
            page.closingRemark("--all unfolds every phase, row and finding; --format html draws them.");
        }
    }

    private static void run(
            RunSummary run,
            List<String> warnings,
            List<Failure> failures,
            Coverage coverage,
            PageLimits limits,
            Page page) {
        ProblemsSection.failures(failures, limits, page);
        ProblemsSection.coverage(coverage, limits, page);
        HeadlineSection.write(run, warnings.size(), !failures.isEmpty(), coverage, page);
        PrescriptionSection.write(run, page);
        // The tail goes before the findings where it is a few lines, and after them where it has charts.
        if (limits.brief() && HeadlineSection.pausesCostMost(run)) {
            TailSection.write(run, limits, page);
        }
        if (run.members().isEmpty()) {
            FindingsSection.write(run, limits, page);
        } else {
            FleetSection.write(run.members(), limits, page);
        }
        if (!limits.brief()) {
            TailSection.write(run, limits, page);
        }
        ProblemsSection.warnings(warnings, limits, page);
        run.timeline().ifPresent(timeline -> page.timelineChart(timeline, run.goalNanos()));
        if (CostText.leadsWithStalls(run)) {
            StopsSection.write(run, limits, page);
        }
        PausesSection.write(run, limits, page);
        PhasesSection.write(run, limits, page);
        PhaseDetailSection.write(run, limits, page);
        if (!CostText.leadsWithStalls(run)) {
            StopsSection.write(run, limits, page);
        }
        HeapSection.write(run, limits, page);
        TenuringSection.write(run, limits, page);
        SlowestSection.write(run, limits, page);
        ProvidedSections.write(run, limits, page);
    }
}
