package org.pauselens.reports.sections;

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
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;
import org.pauselens.reports.page.Tone;

/** What limits a report: failed plugins, faults in the input and detail that was not logged. */
public final class ProblemsSection {
    private ProblemsSection() {}

    public static void failures(List<Failure> failures, PageLimits limits, Page page) {
        List<String> lines = new ArrayList<>();
        for (Failure failure : failures) {
            lines.add("INCOMPLETE: " + failure.provider() + " (" + failure.origin() + ") failed: " + failure.message());
        }
        if (!lines.isEmpty()) {
            page.list(Tone.CRITICAL, PageLimits.firstLines(lines, limits.phaseRows()));
        }
    }

    public static void coverage(Coverage coverage, PageLimits limits, Page page) {
        if (!coverage.isComplete()) {
            List<String> lines = coverage.reasons().stream()
                    .map(reason -> "INCOMPLETE: " + reason)
                    .toList();
            page.list(Tone.WARNING, PageLimits.firstLines(lines, limits.brief() ? 3 : limits.phaseRows()));
        }
    }

    public static void warnings(List<String> warnings, PageLimits limits, Page page) {
        if (!warnings.isEmpty()) {
            page.section("Warnings about the input");
            page.list(Tone.WARNING, PageLimits.firstLines(warnings, limits.brief() ? 5 : limits.phaseRows()));
        }
    }

    /** Names each option once, however many runs lack it. */
    static void missingDetail(List<RunSummary> runs, PageLimits limits, Page page) {
        Map<String, MissingDetail> byOption = new LinkedHashMap<>();
        Map<String, Integer> runsByOption = new HashMap<>();
        for (RunSummary run : runs) {
            for (MissingDetail detail : run.missingDetail()) {
                MissingDetail first = byOption.getOrDefault(detail.option(), detail);
                Set<String> rules = new LinkedHashSet<>(first.rules());
                rules.addAll(detail.rules());
                byOption.put(detail.option(), first.withRules(List.copyOf(rules)));
                runsByOption.merge(detail.option(), 1, Integer::sum);
            }
        }
        if (byOption.isEmpty()) {
            return;
        }
        Table table =
                new Table().with(Table.Type.CODE, "Add this JVM option").text("To see", "Lacking in", "For rules");
        for (MissingDetail detail : PageLimits.first(List.copyOf(byOption.values()), limits.phaseRows())) {
            String where = runs.size() == 1 ? "" : Amounts.count(runsByOption.getOrDefault(detail.option(), 0), "run");
            table.add(detail.option(), detail.description(), where, rules(detail.rules(), limits));
        }
        PageLimits.countRest(table, byOption.size(), limits.phaseRows());
        page.section("Not in the input");
        page.table(table);
    }

    private static String rules(List<String> rules, PageLimits limits) {
        return limits.brief() && rules.size() > 1 ? Phrases.some(rules, 1) : String.join(", ", rules);
    }
}
