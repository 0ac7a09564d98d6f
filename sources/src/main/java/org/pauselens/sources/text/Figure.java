package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;

/** The place of a number in an {@link Outline}. */
public final class Figure {
    /** Whatever its digits are, the value is below this, so two can be added. */
    private static final long BOUND = 1_000_000_000_000_000_000L;

    private final int from;
    private final int point;
    private final int to;
    private final long scale;

    private Figure(int from, int point, int to, long scale) {
        this.from = from;
        this.point = point;
        this.to = to;
        this.scale = scale;
    }

    /**
     * The place of the number at an index, to be read as {@link ByteCursor#decimal} would; or null if it has a sign, or so
     * many digits that it could be rounded or too large.
     *
     * @param start the index at which the outline begins
     */
    public static @Nullable Figure at(ByteCursor cursor, int start, int index, long unit) {
        long bound = unit;
        int point = index;
        for (; ByteCursor.isDigit(cursor.at(point)); point++) {
            if (bound == BOUND) {
                return null;
            }
            bound *= 10;
        }
        long scale = unit;
        int end = point;
        if ((cursor.at(point) | 2) == '.' && ByteCursor.isDigit(cursor.at(point + 1))) {
            for (end++; ByteCursor.isDigit(cursor.at(end)); end++) {
                scale /= 10;
            }
        }
        return point == index || scale == 0 ? null : new Figure(index - start, point - start, end - start, scale);
    }

    public void openIn(Outline outline) {
        outline.open(from, to);
    }

    /** Its value in bytes that have the outline from an index on. */
    public long in(byte[] bytes, int start) {
        int skipped = start + point;
        long digits = 0;
        for (int i = start + from, end = start + to; i < end; i++) {
            if (i != skipped) {
                digits = digits * 10 + (bytes[i] & 0x0f);
            }
        }
        return digits * scale;
    }
}
