package org.pauselens.phases;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkerValues;

/** The layout of a row of per-worker values, which differs between JDKs. */
record RowFormat(int titleWidth, int decimals) {
    /** What the values of a row are. */
    enum RowUnit {
        TIME,
        TIMESTAMP,
        COUNT
    }

    RowFormat {
        if (titleWidth < 0) {
            throw new IllegalArgumentException("titleWidth must not be negative: " + titleWidth);
        }
        if (decimals < 1 || decimals > PrintfDecimals.MOST) {
            throw new IllegalArgumentException("decimals must be from 1 to 6: " + decimals);
        }
    }

    String summary(String title, RowUnit unit, @Nullable WorkerValues values) {
        StringBuilder row = new StringBuilder(128).append(title);
        row.append(" ".repeat(Math.max(0, titleWidth - title.length())));
        if (values == null) {
            return row.append(" skipped").toString();
        }
        String average = unit == RowUnit.COUNT
                ? PrintfDecimals.quotient(values.sum(), values.workers(), 1)
                : PrintfDecimals.quotient(values.sum(), values.workers() * 1_000_000L, decimals);
        row.append(" Min: ").append(figure(unit, values.min()));
        row.append(", Avg: ").append(fourWide(average));
        row.append(", Max: ").append(figure(unit, values.max()));
        row.append(", Diff: ").append(figure(unit, values.max() - values.min()));
        if (unit != RowUnit.TIMESTAMP) {
            row.append(", Sum: ").append(figure(unit, values.sum()));
        }
        return row.append(", Workers: ").append(values.workers()).toString();
    }

    String detail(RowUnit unit, List<OptionalLong> slots) {
        StringBuilder row = new StringBuilder(" ".repeat(titleWidth));
        for (OptionalLong slot : slots) {
            if (slot.isEmpty()) {
                row.append(" -");
            } else {
                row.append(unit == RowUnit.COUNT ? "  " : " ").append(figure(unit, slot.getAsLong()));
            }
        }
        return row.toString();
    }

    private String figure(RowUnit unit, long value) {
        return unit == RowUnit.COUNT ? Long.toString(value) : fourWide(PrintfDecimals.millis(value, decimals));
    }

    private static String fourWide(String number) {
        return number.length() < 4 ? " " + number : number;
    }
}
