package org.pauselens.reports.sections;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.reports.page.CellText;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;

/** The age table, survival from one age to the next, and what other settings would have done. */
public final class TenuringSection {
    private TenuringSection() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        Tenuring tenuring = run.tenuring().orElse(null);
        if (tenuring == null || (tenuring.tables() == 0 && tenuring.thresholds().isEmpty())) {
            return;
        }
        page.detailSection("Tenuring");
        boolean copies = agesShowCopying(run.run());
        page.paragraph((threshold(tenuring) + copying(tenuring, copies)).strip());
        if (tenuring.ages().isEmpty()) {
            return;
        }
        if (limits.brief()) {
            page.table(agesAcross(tenuring.ages()));
            return;
        }
        run.timeline().ifPresent(page::ageChart);
        page.table(agesDown(tenuring.ages(), copies));
        if (!tenuring.estimates().isEmpty()) {
            page.paragraph("Estimates for other settings, from replaying the measured survival rates:");
            page.table(estimates(PageLimits.first(tenuring.estimates(), limits.phaseRows())));
        }
    }

    /** ZGC and Shenandoah count what is live at each age, and copy or promote only the regions that they choose. */
    public static boolean agesShowCopying(Run run) {
        String collector = run.collector().orElse("");
        return !collector.equals(Names.Collector.ZGC) && !collector.equals(Names.Collector.SHENANDOAH);
    }

    private static String threshold(Tenuring tenuring) {
        if (tenuring.thresholds().isEmpty()) {
            return "";
        }
        int least = Collections.min(tenuring.thresholds().keySet());
        int most = Collections.max(tenuring.thresholds().keySet());
        return "Threshold " + least + (least == most ? "." : " to " + most + ".");
    }

    private static String copying(Tenuring tenuring, boolean copies) {
        if (tenuring.tables() == 0) {
            return " The input has no age tables.";
        }
        if (!copies) {
            return " Sizes are of live objects, not all of which this collector copies.";
        }
        return " Copied " + Amounts.size(tenuring.copiedBytes()) + ", " + Amounts.size(tenuring.recopiedBytes())
                + " of it repeatedly; " + Amounts.size(tenuring.reachedThresholdBytes()) + " reached the threshold.";
    }

    private static Table agesAcross(List<Tenuring.AgeRow> ages) {
        Table table = new Table().text("Age");
        String[] sizes = new String[ages.size() + 1];
        String[] survival = new String[ages.size() + 1];
        sizes[0] = "Size";
        survival[0] = "Survive";
        int column = 1;
        for (Tenuring.AgeRow row : ages) {
            table.numbers(Integer.toString(row.age()));
            sizes[column] = row.averageBytes() == 0 ? "<1B" : CellText.shortSize(row.averageBytes());
            survival[column++] = row.survival().isPresent()
                    ? Amounts.fixed(100 * row.survival().getAsDouble(), 0) + "%"
                    : CellText.ABSENT;
        }
        table.add(sizes);
        table.add(survival);
        return table;
    }

    private static Table agesDown(List<Tenuring.AgeRow> ages, boolean copies) {
        Table table = new Table().text("Age").numbers("Average size").gauge("Survive to the next");
        table.numbers("Cohorts followed", "Left at the threshold");
        for (Tenuring.AgeRow row : ages) {
            table.add(
                            Integer.toString(row.age()),
                            row.averageBytes() == 0 ? "<1 B" : Amounts.size(row.averageBytes()),
                            CellText.percent(row.survival()),
                            Amounts.count(row.cohorts()),
                            !copies || row.reachedThresholdBytes() == 0
                                    ? ""
                                    : Amounts.size(row.reachedThresholdBytes()))
                    .bar(row.survival().orElse(0));
        }
        return table;
    }

    private static Table estimates(List<Tenuring.Estimate> estimates) {
        Table table = new Table().text("Setting").numbers("Would copy", "Would promote by age");
        for (Tenuring.Estimate estimate : estimates) {
            String setting = "MaxTenuringThreshold=" + estimate.maxThreshold();
            if (estimate.survivorSizeFactor() != 1) {
                setting += ", survivor space " + CellText.ratio(OptionalDouble.of(estimate.survivorSizeFactor()));
            }
            table.add(
                    estimate.isCurrent() ? setting + " (as run)" : setting,
                    Amounts.size(estimate.copiedBytes()),
                    Amounts.size(estimate.promotedBytes()));
        }
        return table;
    }
}
