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

    /** Names each detail and each option once, however many runs lack it. */
    static void missingDetail(List<RunSummary> runs, PageLimits limits, Page page) {
        Map<String, Set<String>> rulesByDetail = new LinkedHashMap<>();
        Map<String, Integer> runsByDetail = new HashMap<>();
        Set<String> options = new LinkedHashSet<>();
        for (RunSummary run : runs) {
            for (MissingDetail detail : run.missingDetail()) {
                rulesByDetail
                        .computeIfAbsent(detail.description(), key -> new LinkedHashSet<>())
                        .addAll(detail.rules());
                runsByDetail.merge(detail.description(), 1, Integer::sum);
                options.add(detail.option());
            }
        }
        if (options.isEmpty()) {
            return;
        }
        Table table = new Table().text("Missing", "In", "For rules");
        for (Map.Entry<String, Set<String>> detail :
                PageLimits.first(List.copyOf(rulesByDetail.entrySet()), limits.phaseRows())) {
            String where = runs.size() == 1 ? "" : Amounts.count(runsByDetail.getOrDefault(detail.getKey(), 0), "run");
            table.add(detail.getKey(), where, rules(List.copyOf(detail.getValue()), limits));
        }
        PageLimits.countRest(table, rulesByDetail.size(), limits.phaseRows());
        page.section("Not in the input");
        page.table(table);
        howToGet(PageLimits.first(List.copyOf(options), limits.phaseRows()), page);
    }

    private static void howToGet(List<String> options, Page page) {
        List<String> flags = new ArrayList<>();
        List<String> settings = new ArrayList<>();
        for (String option : options) {
            if (option.startsWith("-Xlog:")) {
                page.toPaste("Log with", option);
            } else {
                (option.startsWith("-") ? flags : settings).add(option);
            }
        }
        if (!flags.isEmpty()) {
            page.toPaste("Add", String.join(" ", flags));
        }
        if (!settings.isEmpty()) {
            page.toPaste("Record with", String.join(",", settings));
        }
    }

    private static String rules(List<String> rules, PageLimits limits) {
        return limits.brief() && rules.size() > 1 ? Phrases.some(rules, 1) : String.join(", ", rules);
    }
}
