package org.pauselens.sources.text;

/**
 * Some text with its digits left open. A log prints the same few lines again and again with other digits. Text that has
 * the outline of some that was parsed would be parsed in the same way, so its figures are taken straight from their places.
 *
 * <p>It is compared a word at a time. Exclusive-or with the text, in which open digits are zeros, must leave 0 in a fixed
 * byte and at most 9 in an open one. Adding a slack of 127 or 118 to each byte sets its high bit if it does not.
 */
public final class Outline {
    /** Whether some text has the outline, and what stands in its open places. */
    public enum Match {
        NONE,
        ZEROS,
        DIGITS
    }

    private static final long FIXED_SLACKS = 0x7f7f7f7f7f7f7f7fL;
    private static final long OPEN_SLACK = 0x7f - 9;
    private static final int BYTES_PER_ELEMENT = Long.BYTES / 2;

    /** Each word of the text, followed by its slacks. */
    private final long[] words;

    private final int length;
    private final long lastMask;

    /** Takes the text between two of the cursor's indexes, which is not empty. No digit is open yet. */
    public Outline(ByteCursor cursor, int from, int to) {
        length = to - from;
        words = new long[(length + Long.BYTES - 1) / Long.BYTES * 2];
        lastMask = Words.mask((length - 1) % Long.BYTES + 1);
        for (int i = 0; i < words.length; i += 2) {
            words[i] = Words.at(cursor.bytes(), from + i * BYTES_PER_ELEMENT);
            words[i + 1] = FIXED_SLACKS;
        }
    }

    /** Lets any digit stand for each digit between two offsets from its start. */
    public Outline open(int fromOffset, int toOffset) {
        for (int offset = fromOffset; offset < toOffset; offset++) {
            int word = offset / Long.BYTES * 2;
            int shift = offset % Long.BYTES * Byte.SIZE;
            if (ByteCursor.isDigit((int) (words[word] >>> shift) & 0xff)) {
                words[word] &= ~(0x0fL << shift);
                words[word + 1] = (words[word + 1] & ~(0xffL << shift)) | (OPEN_SLACK << shift);
            }
        }
        return this;
    }

    public int length() {
        return length;
    }

    /** Whether the bytes from an index on, and before a limit, begin with it. */
    public boolean isAt(byte[] bytes, int index, int limit) {
        return length <= limit - index && match(bytes, index) != Match.NONE;
    }

    /** How a whole line agrees with it. */
    public Match match(Line line) {
        return line.end() - line.start() == length ? match(line.bytes(), line.start()) : Match.NONE;
    }

    private Match match(byte[] bytes, int index) {
        long[] wanted = words;
        int last = wanted.length - 2;
        long differences = (Words.at(bytes, index + last * BYTES_PER_ELEMENT) ^ wanted[last]) & lastMask;
        long excess = differences + wanted[last + 1];
        for (int i = 0; i < last; i += 2) {
            long difference = Words.whole(bytes, index + i * BYTES_PER_ELEMENT) ^ wanted[i];
            differences |= difference;
            excess |= difference + wanted[i + 1];
        }
        if (((excess | differences) & ~FIXED_SLACKS) != 0) {
            return Match.NONE;
        }
        return differences == 0 ? Match.ZEROS : Match.DIGITS;
    }
}
