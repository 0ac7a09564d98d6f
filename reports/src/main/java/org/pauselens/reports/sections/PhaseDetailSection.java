package org.pauselens.reports.sections;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;

/** Three more views of the phases: how evenly workers shared them, the weak tables, and what else they counted. */
final class PhaseDetailSection {
    private static final String DEAD = "Dead";
    private static final String TOTAL = "Total";
    private static final double BALANCE_NEGLIGIBLE_SHARE = 0.005;

    private PhaseDetailSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        List<PhaseSummary> phases = PhasesSection.flat(run.phases());
        phases.sort(Comparator.comparingLong(PhaseSummary::totalNanos).reversed());
        if (!limits.brief() && run.pauses().isPresent()) {
            balance(phases, run.pauses().get().sum(), limits, page);
        }
        weakTables(phases, limits, page);
        if (!limits.brief()) {
            workItems(phases, limits, page);
        }
    }

    private static void balance(List<PhaseSummary> phases, long pausedNanos, PageLimits limits, Page page) {
        Table table = new Table().text("Phase").numbers("Workers", "Average worker", "Slowest worker");
        table.gauge("Balance");
        for (PhaseSummary phase : phases) {
            double balance = phase.workerBalance().orElse(0);
            long slowestNanos = Math.round(balance * phase.totalNanos());
            int workers = phase.maxWorkers().orElse(1);
            if (slowestNanos > BALANCE_NEGLIGIBLE_SHARE * pausedNanos
                    && table.rows().size() < limits.rows()) {
                table.add(
                                Phrases.withParent(phase.path()),
                                Amounts.count(workers),
                                Amounts.duration(phase.totalNanos()),
                                Amounts.duration(slowestNanos),
                                CellText.ratio(phase.workerBalance()))
                        .bar((balance - 1) / (workers - 1));
            }
        }
        if (!table.rows().isEmpty()) {
            page.detailSection("Worker balance");
            page.table(table);
            page.aside("At 1.0x the workers shared a phase evenly; at their number, one did it alone."
                    + " Negligible phases are left out.");
        }
    }

    private static boolean isWeakTable(PhaseSummary phase) {
        List<String> path = phase.path();
        return phase.items().containsKey(DEAD)
                || (path.size() > 1 && path.get(path.size() - 2).equals("Weak Processing"));
    }

    private static void weakTables(List<PhaseSummary> phases, PageLimits limits, Page page) {
        Table table =
                new Table().text("Table").numbers("Time", "p99", DEAD, TOTAL).gauge("Dead share");
        Set<String> names = new HashSet<>();
        int all = 0;
        for (PhaseSummary phase : phases) {
            if (!isWeakTable(phase)) {
                continue;
            }
            all++;
            Long dead = phase.items().get(DEAD);
            Long total = phase.items().get(TOTAL);
            boolean idle = phase.totalNanos() == 0 && (dead == null || dead == 0);
            if (!(idle && limits.brief())) {
                boolean isFolded = table.rowsAndFolded().size() >= limits.rows();
                table.add(
                                names.add(phase.name())
                                        ? phase.name()
                                        : phase.path().get(0) + " > " + phase.name(),
                                Amounts.duration(phase.totalNanos()),
                                Phrases.quantile(phase.durations(), 0.99),
                                dead == null ? CellText.ABSENT : Amounts.count(dead),
                                total == null ? CellText.ABSENT : Amounts.count(total),
                                dead != null && total != null ? CellText.share(dead, total) : CellText.ABSENT)
                        .bar(dead != null && total != null ? (double) dead / total : 0)
                        .foldedIf(isFolded);
            }
        }
        if (!table.rows().isEmpty()) {
            PageLimits.countRest(table, all, table.rows().size());
            page.detailSection("Weak processing");
            page.table(table);
        }
    }

    private static void workItems(List<PhaseSummary> phases, PageLimits limits, Page page) {
        Table table = new Table().text("Phase", "Item").numbers("Count");
        int all = 0;
        for (PhaseSummary phase : phases) {
            for (Map.Entry<String, Long> item : phase.items().entrySet()) {
                if (!isWeakTable(phase) && item.getValue() != 0) {
                    table.add(Phrases.withParent(phase.path()), item.getKey(), Amounts.count(item.getValue()))
                            .foldedIf(all++ >= limits.rows());
                }
            }
        }
        if (all > 0) {
            PageLimits.countRest(table, all, limits.rows());
            page.detailSection("Work items");
            page.table(table);
        }
    }
}
