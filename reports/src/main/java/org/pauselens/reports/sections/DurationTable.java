package org.pauselens.reports.sections;

import java.util.Map;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Table;

/** A table with a row of count, total and percentiles for each named set of durations. */
final class DurationTable {
    private final Table table;
    private final long wholeNanos;

    /** Shares are of the given whole, and left out if that is 0. */
    DurationTable(long wholeNanos) {
        this.table = new Table().text("").numbers("Count", "Total").gauge("Share");
        this.wholeNanos = wholeNanos;
        table.numbers("p50", "p90", "p99", "p99.9", "Max").dispensable("p90", "p99.9");
    }

    Table table() {
        return table;
    }

    Table.Row add(String name, Distribution nanos) {
        return add(name, nanos.count(), nanos);
    }

    Table.Row add(String name, long count, Distribution nanos) {
        return table.add(
                        name,
                        Amounts.count(count),
                        Amounts.duration(nanos.sum()),
                        CellText.share(nanos.sum(), wholeNanos),
                        Phrases.quantile(nanos, 0.5),
                        Phrases.quantile(nanos, 0.9),
                        Phrases.quantile(nanos, 0.99),
                        Phrases.quantile(nanos, 0.999),
                        Phrases.quantile(nanos, 1))
                .bar((double) nanos.sum() / wholeNanos);
    }

    /** Adds the first rows, indented, and one that counts the rest. */
    void addAll(Map<String, Distribution> byName, int limit, int depth) {
        // A line that says "1 more" would take the room of the row itself.
        int shown = byName.size() - 1 > limit ? limit : byName.size();
        int place = 0;
        for (Map.Entry<String, Distribution> entry : byName.entrySet()) {
            add(entry.getKey(), entry.getValue()).depth(depth).foldedIf(place++ >= shown);
        }
        if (shown < byName.size()) {
            table.add("(" + Amounts.count(byName.size() - shown) + " more)")
                    .depth(depth)
                    .standIn();
        }
    }
}
