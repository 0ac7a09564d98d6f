package org.pauselens.reports.content;

import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;

/** What happens beside the pauses: stalls, safepoints and concurrent work. */
final class StopsSection {
    private StopsSection() {}

    static void write(RunSummary run, Extent extent, Page page) {
        DurationTable rows = new DurationTable(0);
        if (run.allocationStalls().isPresent()) {
            rows.add("Allocation stalls", run.allocationStalls().get());
        }
        SafepointSummary safepoints = run.safepoints().orElse(null);
        if (safepoints != null) {
            rows.add("Stopped at safepoints", safepoints.stopped());
            if (!extent.brief()) {
                rows.addAll(safepoints.operations(), extent.rows(), 1);
            }
            if (safepoints.reaching().isPresent()) {
                rows.add("Time to safepoint", safepoints.reaching().get());
            }
        }
        concurrent(run.concurrent(), extent, rows);
        if (rows.table().rows().isEmpty()) {
            return;
        }
        page.detailSection("Stalls, safepoints and concurrent work");
        page.table(rows.table());
        if (safepoints != null && !extent.brief()) {
            page.aside("Stopped time holds the pauses and every other safepoint. Concurrent work stops no thread.");
        }
    }

    private static void concurrent(List<ConcurrentSummary> work, Extent extent, DurationTable rows) {
        int shown = 0;
        for (ConcurrentSummary each : Extent.first(work, extent.rows())) {
            // Cycles come first, and on a screen they stand for their parts.
            if (extent.brief() && !each.isCycle() && work.get(0).isCycle()) {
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
        Extent.countRest(rows.table(), work.size(), shown);
    }
}
