package org.pauselens.reports.formats.html;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Timeline;
import org.pauselens.reports.formats.json.Json;
import org.pauselens.reports.page.SafeText;

/** The figures that the page's script plots, as JSON in an element that a browser never runs. */
final class ChartData {
    static final String NEEDS_SCRIPTS =
            "<noscript><p class=\"aside\">This chart needs scripts; the tables do not.</p></noscript>";
    private static final int MAX_AGE_COLUMNS = 300;
    private static final int MAX_AGE = 16;
    private static final int POINTS_PER_NINE = 40;
    private static final int MAX_NAME_LENGTH = 80;

    private ChartData() {}

    /** The age tables over time. Where there are many, neighbours share a column that keeps their greatest sizes. */
    static void ages(Timeline timeline, Html html) {
        List<Timeline.Slot> slots = timeline.slots().stream()
                .filter(slot -> !slot.maxBytesByAge().isEmpty())
                .toList();
        if (slots.size() < 2) {
            return;
        }
        int perColumn = (slots.size() + MAX_AGE_COLUMNS - 1) / MAX_AGE_COLUMNS;
        chart("ages", html, json -> {
            json.key("columns").array();
            for (int from = 0; from < slots.size(); from += perColumn) {
                List<Timeline.Slot> column = slots.subList(from, Math.min(slots.size(), from + perColumn));
                json.array()
                        .number(TrackColumns.millis(
                                timeline.origin().plusNanos(column.get(0).offsetNanos())));
                for (int age = 1; age < MAX_AGE; age++) {
                    json.number(mostBytes(column, age));
                }
                json.end();
            }
            json.end();
        });
    }

    private static long mostBytes(List<Timeline.Slot> slots, int age) {
        return slots.stream()
                .map(Timeline.Slot::maxBytesByAge)
                .mapToLong(bytes -> age < bytes.size() ? bytes.get(age) : 0)
                .max()
                .orElse(0);
    }

    /** Samples each curve evenly in nines (90%, 99%, 99.9%), as far as its count can tell levels apart. */
    static void percentiles(Map<String, Distribution> curves, Html html) {
        if (curves.values().stream().allMatch(nanos -> nanos.count() < 2)) {
            return;
        }
        chart("percentiles", html, json -> {
            json.key("pointsPerNine").number(POINTS_PER_NINE).key("curves").array();
            curves.forEach((name, nanos) -> {
                json.object().key("name").text(name(name)).key("ms").array();
                double points = POINTS_PER_NINE * Math.log10((double) nanos.count()) + 2;
                for (int point = 0; point < points; point++) {
                    json.millis(nanos.quantile(1 - Math.pow(10, (double) -point / POINTS_PER_NINE)));
                }
                json.end().end();
            });
            json.end();
        });
    }

    static String name(String text) {
        return SafeText.visible(SafeText.shortened(text, MAX_NAME_LENGTH));
    }

    private static void chart(String type, Html html, Consumer<Json> keys) {
        StringBuilder data = new StringBuilder();
        Json json = new Json(data).object().oneLine();
        keys.accept(json);
        json.end();
        html.raw("<div data-chart=\"" + type + "\"><script type=\"application/json\">" + data + "</script>");
        html.raw(NEEDS_SCRIPTS + "</div>\n");
    }
}
