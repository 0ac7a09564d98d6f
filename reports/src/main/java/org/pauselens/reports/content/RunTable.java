package org.pauselens.reports.content;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.Amounts;
import org.pauselens.reports.page.Table;

/** A row of figures for each of many runs. */
final class RunTable {
    private final Table table = new Table().text("Run", "Collector").numbers("Elapsed", "Pauses", "Paused", "p99", "Max");

    RunTable() {
        table.gauge("p99 / median").text("Findings");
    }

    Table table() {
        return table;
    }

    Table.Row add(
            Run run,
            OptionalLong elapsedNanos,
            OptionalDouble pausedShare,
            Optional<Distribution> pauses,
            OptionalDouble p99OverMedian,
            String findings) {
        return table.add(
                run.name(),
                run.collector().orElse(Amounts.ABSENT),
                Amounts.duration(elapsedNanos),
                pauses.isPresent() ? Amounts.count(pauses.get().count()) : Amounts.ABSENT,
                Amounts.percent(pausedShare),
                pauses.isPresent() ? Words.quantile(pauses.get(), 0.99) : Amounts.ABSENT,
                pauses.isPresent() ? Words.quantile(pauses.get(), 1) : Amounts.ABSENT,
                Amounts.ratio(p99OverMedian),
                findings);
    }

    static String chiefRule(List<Finding> findings) {
        List<String> rules = FindingsSection.rules(findings, Severity.WARNING);
        return rules.isEmpty() ? "" : rules.get(0) + (rules.size() > 1 ? " +" + (rules.size() - 1) : "");
    }
}
