package org.pauselens.reports.sections;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Member;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.SafeText;
import org.pauselens.reports.page.Table;

/** A row of figures for each of many runs. */
final class RunTable {
    private static final int MAX_FOLDER_LENGTH = 30;

    private final Table table = new Table();
    private final String folder;
    private final boolean severalCollectors;
    private final boolean brief;

    /** What all the runs share, their folder and collector, is not repeated in each row. */
    RunTable(List<Run> runs, PageLimits limits) {
        folder = commonFolder(runs);
        severalCollectors = runs.stream().map(Run::collector).distinct().count() > 1;
        brief = limits.brief();
        table.with(
                Table.Type.NAME, folder.isEmpty() ? "Run" : "Run in " + SafeText.shortened(folder, MAX_FOLDER_LENGTH));
        table.text("Collector")
                .numbers("Elapsed", "Pauses", "Paused", "Stalled", "p99", "Max", "p99/median")
                .gauge("Cost")
                .text("Findings");
    }

    private static String commonFolder(List<Run> runs) {
        String folder = runs.get(0).name();
        folder = folder.substring(0, folder.lastIndexOf('/') + 1);
        for (Run run : runs) {
            while (!folder.isEmpty()
                    && (!run.name().startsWith(folder) || run.name().equals(folder))) {
                folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
            }
        }
        return folder;
    }

    Table table() {
        return table;
    }

    Table.Row add(Member member) {
        return add(
                member.run().name(),
                member.run(),
                member.elapsedNanos(),
                member.pauses(),
                new Shares(member.pausedShare(), member.stalledShare(), member.costShare()),
                member.p99OverMedian(),
                member.findings());
    }

    Table.Row add(String name, RunSummary run) {
        return add(
                name,
                run.run(),
                run.elapsedNanos(),
                run.pauses(),
                new Shares(run.pausedShare(), run.cost().stalledShare(), OptionalDouble.empty()),
                OptionalDouble.empty(),
                FindingsSection.all(run));
    }

    private record Shares(OptionalDouble paused, OptionalDouble stalled, OptionalDouble whole) {}

    private Table.Row add(
            String name,
            Run run,
            OptionalLong elapsedNanos,
            Optional<Distribution> pauses,
            Shares shares,
            OptionalDouble p99OverMedian,
            List<Finding> findings) {
        return table.add(
                name.substring(folder.length()),
                severalCollectors ? run.collector().orElse(CellText.ABSENT) : "",
                brief ? "" : CellText.duration(elapsedNanos),
                pauses.isPresent() ? Amounts.count(pauses.get().count()) : CellText.ABSENT,
                brief && shares.whole.isPresent() ? "" : CellText.percent(shares.paused),
                shares.stalled.orElse(0) > 0 ? CellText.percent(shares.stalled) : "",
                pauses.isPresent() ? Phrases.quantile(pauses.get(), 0.99) : CellText.ABSENT,
                pauses.isPresent() ? Phrases.quantile(pauses.get(), 1) : CellText.ABSENT,
                CellText.ratio(p99OverMedian),
                shares.whole.isPresent() ? CellText.percent(shares.whole) : "",
                chiefRule(findings));
    }

    private static String chiefRule(List<Finding> findings) {
        List<String> rules = FindingsSection.rules(findings, Severity.WARNING);
        return rules.isEmpty() ? "" : rules.get(0) + (rules.size() > 1 ? " +" + (rules.size() - 1) : "");
    }
}
