package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;

/** The place of a number in an {@link Outline}. */
public final class Figure {
    /** Whatever its digits are, the value is below this, so two can be added. */
    private static final double BOUND = 1e18;

    /** Below this, dividing doubles gives what dividing longs does, for which the quick compiler makes a slow call. */
    private static final long EXACT_IN_A_DOUBLE = 1L << 52;

    private static final int MOST_DECIMALS = 9;
    private static final int MOST_DECIMALS_OF_A_SIZE = 6;
    private static final long LOW_HALVES = 0x0f0f0f0f0f0f0f0fL;

    private final int from;
    private final int point;
    private final int to;

    /** Its digits, without the point, are multiplied by the one and divided by the other. */
    private final long scale;

    private final long divisor;

    /** Whether it is like 0.5, as most are. */
    private final boolean isTenths;

    /** Its last eight bytes are read as a word. These pick the digits in it that stand before the point, and the others. */
    private final long beforePoint;

    private final long afterPoint;

    /** What a digit just before that word is worth. */
    private final long leadingScale;

    private Figure(int from, int digits, int decimals, long scale, long divisor) {
        this.from = from;
        point = from + digits;
        to = decimals == 0 ? point : point + 1 + decimals;
        this.scale = scale;
        this.divisor = divisor;
        isTenths = digits == 1 && decimals == 1 && divisor == 1;
        boolean holdsPoint = decimals > 0 && decimals < Long.BYTES;
        long own = lastBytes(to - from);
        afterPoint = holdsPoint ? lastBytes(decimals) : own;
        beforePoint = holdsPoint ? own & ~lastBytes(decimals + 1) : 0;
        leadingScale = holdsPoint ? 10_000_000 : 100_000_000;
    }

    private static long lastBytes(int count) {
        return LOW_HALVES << (Byte.SIZE * Math.max(0, Long.BYTES - count));
    }

    /**
     * The place of the number at an index, to be read as {@link ByteCursor#decimal} would; or null if it has a sign, or so
     * many digits that it could be rounded or too large.
     *
     * @param start the index at which the outline begins
     */
    public static @Nullable Figure at(ByteCursor cursor, int start, int index, long unit) {
        Figure figure = of(cursor, start, index, unit, MOST_DECIMALS);
        return figure == null || figure.divisor > 1 ? null : figure;
    }

    /** As {@link #at}, for a number that is to be read as {@link ByteCursor#size} would. Its letter is no part of it. */
    public static @Nullable Figure ofSizeAt(ByteCursor cursor, int start, int index) {
        Figure number = of(cursor, start, index, 1, MOST_DECIMALS_OF_A_SIZE);
        int shift = number == null ? -1 : ByteCursor.shiftOfSize(cursor.at(index + number.length()));
        return shift < 0 ? null : of(cursor, start, index, 1L << shift, MOST_DECIMALS_OF_A_SIZE);
    }

    private static @Nullable Figure of(ByteCursor cursor, int start, int index, long unit, int mostDecimals) {
        int digits = countDigits(cursor, index);
        int decimals = (cursor.at(index + digits) | 2) == '.' ? countDigits(cursor, index + digits + 1) : 0;
        if (digits == 0 || decimals > mostDecimals) {
            return null;
        }
        long tens = (long) Math.pow(10, decimals);
        long divisor = unit % tens == 0 ? 1 : tens;
        long scale = divisor == 1 ? unit / tens : unit;
        return Math.pow(10, digits + decimals) * scale > BOUND
                ? null
                : new Figure(index - start, digits, decimals, scale, divisor);
    }

    private static int countDigits(ByteCursor cursor, int index) {
        int end = index;
        while (ByteCursor.isDigit(cursor.at(end))) {
            end++;
        }
        return end - index;
    }

    /** Its length in bytes. */
    public int length() {
        return to - from;
    }

    public void openIn(Outline outline) {
        outline.open(from, to);
    }

    /** Its value in bytes that have the outline from an index on. */
    public long in(byte[] bytes, int start) {
        return isTenths ? tenths(bytes, start + from) : any(bytes, start);
    }

    private long tenths(byte[] bytes, int index) {
        return ((bytes[index] & 0x0f) * 10 + (bytes[index + 2] & 0x0f)) * scale;
    }

    private long any(byte[] bytes, int start) {
        if (to - from == 1) {
            return (bytes[start + from] & 0x0f) * scale;
        }
        int last = start + to - Long.BYTES;
        long word = last >= 0 ? Words.whole(bytes, last) : Words.at(bytes, 0) << (Byte.SIZE * -last);
        // Neighbouring digits join into pairs, the pairs into fours, and those into one number.
        long digits = ((word & beforePoint) << Byte.SIZE) | (word & afterPoint);
        digits = ((digits * ((10 << 8) + 1)) >>> 8) & 0x00ff00ff00ff00ffL;
        digits = ((digits * ((100 << 16) + 1)) >>> 16) & 0x0000ffff0000ffffL;
        digits = (digits * ((10_000L << 32) + 1)) >>> 32;
        long worth = leadingScale;
        for (int i = to - Long.BYTES - 1; i >= from; i--) {
            if (i != point) {
                digits += (bytes[start + i] & 0x0f) * worth;
                worth *= 10;
            }
        }
        long scaled = digits * scale;
        if (divisor == 1) {
            return scaled;
        }
        return scaled < EXACT_IN_A_DOUBLE ? (long) ((double) scaled / divisor) : scaled / divisor;
    }
}
