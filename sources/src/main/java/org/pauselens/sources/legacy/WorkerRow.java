package org.pauselens.sources.legacy;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.Token;

/** The figures of one G1 row: each worker's value, or {@code Min}, {@code Avg}, {@code Max} and {@code Sum}, or both. */
final class WorkerRow {
    private static final Token MIN = Token.of("Min:");
    private static final Token AVG = Token.of("Avg:");
    private static final Token MAX = Token.of("Max:");
    private static final Token SUM = Token.of("Sum:");
    private static final Token DIFF = Token.of("Diff:");

    /** Figures are read in millionths: nanoseconds for a time. Counts are scaled back at the end. */
    private static final long UNIT = ByteCursor.NANOS_PER_MILLI;

    private final List<OptionalLong> slots = new ArrayList<>();
    private boolean isTime;
    private boolean closed;
    private long min;
    private long average;
    private long max;
    private long sum;

    static boolean isNext(ByteCursor cursor) {
        int next = cursor.peek();
        return ByteCursor.isDigit(next) || next == '-' || isAtSummary(cursor);
    }

    private static boolean isAtSummary(ByteCursor cursor) {
        return cursor.startsWith(MIN) || cursor.startsWith(AVG) || cursor.startsWith(SUM);
    }

    /** Reads to the closing bracket or, after workers' values, to the end of the line. */
    boolean read(ByteCursor cursor, boolean inMillis) {
        slots.clear();
        isTime = inMillis;
        closed = false;
        if (isAtSummary(cursor)) {
            return readSummary(cursor);
        }
        while (!cursor.atEnd() && !closed) {
            int start = cursor.position();
            long value = cursor.signedDecimal(UNIT);
            if (value == ByteCursor.NONE || slots.size() == Limits.WORKERS) {
                return false;
            }
            // A few times lack "(ms)", but only times have decimals.
            isTime |= cursor.position() - start > 2 && !ByteCursor.isDigit(cursor.at(cursor.position() - 2));
            slots.add(OptionalLong.of(isTime ? value : value / UNIT));
            cursor.skipSpaces();
            closed = cursor.take(']');
        }
        min = ByteCursor.NONE;
        return true;
    }

    /** Reads the summary's figures, in any order, and the closing bracket. */
    boolean readSummary(ByteCursor cursor) {
        int start = cursor.position();
        min = ByteCursor.NONE;
        average = ByteCursor.NONE;
        max = ByteCursor.NONE;
        sum = ByteCursor.NONE;
        do {
            cursor.skipSpaces();
            if (cursor.take(MIN)) {
                min = figure(cursor);
                isTime |= slots.isEmpty() && (cursor.at(cursor.position() - 2) | 2) == '.';
            } else if (cursor.take(AVG)) {
                average = figure(cursor);
            } else if (cursor.take(MAX)) {
                max = figure(cursor);
            } else if (cursor.take(SUM)) {
                sum = figure(cursor);
            } else if (cursor.take(DIFF)) {
                figure(cursor);
            } else {
                break;
            }
        } while (cursor.take(','));
        closed = min != ByteCursor.NONE && average != ByteCursor.NONE && max != ByteCursor.NONE && cursor.take(']');
        if (!closed) {
            min = ByteCursor.NONE;
            cursor.moveTo(start);
        }
        return closed;
    }

    private static long figure(ByteCursor cursor) {
        cursor.skipSpaces();
        return cursor.signedDecimal(UNIT);
    }

    boolean isClosed() {
        return closed;
    }

    boolean isTime() {
        return isTime;
    }

    /** The row's one figure, if that is all it has. */
    OptionalLong single() {
        return closed && slots.size() == 1 && min == ByteCursor.NONE ? slots.get(0) : OptionalLong.empty();
    }

    /**
     * The row's values, or null if they are not all known.
     *
     * @param statedWorkers how many workers the row's parent names, or 0
     */
    @Nullable
    WorkerValues toWorkerValues(int statedWorkers) {
        if (min == ByteCursor.NONE) { // With no closing bracket the line may have been cut short.
            return closed ? WorkerValues.of(slots) : null;
        }
        int workers = slots.isEmpty() ? statedWorkers : slots.size();
        if (workers == 0) {
            return null;
        }
        long scale = isTime ? 1 : UNIT;
        // The JVM's own sum is rounded once; one made of the workers' values would be rounded for each of them.
        long total = sum == ByteCursor.NONE ? average * workers : sum;
        WorkerValues values = WorkerValues.of(workers, min / scale, max / scale, total / scale);
        return slots.isEmpty() ? values : values.withSlots(slots);
    }
}
