package org.pauselens.sources.log.prefixes;

import org.pauselens.sources.log.lines.LogLimits;

/**
 * The outline of a wrapper's prefix, by which it is found on lines that do not show where the JVM's part begins. Widths
 * vary from line to line, so it counts words.
 *
 * @param words how many blank-separated words it has
 * @param lastByte the byte with which the last of them ends
 * @param repeats if the JVM's part follows with no blank between, how often that byte is in the last word; else 0
 * @param blanks how many blanks follow
 */
record PrefixShape(int words, byte lastByte, int repeats, int blanks) {
    static final PrefixShape NONE = new PrefixShape(0, (byte) 0, 0, 0);

    static PrefixShape of(byte[] bytes, int from, int to) {
        int end = to;
        while (end > from && isBlank(bytes[end - 1])) {
            end--;
        }
        if (end == from) {
            return NONE;
        }
        int words = 0;
        int repeats = 0;
        for (int i = from; i < end; i++) {
            if (!isBlank(bytes[i]) && (i == from || isBlank(bytes[i - 1]))) {
                words++;
                repeats = 0;
            }
            repeats += bytes[i] == bytes[end - 1] ? 1 : 0;
        }
        return new PrefixShape(words, bytes[end - 1], end == to ? repeats : 0, to - end);
    }

    static boolean isBlank(byte value) {
        return value == ' ' || value == '\t';
    }

    boolean isNone() {
        return words == 0;
    }

    /** Where such a prefix ends in a line, or -1 if the line has none. */
    int endIn(byte[] bytes, int from, int lineEnd) {
        int to = Math.min(lineEnd, from + LogLimits.PREFIX_BYTES);
        int i = from;
        for (int word = 1; word <= words; word++) {
            while (i < to && isBlank(bytes[i])) {
                i++;
            }
            if (i == to) {
                return -1;
            }
            for (int seen = 0; i < to && !isBlank(bytes[i]); i++) {
                if (word == words && bytes[i] == lastByte && ++seen == repeats) {
                    return i + 1;
                }
            }
        }
        if (repeats > 0 || (words > 0 && bytes[i - 1] != lastByte && !Character.isLetterOrDigit(lastByte))) {
            return -1;
        }
        for (int blank = 0; blank < blanks && i < to && isBlank(bytes[i]); blank++) {
            i++;
        }
        return i;
    }
}
