package org.pauselens.reports.sections;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Section;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionSeries;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.reports.page.Fact;
import org.pauselens.reports.page.Page;
import org.pauselens.reports.page.PageLimits;
import org.pauselens.reports.page.Table;

/** The sections that providers of {@link Section} have added to a run. */
final class ProvidedSections {
    /** How many stretches of a series a page without charts lists. */
    private static final int STRETCHES = 12;

    private static final int BRIEF_STRETCHES = 4;

    private ProvidedSections() {}

    static void write(RunSummary run, PageLimits limits, Page page) {
        run.sections().values().forEach(section -> write(section, limits, page));
    }

    static void write(SectionContent section, PageLimits limits, Page page) {
        page.section(section.title());
        List<Fact> figures = new ArrayList<>();
        section.figures().forEach((label, value) -> figures.add(new Fact(label, Amounts.value(value), "")));
        if (!figures.isEmpty()) {
            page.facts(figures);
        }
        for (SectionTable table : section.tables()) {
            page.paragraph(table.title());
            Table rows = rows(table, limits);
            if (rows.shownColumns().isEmpty()) {
                page.aside("(empty)");
            } else {
                page.table(rows);
            }
        }
        section.trees().forEach(page::flameGraph);
        for (SectionSeries series : section.series()) {
            writeSeries(series, limits.brief() ? BRIEF_STRETCHES : STRETCHES, page);
        }
    }

    private static Table rows(SectionTable given, PageLimits limits) {
        Table table = new Table();
        for (int column = 0; column < given.columns().size(); column++) {
            int index = column;
            boolean isText =
                    given.rows().stream().anyMatch(row -> row.get(index).text().isPresent());
            table.with(
                    isText || column == 0 ? Table.Type.TEXT : Table.Type.NUMBER,
                    given.columns().get(column));
        }
        int shown = Math.min(given.rows().size(), limits.phaseRows());
        for (int row = 0; row < given.rows().size(); row++) {
            table.add(given.rows().get(row).stream().map(Amounts::value).toArray(String[]::new))
                    .foldedIf(row >= shown);
        }
        PageLimits.countRest(
                table, (int) Math.min(Integer.MAX_VALUE, given.rows().size() + given.omittedRows()), shown);
        return table;
    }

    private static void writeSeries(SectionSeries series, int mostStretches, Page page) {
        List<Double> amounts = series.amounts();
        if (amounts.isEmpty()) {
            return;
        }
        page.paragraph(
                series.title() + (amounts.size() > mostStretches ? ": the highest in each stretch of the run" : ""));
        Table peaks = new Table().with(Table.Type.NAME, "At").gauge("Value");
        int stretches = Math.min(mostStretches, amounts.size());
        double highest = Collections.max(amounts);
        for (int i = 0; i < stretches; i++) {
            int from = i * amounts.size() / stretches;
            List<Double> stretch = amounts.subList(from, (i + 1) * amounts.size() / stretches);
            int peak = from + stretch.indexOf(Collections.max(stretch));
            peaks.add(
                            moment(series.times().get(peak), series.times().get(0)),
                            Amounts.value(SectionValue.of(series.unit(), amounts.get(peak))))
                    .bar(amounts.get(peak) / highest);
        }
        page.series(peaks, series);
    }

    /** The clock time, else the uptime, else the time since the series began. */
    private static String moment(Timestamp time, Timestamp first) {
        if (time.epochNanos().isPresent()) {
            return Amounts.moment(time);
        }
        return time.uptimeNanos().isPresent()
                ? Amounts.duration(time.nanos())
                : "+" + Amounts.duration(time.nanos() - first.nanos());
    }
}
