package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Tone;

/** Pause figures overall, by kind and by cause. */
final class PausesSection {
    private static final int MAX_CURVES = 4;

    private PausesSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        Distribution all = run.pauses().orElse(null);
        if (all == null || all.count() == 0) {
            return;
        }
        page.section("Pauses");
        Map<String, Distribution> kinds = new LinkedHashMap<>();
        Map<String, Distribution> curves = new LinkedHashMap<>();
        curves.put("All pauses", all);
        for (PauseKind kind : run.kinds()) {
            kinds.put(kind.name(), kind.durations());
            if (run.kinds().size() > 1 && curves.size() <= MAX_CURVES) {
                curves.putIfAbsent(kind.name(), kind.durations());
            }
        }
        DurationTable rows = new DurationTable(limits.brief() ? 0 : all.sum());
        rows.add("All pauses", all);
        // One kind or cause for all pauses would only repeat the first row.
        List<String> remarks = new ArrayList<>();
        group(rows, "kind", kinds, all, Math.max(limits.rows(), limits.phaseRows() / 2), remarks);
        group(rows, "cause", run.causes(), all, limits.rows(), remarks);
        page.table(rows.table());
        List<String> marks = new ArrayList<>();
        run.marks().forEach((mark, count) -> marks.add(mark + " in " + Amounts.count(count, "pause")));
        if (!marks.isEmpty()) {
            remarks.add(Phrases.some(marks, limits.phaseRows()) + ".");
        }
        if (all.relativeError() > 0.001) {
            remarks.add("Percentiles are within " + Amounts.percent(all.relativeError()) + " with the " + run.sequence()
                    + " sequence.");
        }
        if (!remarks.isEmpty()) {
            page.aside(String.join(" ", remarks));
        }
        page.percentileChart(curves);
    }

    private static void group(
            DurationTable rows,
            String by,
            Map<String, Distribution> groups,
            Distribution all,
            int limit,
            List<String> remarks) {
        if (groups.size() == 1 && groups.values().iterator().next().count() == all.count()) {
            remarks.add("The only " + by + " is " + groups.keySet().iterator().next() + ".");
        } else if (!groups.isEmpty()) {
            rows.table().add("By " + by).tone(Tone.MUTED);
            rows.addAll(groups, limit, 1);
        }
    }
}
