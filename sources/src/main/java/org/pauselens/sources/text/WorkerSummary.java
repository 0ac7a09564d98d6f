package org.pauselens.sources.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkerValues;

/** A row's figures over its workers, in any order: {@code Min: 0.5, Avg: 0.7, Max: 0.9, Diff: 0.4, Sum: 1.4, Workers: 2}. */
public final class WorkerSummary {
    /** Figures are read in millionths, which for a time are nanoseconds. */
    public static final int UNIT = 1_000_000;

    private static final int MIN = 0;
    private static final int AVERAGE = 1;
    private static final int MAX = 2;
    private static final int SUM = 4;
    private static final int WORKERS = 5;
    private static final Token[] NAMES = {
        Token.of("Min:"), Token.of("Avg:"), Token.of("Max:"), Token.of("Diff:"), Token.of("Sum:"), Token.of("Workers:")
    };

    private final long[] figures = new long[NAMES.length];

    private boolean hasDecimals;

    /** Steps over the list, if one with a minimum, an average and a maximum comes next. */
    public boolean read(ByteCursor cursor) {
        int start = cursor.position();
        Arrays.fill(figures, ByteCursor.NONE);
        int name = -1;
        do {
            name = readFigure(cursor, name);
        } while (name >= 0 && cursor.take(',') && cursor.take(' '));
        if (name < 0 || Math.min(figures[MIN], Math.min(figures[AVERAGE], figures[MAX])) == ByteCursor.NONE) {
            cursor.moveTo(start);
            return false;
        }
        return true;
    }

    /** Returns which one it was, or -1. The name after the previous one is tried first. */
    private int readFigure(ByteCursor cursor, int previous) {
        int name = previous;
        for (int tried = 0; tried < NAMES.length; tried++) {
            name = name == WORKERS ? MIN : name + 1;
            if (cursor.take(NAMES[name])) {
                cursor.skipSpaces();
                int start = cursor.position();
                figures[name] = cursor.signedDecimal(UNIT);
                hasDecimals = name == MIN ? cursor.hadDecimalsSince(start) : hasDecimals;
                return figures[name] == ByteCursor.NONE ? -1 : name;
            }
        }
        return -1;
    }

    /** Whether the minimum had decimals, as a time has and no count. */
    public boolean hasDecimals() {
        return hasDecimals;
    }

    public boolean hasSum() {
        return figures[SUM] != ByteCursor.NONE;
    }

    /** How many workers it names, or 0. */
    public int workers() {
        long workers = figures[WORKERS] / UNIT;
        return workers < 0 || workers > Integer.MAX_VALUE ? 0 : (int) workers;
    }

    /** The figures as nanoseconds or as counts; or null, if there is no sum and that of the averages fits no long. */
    public @Nullable WorkerValues toValues(int workers, boolean isTime) {
        long sum = hasSum() ? figures[SUM] : sumOfAverages(figures[AVERAGE], workers);
        if (sum == ByteCursor.NONE) {
            return null;
        }
        return isTime
                ? WorkerValues.of(workers, figures[MIN], figures[MAX], sum)
                : WorkerValues.of(workers, figures[MIN] / UNIT, figures[MAX] / UNIT, sum / UNIT);
    }

    private static long sumOfAverages(long average, int workers) {
        return Math.abs((double) average) * workers < 0x1p63 ? average * workers : ByteCursor.NONE;
    }
}
