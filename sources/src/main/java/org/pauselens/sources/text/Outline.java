package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;

/**
 * Some text with its digits left open. A log prints the same few lines again and again with other digits. Text that has
 * the outline of some that was parsed would be parsed in the same way, so its figures are taken straight from their places.
 *
 * <p>It is compared a word at a time with the least and the greatest text that it stands for, which have 0 and 9 in the open
 * places. Of the two differences, one has the high bit set in the first byte that is out of range.
 */
public final class Outline {
    private final long[] least;
    private final long[] greatest;
    private final int length;
    private final long lastMask;

    /** Takes the text between two of the cursor's indexes, which is not empty. No digit is open yet. */
    public Outline(ByteCursor cursor, int from, int to) {
        length = to - from;
        least = new long[(length + Long.BYTES - 1) / Long.BYTES];
        lastMask = Words.mask((length - 1) % Long.BYTES + 1);
        for (int i = 0; i < least.length; i++) {
            least[i] = Words.at(cursor.bytes(), from + i * Long.BYTES);
        }
        greatest = least.clone();
    }

    /** Lets any digit stand for each digit between two offsets from its start. */
    public Outline open(int fromOffset, int toOffset) {
        for (int offset = fromOffset; offset < toOffset; offset++) {
            int word = offset / Long.BYTES;
            int shift = offset % Long.BYTES * Byte.SIZE;
            if (ByteCursor.isDigit((int) (least[word] >>> shift) & 0xff)) {
                least[word] &= ~(0x0fL << shift);
                greatest[word] = (greatest[word] & ~(0x0fL << shift)) | (9L << shift);
            }
        }
        return this;
    }

    public int length() {
        return length;
    }

    /** Whether the bytes from an index on, and before a limit, begin with it. */
    public boolean isAt(byte[] bytes, int index, int limit) {
        if (length > limit - index) {
            return false;
        }
        long[] low = least;
        long[] high = greatest;
        int last = low.length - 1;
        int at = index;
        long outside = 0;
        for (int i = 0; i < last; i++, at += Long.BYTES) {
            long word = Words.whole(bytes, at);
            outside |= (high[i] - word) | (word - low[i]);
        }
        long word = Words.at(bytes, at);
        outside |= ((high[last] - word) | (word - low[last])) & lastMask;
        return (outside & Words.HIGH_BITS) == 0;
    }

    /**
     * How many of the next lines have, in turn, the outlines from an index on; which end with a null. It may leave out the
     * last lines. It does not call {@link #isAt}, as the calls would cost as much as the comparing.
     */
    public static int countLines(Lines lines, @Nullable Outline[] outlines, int from) {
        byte[] bytes = lines.bytes();
        int limit = lines.limit() - Long.BYTES;
        int carriageReturns = lines.carriageReturns();
        int at = lines.start();
        int index = from;
        for (Outline outline = outlines[index]; outline != null; outline = outlines[++index]) {
            int lineFeed = at + outline.length + carriageReturns;
            if (lineFeed >= limit || bytes[lineFeed] != '\n' || (carriageReturns > 0 && bytes[lineFeed - 1] != '\r')) {
                break;
            }
            long[] low = outline.least;
            long[] high = outline.greatest;
            long outside = 0;
            long latest = 0;
            for (int i = 0; i < low.length; i++, at += Long.BYTES) {
                long word = Words.whole(bytes, at);
                outside |= latest;
                latest = (high[i] - word) | (word - low[i]);
            }
            if (((outside | (latest & outline.lastMask)) & Words.HIGH_BITS) != 0) {
                break;
            }
            at = lineFeed + 1;
        }
        return index - from;
    }
}
