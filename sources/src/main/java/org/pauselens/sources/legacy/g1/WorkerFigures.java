package org.pauselens.sources.legacy.g1;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.WorkerSummary;

/** The figures of one G1 row: each worker's value, or their summary, or both. */
final class WorkerFigures {
    private final WorkerSummary summary = new WorkerSummary();
    private final List<OptionalLong> slots = new ArrayList<>();

    /** How many workers' values the row has; past the limit they are not kept. */
    private int count;

    private boolean isTime;
    private boolean closed;
    private boolean summarised;

    /** Reads to the closing bracket or, after workers' values, to the end of the line. */
    boolean read(ByteCursor cursor, boolean inMillis) {
        if (count > 0) {
            slots.clear();
        }
        count = 0;
        isTime = inMillis;
        return cursor.peek() > '9' ? readSummary(cursor) : readEach(cursor);
    }

    private boolean readEach(ByteCursor cursor) {
        closed = false;
        summarised = false;
        cursor.skipSpaces();
        while (!cursor.atEnd() && !closed) {
            int start = cursor.position();
            long value = cursor.signedDecimal(WorkerSummary.UNIT);
            if (value == ByteCursor.NONE) {
                return false;
            }
            isTime |= cursor.hadDecimalsSince(start); // A few times lack "(ms)", but no count has decimals.
            if (++count <= ParserLimits.WORKERS) {
                slots.add(OptionalLong.of(isTime ? value : value / WorkerSummary.UNIT));
            }
            cursor.skipSpaces();
            closed = cursor.take(']');
        }
        return count > 0;
    }

    /** Reads the summary and the closing bracket. */
    boolean readSummary(ByteCursor cursor) {
        int start = cursor.position();
        summarised = summary.read(cursor) && cursor.take(']');
        closed = summarised;
        if (closed) {
            isTime |= summary.hasDecimals() && count == 0;
        } else {
            cursor.moveTo(start);
        }
        return closed;
    }

    boolean isClosed() {
        return closed;
    }

    boolean isTime() {
        return isTime;
    }

    /** Whether the row has one figure and nothing else. */
    boolean isSingle() {
        return count == 1 && !summarised;
    }

    /**
     * The values of a closed row, or null if the number of its workers is unknown or their sum fits no long.
     *
     * @param statedWorkers how many workers the row's parent names, or 0
     */
    @Nullable
    WorkerValues toWorkerValues(int statedWorkers) {
        if (!summarised) {
            return count <= ParserLimits.WORKERS ? WorkerValues.of(slots) : null;
        }
        int workers = count == 0 ? statedWorkers : count;
        WorkerValues values = workers == 0 ? null : summary.toValues(workers, isTime);
        return values == null || count == 0 || count > ParserLimits.WORKERS ? values : values.withSlots(slots);
    }
}
