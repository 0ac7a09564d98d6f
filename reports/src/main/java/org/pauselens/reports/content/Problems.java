package org.pauselens.reports.content;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Coverage;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** What limits a report: failed plugins, faults in the input and detail that was not logged. */
final class Problems {
    private Problems() {}

    static void failures(List<Failure> failures, Extent extent, Page page) {
        List<String> lines = new ArrayList<>();
        for (Failure failure : failures) {
            lines.add("INCOMPLETE: " + failure.provider() + " (" + failure.origin() + ") failed: " + failure.message());
        }
        if (!lines.isEmpty()) {
            page.list(Tone.CRITICAL, Extent.firstLines(lines, extent.phaseRows()));
        }
    }

    static void coverage(Coverage coverage, Extent extent, Page page) {
        if (!coverage.isComplete()) {
            List<String> lines = coverage.reasons().stream()
                    .map(reason -> "INCOMPLETE: " + reason)
                    .toList();
            page.list(Tone.WARNING, Extent.firstLines(lines, extent.brief() ? 3 : extent.phaseRows()));
        }
    }

    static void warnings(List<String> warnings, Extent extent, Page page) {
        if (!warnings.isEmpty()) {
            page.section("Warnings about the input");
            page.list(Tone.WARNING, Extent.firstLines(warnings, extent.brief() ? 5 : extent.phaseRows()));
        }
    }

    /** Names each option once, however many runs lack it. */
    static void missingDetail(List<RunSummary> runs, Extent extent, Page page) {
        Map<String, MissingDetail> byOption = new LinkedHashMap<>();
        Map<String, Integer> runsByOption = new HashMap<>();
        for (RunSummary run : runs) {
            for (MissingDetail detail : run.missingDetail()) {
                MissingDetail first = byOption.getOrDefault(detail.option(), detail);
                Set<String> rules = new LinkedHashSet<>(first.rules());
                rules.addAll(detail.rules());
                byOption.put(detail.option(), first.withRules(List.copyOf(rules)));
                runsByOption.put(detail.option(), runsByOption.getOrDefault(detail.option(), 0) + 1);
            }
        }
        if (byOption.isEmpty()) {
            return;
        }
        Table table =
                new Table().with(Table.Type.CODE, "Add this JVM option").text("To see", "Lacking in", "For rules");
        for (MissingDetail detail : Extent.first(List.copyOf(byOption.values()), extent.phaseRows())) {
            String where = runs.size() == 1 ? "" : Amounts.count(runsByOption.getOrDefault(detail.option(), 0), "run");
            table.add(detail.option(), detail.description(), where, rules(detail.rules(), extent));
        }
        Extent.countRest(table, byOption.size(), extent.phaseRows());
        page.section("Not in the input");
        page.table(table);
    }

    private static String rules(List<String> rules, Extent extent) {
        return extent.brief() && rules.size() > 1 ? Words.some(rules, 1) : String.join(", ", rules);
    }
}
