package org.pauselens.reports.formats.html;

import java.util.List;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Tail;
import org.pauselens.reports.page.CellText;

/** A pause as an icicle chart: each phase is a box under its parent, as wide as its time. It needs no script. */
final class IcicleChart {
    private static final double LEAST_WIDTH = 0.004;
    private static final double LEAST_LABELLED_WIDTH = 0.08;
    private static final double LEAST_TIMED_WIDTH = 0.14;
    private static final int MAX_DEPTH = 6;

    private final Html html;
    private final long pauseNanos;
    private int boxesLeft;

    private IcicleChart(Html html, long pauseNanos, int maxBoxes) {
        this.html = html;
        this.pauseNanos = pauseNanos;
        this.boxesLeft = maxBoxes;
    }

    /** Writes the typical pause beside the slowest, and marks the phase that differs most in both. */
    static void writePair(Tail tail, int maxBoxes, Html html) {
        Contribution first = tail.contributions().get(0);
        List<String> marked = first.path();
        long slowestNanos = tail.slowest().nanos();
        html.open("div", "icicles");
        tail.typical()
                .ifPresent(typical -> new IcicleChart(html, typical.nanos(), maxBoxes)
                        .write("Typical", tail.typicalCount(), typical, slowestNanos, marked));
        new IcicleChart(html, slowestNanos, maxBoxes)
                .write("Slowest", tail.slowestCount(), tail.slowest(), slowestNanos, marked);
        html.raw("</div>\n");
    }

    private void write(String label, long count, Breakdown pause, long slowestNanos, List<String> marked) {
        html.raw("<figure><figcaption>")
                .element("b", "", label + ", " + Amounts.duration(pauseNanos))
                .raw(" ");
        html.element("span", "", count == 1 ? "1 pause" : "average of " + Amounts.count(count, "pause"));
        html.raw("<i style=\"--bar:" + Html.percent((double) pauseNanos / Math.max(1, slowestNanos)) + "\"></i>");
        html.raw("</figcaption>").open("div", "icicle");
        children(pause, 1, marked);
        html.raw("</div>");
        // The marked box may be too thin for its label.
        if (!marked.isEmpty()) {
            html.element("p", "key", marked.get(marked.size() - 1) + ": " + Amounts.duration(nanosAt(pause, marked)));
        }
        html.raw("</figure>");
    }

    private static long nanosAt(Breakdown parent, List<String> path) {
        return path.isEmpty()
                ? parent.nanos()
                : parent.children().stream()
                        .filter(phase -> phase.name().equals(path.get(0)))
                        .mapToLong(phase -> nanosAt(phase, path.subList(1, path.size())))
                        .sum();
    }

    /** {@code marked} is the path from this parent down to the phase to mark. */
    private void children(Breakdown parent, int depth, List<String> marked) {
        for (Breakdown phase : parent.children()) {
            boolean onPath = !marked.isEmpty() && marked.get(0).equals(phase.name());
            String classes = onPath && marked.size() == 1 ? "marked" : "";
            if (open(phase.name(), phase.nanos(), parent.nanos(), classes)) {
                if (depth < MAX_DEPTH && !phase.children().isEmpty()) {
                    html.raw("<div>");
                    children(phase, depth + 1, onPath ? marked.subList(1, marked.size()) : List.of());
                    html.raw("</div>");
                }
                html.raw("</div>");
            }
        }
        if (open("unexplained", parent.unexplainedNanos(), parent.nanos(), "rest")) {
            html.raw("</div>");
        }
    }

    /** Begins a box, unless it would be too thin to see. */
    private boolean open(String name, long nanos, long parentNanos, String classes) {
        if (nanos <= LEAST_WIDTH * pauseNanos || boxesLeft == 0) {
            return false;
        }
        boxesLeft--;
        String time = Amounts.duration(nanos);
        html.raw("<div style=\"width:" + Html.percent((double) nanos / Math.max(nanos, parentNanos)) + "\">");
        html.raw("<p class=\"" + classes + "\" title=\"").text(name);
        html.text(": " + time + ", " + CellText.share(nanos, pauseNanos)).raw("\">");
        if (nanos > LEAST_LABELLED_WIDTH * pauseNanos) {
            html.element("span", "", name).element("span", "", nanos > LEAST_TIMED_WIDTH * pauseNanos ? time : "");
        }
        html.raw("</p>");
        return true;
    }
}
