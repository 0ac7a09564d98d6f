package org.pauselens.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** A row of figures for each of many runs. */
final class RunTable {
    private final Table table = new Table().sortable();
    private final boolean severalCollectors;
    private final boolean brief;

    /** A collector that all the runs share is not repeated in each row. */
    RunTable(List<ListedRun> runs, PageLimits limits) {
        severalCollectors =
                runs.stream().map(listed -> listed.run().collector()).distinct().count() > 1;
        brief = limits.brief();
        table.with(Table.Type.NAME, "Run")
                .text("Collector")
                .numbers("Elapsed", "Pauses", "Paused", "Stalled", "p99", "Max", "p99/median")
                .gauge("Cost")
                .text("Findings");
    }

    Table table() {
        return table;
    }

    /** Only the members of a merge have the last two figures. */
    Table.Row add(ListedRun run, OptionalDouble p99OverMedian, OptionalDouble costShare) {
        Optional<Long> count = run.pauses().map(Distribution::count);
        return table.add(
                        run.name(),
                        severalCollectors ? run.run().collector().orElse(CellText.ABSENT) : "",
                        brief ? "" : CellText.duration(run.elapsedNanos()),
                        count.map(Amounts::count).orElse(CellText.ABSENT),
                        brief && costShare.isPresent() ? "" : CellText.percent(run.pausedShare()),
                        run.stalledShare().orElse(0) > 0 ? CellText.percent(run.stalledShare()) : "",
                        CellText.duration(run.quantileNanos(0.99)),
                        CellText.duration(run.quantileNanos(1)),
                        CellText.ratio(p99OverMedian),
                        costShare.isPresent() ? CellText.percent(costShare) : "",
                        rules(run.findings()))
                .sortKeys(
                        Double.NaN,
                        Double.NaN,
                        (double) run.elapsedNanos().orElse(-1),
                        count.orElse(-1L).doubleValue(),
                        run.pausedShare().orElse(-1),
                        run.stalledShare().orElse(-1),
                        (double) run.quantileNanos(0.99).orElse(-1),
                        (double) run.quantileNanos(1).orElse(-1),
                        p99OverMedian.orElse(-1),
                        costShare.orElse(-1),
                        run.gravest().compareTo(Severity.NOTE))
                .leadsTo(run.link())
                .tone(run.gravest() == Severity.NOTE ? Tone.PLAIN : Tone.of(run.gravest()));
    }

    private String rules(List<Finding> findings) {
        List<String> rules = FindingsSection.rules(findings, Severity.WARNING);
        return brief && rules.size() > 1 ? rules.get(0) + " +" + (rules.size() - 1) : String.join(", ", rules);
    }
}
