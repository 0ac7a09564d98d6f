package org.pauselens.reports.sections;

import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;

/** What happens beside the pauses: stalls, safepoints and concurrent work. */
final class StopsSection {
    private StopsSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        DurationTable rows = new DurationTable(0);
        run.allocationStalls().ifPresent(stalls -> rows.add("Allocation stalls", stalls));
        SafepointSummary safepoints = run.safepoints().orElse(null);
        if (safepoints != null) {
            rows.add("Stopped at safepoints", safepoints.stopped());
            if (!limits.brief()) {
                rows.addAll(safepoints.operations(), limits.rows(), 1);
            }
            safepoints.reaching().ifPresent(reaching -> rows.add("Time to safepoint", reaching));
        }
        concurrent(run.concurrent(), limits, rows);
        if (rows.table().rows().isEmpty()) {
            return;
        }
        page.detailSection("Stalls, safepoints and concurrent work");
        page.table(rows.table());
        if (safepoints != null && !limits.brief()) {
            page.aside("Stopped time holds the pauses and every other safepoint. Concurrent work stops no thread.");
        }
    }

    private static void concurrent(List<ConcurrentSummary> work, PageLimits limits, DurationTable rows) {
        int shown = 0;
        for (ConcurrentSummary each : PageLimits.first(work, limits.rows())) {
            // Cycles come first. A brief page shows them and leaves out their phases.
            if (limits.brief() && !each.isCycle() && work.get(0).isCycle()) {
                return;
            }
            String name = each.isCycle() && !each.name().contains("Cycle") ? "Cycle: " + each.name() : each.name();
            if (each.durations().isPresent()) {
                rows.add(name, each.count(), each.durations().get());
            } else {
                rows.table().add(name, Amounts.count(each.count()), CellText.ABSENT);
            }
            shown++;
        }
        PageLimits.countRest(rows.table(), work.size(), shown);
    }
}
