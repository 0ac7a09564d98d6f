package org.pauselens.reports.sections;

import java.util.List;
import java.util.function.UnaryOperator;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;

/** What happens beside the pauses: stalls, safepoints and concurrent work. */
final class StopsSection {
    private static final int MOST_PAUSES_IN_A_STOP = 3;

    private StopsSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        durations(run, limits, page);
        slowestStalls(run, limits, page);
    }

    private static void durations(RunSummary run, PageLimits limits, Page page) {
        DurationTable rows = new DurationTable(0);
        run.cost().stalls().forEach((kind, stalls) -> rows.add(rowName(kind), stalls));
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
        if (safepoints != null
                && safepoints.stopped().count()
                        < run.pauses().map(Distribution::count).orElse(0L) / MOST_PAUSES_IN_A_STOP) {
            page.aside("The input has only some safepoints. A default recording keeps those of 10 ms or more.");
        } else if (safepoints != null && !limits.brief()) {
            page.aside("Stopped time holds the pauses and every other safepoint. Concurrent work stops no thread.");
        }
        // The headline of ZGC and Shenandoah has the commonest causes.
        if (!limits.brief() && !run.cost().cycleCauses().isEmpty()) {
            page.facts(List.of(new Fact("Cycles by cause", CostText.causes(run.cost(), limits.rows()), "")));
        }
    }

    private static String rowName(String kind) {
        return switch (kind) {
            case ThreadDelay.ALLOCATION_STALL -> "Allocation stalls";
            case ThreadDelay.RELOCATION_STALL -> "Relocation stalls";
            case ThreadDelay.PACING -> "Pacing, by cycle";
            default -> kind;
        };
    }

    private static void slowestStalls(RunSummary run, PageLimits limits, Page page) {
        List<Cost.SlowStall> shown = PageLimits.first(run.cost().slowestStalls(), limits.rows());
        if (shown.isEmpty()) {
            return;
        }
        Table table = new Table()
                .text("Stall")
                .gauge("Duration")
                .with(Table.Type.NAME, "At")
                .text("Thread");
        table.with(Table.Type.NAME, "Run");
        UnaryOperator<String> runNames = SlowestSection.memberNames(run);
        for (Cost.SlowStall slow : shown) {
            ThreadDelay stall = slow.stall();
            Table.Row row = table.add(
                            CostText.kindOf(stall),
                            Amounts.exactDuration(stall.durationNanos()),
                            Phrases.moment(stall.start(), run.run()),
                            stall.thread().orElse(""),
                            runNames.apply(slow.runName()))
                    .bar((double) stall.durationNanos() / shown.get(0).stall().durationNanos());
            stall.start().ifPresent(start -> row.covers(start, stall.durationNanos()));
        }
        page.detailSection("Slowest stalls");
        page.table(table);
    }

    private static void concurrent(List<ConcurrentSummary> work, PageLimits limits, DurationTable rows) {
        int shown = 0;
        for (ConcurrentSummary each : work) {
            boolean isFolded = shown == limits.rows();
            // Cycles come first. A brief page shows them and leaves out their phases.
            if (limits.brief() && !isFolded && !each.isCycle() && work.get(0).isCycle()) {
                return;
            }
            String name = each.isCycle() && !each.name().contains("Cycle") ? "Cycle: " + each.name() : each.name();
            if (each.durations().isPresent()) {
                rows.add(name, each.count(), each.durations().get()).foldedIf(isFolded);
            } else {
                rows.table()
                        .add(name, Amounts.count(each.count()), CellText.ABSENT)
                        .foldedIf(isFolded);
            }
            shown += isFolded ? 0 : 1;
        }
        PageLimits.countRest(rows.table(), work.size(), shown);
    }
}
