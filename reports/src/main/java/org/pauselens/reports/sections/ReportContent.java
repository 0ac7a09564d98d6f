package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            List<ListedRun> members = run(runs.get(0), warnings, report.failures(), report.coverage(), limits, page);
            ProblemsSection.missingDetail(runs, limits, page);
            members.forEach(member -> RunOutline.write(member, Optional.empty(), limits, page));
        } else {
            OverviewSection.write(report, limits, page).forEach(entry -> oneOfMany(entry, limits, page));
        }
        if (limits.brief()) {
            page.closingRemark("--all unfolds every phase, row and finding; --format html draws them.");
        }
    }

    private static void oneOfMany(OverviewSection.Entry entry, PageLimits limits, Page page) {
        RunSummary run = entry.summary();
        ListedRun listed = entry.listed();
        if (entry.isInFull()) {
            page.title(listed.name(), listed.withWholeName(HeadlineSection.traits(run)), listed.link());
            run(run, run.warnings(), run.failures(), run.coverage(), limits, page)
                    .forEach(member -> RunOutline.write(member, Optional.empty(), limits, page));
        } else {
            RunOutline.write(listed, Optional.of(run), limits, page);
        }
    }

    /** Returns the members of a merge that it lists. */
    private static List<ListedRun> run(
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
        FindingsSection.write(run, limits, page);
        List<ListedRun> members = run.members().isEmpty() ? List.of() : FleetSection.write(run.members(), limits, page);
        ProblemsSection.warnings(warnings, limits, page);
        EpisodesSection.write(run, limits, page);
        page.timelineChart("Over time", run);
        if (!limits.brief()) {
            TailSection.write(run, limits, page);
        }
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
        return members;
    }
}
