package org.pauselens.reports.formats.html;

import java.util.List;
import java.util.function.Function;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.ScatterPlot;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;

/** A plot as a drawing that needs no script. Each point has its label as a tooltip. */
final class ScatterChart {
    private static final int LEFT = 80;
    private static final int TOP = 12;
    private static final int WIDTH = 760;
    private static final int HEIGHT = 260;
    private static final int TICKS = 4;
    private static final int COLOURS = 5;

    private ScatterChart() {}

    static void write(ScatterPlot plot, Html html) {
        List<String> groups =
                plot.points().stream().map(ScatterPlot.Point::group).distinct().toList();
        SectionValue mostX = end(plot, ScatterPlot.Point::x);
        SectionValue mostY = end(plot, ScatterPlot.Point::y);
        html.raw("<svg class=\"scatter\" role=\"img\" viewBox=\"0 0 1000 310\" aria-label=\"")
                .text(plot.yLabel() + " against " + plot.xLabel())
                .raw("\">");
        for (int tick = 0; tick <= TICKS; tick++) {
            int y = TOP + HEIGHT - HEIGHT * tick / TICKS;
            html.raw("<line x1=\"" + LEFT + "\" x2=\"" + (LEFT + WIDTH) + "\" y1=\"" + y + "\" y2=\"" + y + "\"/>");
            label(LEFT - 8, y + 4, "end", part(mostY, tick), html);
            label(LEFT + WIDTH * tick / TICKS, TOP + HEIGHT + 24, "middle", part(mostX, tick), html);
        }
        for (ScatterPlot.Point point : plot.points()) {
            int group = groups.indexOf(point.group());
            // Groups stand a little apart, as their points often have the same x.
            double x = LEFT + WIDTH * share(point.x(), mostX) + 7 * (group - (groups.size() - 1) / 2.0);
            dot(
                    x,
                    TOP + HEIGHT * (1 - share(point.y(), mostY)),
                    group,
                    point.label() + ": " + Amounts.value(point.y()) + " at " + Amounts.value(point.x()),
                    html);
        }
        for (int group = 0; group < groups.size(); group++) {
            dot(LEFT + WIDTH + 40, TOP + 10 + 22 * group, group, groups.get(group), html);
            label(LEFT + WIDTH + 52, TOP + 14 + 22 * group, "start", groups.get(group), html);
        }
        html.raw("</svg>\n");
    }

    /** The end of an axis: the first number above all amounts that divides into round ticks. */
    private static SectionValue end(ScatterPlot plot, Function<ScatterPlot.Point, SectionValue> axis) {
        SectionUnit unit = axis.apply(plot.points().get(0)).unit().orElseThrow();
        double most = plot.points().stream()
                .mapToDouble(point -> axis.apply(point).amount().orElseThrow())
                .max()
                .orElseThrow();
        double base = unit == SectionUnit.BYTES ? 2 : 10;
        double tick = Math.max(Double.MIN_NORMAL, 1.05 * most / TICKS);
        double step = Math.pow(base, Math.floor(Math.log(tick) / Math.log(base))) / 2;
        return SectionValue.of(unit, TICKS * step * Math.ceil(tick / step));
    }

    private static double share(SectionValue value, SectionValue most) {
        return value.amount().orElseThrow() / most.amount().orElseThrow();
    }

    private static String part(SectionValue most, int ticks) {
        return Amounts.value(
                SectionValue.of(most.unit().orElseThrow(), most.amount().orElseThrow() * ticks / TICKS));
    }

    private static void label(int x, int y, String anchor, String text, Html html) {
        html.raw("<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\">")
                .text(text)
                .raw("</text>");
    }

    private static void dot(double x, double y, int group, String tooltip, Html html) {
        html.raw("<circle r=\"5\" cx=\"" + Amounts.fixed(x, 1) + "\" cy=\"" + Amounts.fixed(y, 1) + "\" class=\"group-"
                        + group % COLOURS + "\">")
                .element("title", "", tooltip)
                .raw("</circle>");
    }
}
