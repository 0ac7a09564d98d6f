package org.pauselens.reports.formats.html;

import java.util.Collections;
import java.util.LongSummaryStatistics;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.SectionSeries;

/** A section's series as a line from zero up, which needs no script. The table below it has the figures. */
final class SeriesChart {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 100;

    private SeriesChart() {}

    static void write(SectionSeries series, Html html) {
        LongSummaryStatistics nanos =
                series.times().stream().mapToLong(Timestamp::nanos).summaryStatistics();
        double lowest = Math.min(0, Collections.min(series.amounts()));
        double range = Math.max(0, Collections.max(series.amounts())) - lowest;
        if (nanos.getMax() == nanos.getMin() || range == 0) {
            return;
        }
        html.raw("<svg class=\"series\" role=\"img\" preserveAspectRatio=\"none\" viewBox=\"0 0 " + WIDTH + " " + HEIGHT
                        + "\" aria-label=\"")
                .text(series.title())
                .raw("\"><polyline points=\"");
        for (int i = 0; i < series.amounts().size(); i++) {
            double x = (double) (series.times().get(i).nanos() - nanos.getMin()) / (nanos.getMax() - nanos.getMin());
            double y = 1 - (series.amounts().get(i) - lowest) / range;
            html.raw(Amounts.fixed(WIDTH * x, 1) + "," + Amounts.fixed(HEIGHT * y, 1) + " ");
        }
        html.raw("\"/></svg>\n");
    }
}
