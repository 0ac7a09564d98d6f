package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.Lines;

/** The lines that have stood in one place, most of which differ only in the widths of their figures. */
final class Variants<T extends KnownLine> {
    private static final int MOST = 16;

    /** The one that was found or added last. */
    private @Nullable KnownLine first;

    /** The one whose outline the next line has, from an index on. */
    @SuppressWarnings("unchecked") // Only add puts any in.
    @Nullable
    T find(Lines lines, int index) {
        byte[] bytes = lines.bytes();
        int limit = lines.limit();
        KnownLine before = null;
        for (KnownLine line = first; line != null; before = line, line = line.older) {
            int lineFeed = index + line.length + lines.carriageReturns();
            if ((lineFeed >= limit ? lineFeed == limit : bytes[lineFeed] == '\n')
                    && (lines.carriageReturns() == 0 || bytes[lineFeed - 1] == '\r')
                    && line.outline.isAt(bytes, index, limit)) {
                if (before != null) {
                    before.older = line.older;
                    line.older = first;
                    first = line;
                }
                return (T) line;
            }
        }
        return null;
    }

    /** Adds a line. If there is no room, the one that has been unused longest is forgotten. */
    void add(T line) {
        line.older = first;
        first = line;
        KnownLine last = line;
        for (int count = 1; count < MOST && last.older != null; count++) {
            last = last.older;
        }
        last.older = null;
    }
}
