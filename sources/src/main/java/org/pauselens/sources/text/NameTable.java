package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into the one string that has them, allocating only for a name that is new. It holds at most
 * {@link ParserLimits#DISTINCT_NAMES}; later names are still right, but are decoded each time.
 */
public final class NameTable {
    private static final int MOST_PROBES = 8;

    private final @Nullable Token[] slots = new Token[2 * ParserLimits.DISTINCT_NAMES];
    private int size;

    /** The text between two of the cursor's indexes, cut to {@link ParserLimits#NAME_BYTES}. */
    public String name(ByteCursor cursor, int from, int to) {
        byte[] bytes = cursor.bytes();
        int end = Math.min(to, from + ParserLimits.NAME_BYTES);
        int hash = WordScanner.hash(bytes, from, end);
        for (int probe = 0; probe < MOST_PROBES; probe++) {
            int slot = (hash + probe) & (slots.length - 1);
            Token known = slots[slot];
            if (known == null && size < ParserLimits.DISTINCT_NAMES) {
                known = cursor.token(from, end);
                slots[slot] = known;
                size++;
            }
            if (known != null && known.fills(bytes, from, end)) {
                return known.toString();
            }
        }
        return cursor.text(from, end);
    }
}
