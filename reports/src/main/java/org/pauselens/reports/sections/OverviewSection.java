package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.RunLink;
import org.pauselens.reports.page.ShortNames;
import org.pauselens.reports.page.Tone;

/** The top of a report of several runs. If not all fit, it keeps those with the gravest findings. */
final class OverviewSection {
    private static final Comparator<ListedRun> GRAVEST_FIRST = Comparator.comparing(ListedRun::gravest)
            .thenComparingDouble(ListedRun::lostShare)
            .thenComparingLong(run -> run.quantileNanos(1).orElse(0))
            .reversed();

    /** A run that has a row, and whether it is shown in full. */
    record Entry(RunSummary summary, ListedRun listed, boolean isInFull) {}

    private OverviewSection() {}

    /** Returns the runs that it lists, in the order of the inputs. */
    static List<Entry> write(Report report, PageLimits limits, Page page) {
        List<RunSummary> runs = report.runs();
        List<String> names =
                ShortNames.of(runs.stream().map(run -> run.run().name()).toList());
        List<ListedRun> all = IntStream.range(0, runs.size())
                .mapToObj(i -> ListedRun.of(names.get(i), runs.get(i)))
                .toList();
        page.title(Amounts.count(runs.size(), "run"), List.of());
        ProblemsSection.failures(report.failures(), limits, page);
        ProblemsSection.coverage(report.coverage(), limits, page);
        verdict(all, report.coverage(), page);

        List<ListedRun> ranked = all.stream().sorted(GRAVEST_FIRST).toList();
        Set<RunLink> withRow =
                links(PageLimits.firstAndCritical(ranked, limits.listedRuns(), run -> run.mustBeListed(limits)));
        Set<RunLink> inFull = links(PageLimits.first(ranked, Math.min(limits.runs(), withRow.size())));
        List<Entry> entries = new ArrayList<>();
        List<String> warnings = new ArrayList<>(report.warnings());
        for (int i = 0; i < runs.size(); i++) {
            RunLink link = all.get(i).link();
            if (withRow.contains(link)) {
                entries.add(new Entry(runs.get(i), all.get(i), inFull.contains(link)));
            }
            if (!inFull.contains(link)) {
                warnings.addAll(runs.get(i).warnings());
            }
        }
        table(all, entries, limits, page);
        if (inFull.size() < runs.size()) {
            page.aside("Only the " + Amounts.count(inFull.size(), "run")
                    + " with the gravest findings and highest cost are shown in full.");
        }
        ProblemsSection.warnings(warnings, limits, page);
        ProblemsSection.missingDetail(runs, limits, page);
        return entries;
    }

    private static Set<RunLink> links(List<ListedRun> runs) {
        return runs.stream().map(ListedRun::link).collect(Collectors.toSet());
    }

    private static void table(List<ListedRun> all, List<Entry> entries, PageLimits limits, Page page) {
        if (!all.isEmpty()) {
            RunTable rows = new RunTable(all, limits);
            // Where a row leads to its run, the rows need not be in the runs' order.
            Stream<ListedRun> listed = entries.stream().map(Entry::listed);
            (page.linksRuns() ? listed.sorted(GRAVEST_FIRST) : listed)
                    .forEach(run -> rows.add(run, OptionalDouble.empty(), OptionalDouble.empty()));
            PageLimits.countRest(rows.table(), all.size(), entries.size());
            page.section("Runs");
            page.table(rows.table());
        }
    }

    private static void verdict(List<ListedRun> runs, Coverage coverage, Page page) {
        List<Severity> troubles = runs.stream()
                .map(ListedRun::gravest)
                .filter(gravest -> gravest != Severity.NOTE)
                .toList();
        String detail = "Each run is reported on its own; --merge adds them up and ranks them.";
        if (!troubles.isEmpty()) {
            page.verdict(
                    Tone.of(Collections.max(troubles)), Phrases.needAttention(troubles.size(), runs.size()), detail);
        } else if (coverage.isComplete()) {
            page.verdict(Tone.NOTE, "No run has a warning or a critical finding", detail);
        } else {
            page.verdict(Tone.NOTE, Phrases.PAUSES_ARE_MISSING, detail);
        }
    }
}
