package org.pauselens.sources.legacy;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Limits;

/** The figures of one G1 row: each worker's value, or {@code Min}, {@code Avg}, {@code Max} and {@code Sum}, or both. */
final class WorkerFigures {
    /** Figures are read in millionths: nanoseconds for a time. Counts are scaled back at the end. */
    private static final int UNIT = 1_000_000;

    /** Enough for thirty years of uptime in milliseconds, and few enough that a figure fits a long. */
    private static final int MOST_DIGITS = 12;

    private static final int[] WEIGHTS = {100_000, 10_000, 1_000, 100, 10, 1};

    private final List<OptionalLong> slots = new ArrayList<>();
    /** How many workers' values the row has; past the limit they are not kept. */
    private int count;

    private boolean isTime;
    private boolean closed;
    private boolean summarised;
    private boolean hadDecimals;
    private long min;
    private long average;
    private long max;
    private long sum;

    /** Reads to the closing bracket or, after workers' values, to the end of the line. */
    boolean read(ByteCursor cursor, boolean inMillis) {
        if (count > 0) {
            slots.clear();
        }
        count = 0;
        isTime = inMillis;
        closed = false;
        summarised = false;
        if (cursor.peek() > '9') {
            return readSummary(cursor);
        }
        while (!cursor.atEnd() && !closed) {
            long value = figure(cursor);
            if (value == ByteCursor.NONE) {
                return false;
            }
            isTime |= hadDecimals; // A few times lack "(ms)", but no count has decimals.
            if (++count <= Limits.WORKERS) {
                slots.add(OptionalLong.of(isTime ? value : value / UNIT));
            }
            cursor.skipSpaces();
            closed = cursor.take(']');
        }
        return !slots.isEmpty();
    }

    /** Reads the summary's figures, in any order, and the closing bracket. Its names differ in their third letter. */
    boolean readSummary(ByteCursor cursor) {
        int start = cursor.position();
        min = ByteCursor.NONE;
        average = ByteCursor.NONE;
        max = ByteCursor.NONE;
        sum = ByteCursor.NONE;
        int after = ',';
        for (int name = start; after == ','; name = cursor.position() + 2) {
            int letter = cursor.at(name + 2);
            int colon = name + (letter == 'f' ? "Diff".length() : "Min".length());
            if (cursor.at(colon) != ':') {
                break;
            }
            cursor.moveTo(colon + 1);
            long value = letter == 'n' ? figure(cursor) : cursor.millionths();
            after = value == ByteCursor.NONE ? -1 : cursor.peek();
            switch (letter) {
                case 'n' -> {
                    min = value;
                    isTime |= hadDecimals && count == 0;
                }
                case 'g' -> average = value;
                case 'x' -> max = value;
                case 'm' -> sum = value;
                default -> {}
            }
        }
        summarised = after == ']' && min != ByteCursor.NONE && average != ByteCursor.NONE && max != ByteCursor.NONE;
        closed = summarised;
        cursor.moveTo(closed ? cursor.position() + 1 : start);
        return closed;
    }

    /**
     * Reads spaces and a figure, in millionths. These are half of a G1 log's bytes, and this is much quicker than
     * {@link ByteCursor#decimal}, which allows for any unit and size.
     */
    long figure(ByteCursor cursor) {
        int i = cursor.position();
        while (cursor.at(i) == ' ') {
            i++;
        }
        int sign = cursor.at(i) == '-' ? -1 : 1;
        int first = sign < 0 ? i + 1 : i;
        long value = 0;
        int next = cursor.at(first);
        for (i = first; next >= '0' && next <= '9'; next = cursor.at(++i)) {
            value = value * 10 + next - '0';
        }
        if (i == first || i - first > MOST_DIGITS) {
            return ByteCursor.NONE;
        }
        value *= UNIT;
        int separator = next;
        next = cursor.at(i + 1);
        hadDecimals = (separator == '.' || separator == ',') && next >= '0' && next <= '9';
        if (hadDecimals) {
            i++;
            for (int place = 0; next >= '0' && next <= '9'; next = cursor.at(++i)) {
                value += place < WEIGHTS.length ? (next - '0') * WEIGHTS[place++] : 0;
            }
        }
        cursor.moveTo(i);
        return sign * value;
    }

    boolean isClosed() {
        return closed;
    }

    boolean isTime() {
        return isTime;
    }

    /** Whether the row has one figure and nothing else. */
    boolean isSingle() {
        return slots.size() == 1 && !summarised;
    }

    /**
     * The values of a closed row, or null if the number of its workers is unknown or their sum fits no long.
     *
     * @param statedWorkers how many workers the row's parent names, or 0
     */
    @Nullable
    WorkerValues toWorkerValues(int statedWorkers) {
        if (!summarised) {
            return count == slots.size() ? WorkerValues.of(slots) : null;
        }
        int workers = count == 0 ? statedWorkers : count;
        if (workers == 0 || (sum == ByteCursor.NONE && Math.abs((double) average) * workers >= 0x1p63)) {
            return null;
        }
        // The JVM's own sum is rounded once; one made of the workers' values would be rounded for each of them.
        long total = sum == ByteCursor.NONE ? average * workers : sum;
        WorkerValues values = isTime
                ? WorkerValues.of(workers, min, max, total)
                : WorkerValues.of(workers, min / UNIT, max / UNIT, total / UNIT);
        return count != workers || count > Limits.WORKERS ? values : values.withSlots(slots);
    }
}
