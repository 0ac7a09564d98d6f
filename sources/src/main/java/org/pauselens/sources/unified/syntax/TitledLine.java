package org.pauselens.sources.unified.syntax;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;

/**
 * Splits the line of a pause, a concurrent phase or a cycle into its title and what follows that: the heap before and
 * after, then the duration. An opening line has the title alone.
 */
public final class TitledLine {
    private static final Token ARROW = Token.of("->");
    private static final Token MILLIS = Token.of("ms");

    public int titleStart;
    public int titleEnd;

    public @Nullable Occupancy heap;

    public long durationNanos;

    /** Reads to the end of the line, and returns whether all of it made sense. */
    public boolean read(ByteCursor cursor) {
        heap = null;
        durationNanos = NONE;
        if (!readTitle(cursor)) {
            return false;
        }
        if (cursor.contains(ARROW)) {
            heap = occupancy(cursor);
            if (heap == null) {
                return false;
            }
            cursor.skipSpaces();
        }
        if (cursor.peek() == '(' && cursor.skipPast(')')) { // JDK 9 to 11 give the start and end of some phases.
            cursor.skipSpaces();
        }
        if (!cursor.atEnd()) {
            durationNanos = duration(cursor);
            return durationNanos != NONE && cursor.atEnd();
        }
        return true;
    }

    /** The title ends before the first number that is outside parentheses or opens them. */
    private boolean readTitle(ByteCursor cursor) {
        titleStart = cursor.position();
        titleEnd = titleStart;
        int depth = 0;
        int i = titleStart;
        for (; i < cursor.end(); i++) {
            int character = cursor.at(i);
            if (depth == 0 && i > titleEnd && ByteCursor.isDigit(cursor.at(character == '(' ? i + 1 : i))) {
                break;
            }
            depth += character == '(' ? 1 : character == ')' ? -1 : 0;
            if (depth < 0 || character == '[' || character == '>' || character < ' ') {
                return false;
            }
            titleEnd = character == ' ' ? titleEnd : i + 1;
        }
        cursor.moveTo(i);
        return depth == 0;
    }

    /** Reads {@code 1.5ms}, {@code 1.5 ms} or {@code 0.02s}; or returns {@link ByteCursor#NONE}. */
    public static long duration(ByteCursor cursor) {
        int start = cursor.position();
        long nanos = cursor.decimal(ByteCursor.NANOS_PER_MILLI);
        cursor.skipSpaces();
        if (cursor.take(MILLIS)) {
            return nanos;
        }
        cursor.moveTo(start);
        nanos = cursor.decimal(ByteCursor.NANOS_PER_SECOND);
        return cursor.take('s') ? nanos : NONE;
    }

    /** Reads {@code 9M->2M(64M)}, {@code 9K(16K)->2K(16K)} or ZGC's {@code 9M(14%)->2M(3%)}; or returns null. */
    public static @Nullable Occupancy occupancy(ByteCursor cursor) {
        long before = cursor.size();
        if (cursor.peek() == '(') {
            cursor.skipPast(')');
        }
        long after = cursor.take(ARROW) ? cursor.size() : NONE;
        if (before == NONE || after == NONE) {
            return null;
        }
        if (!cursor.take('(')) {
            return Occupancy.of(before, after);
        }
        long capacity = cursor.size();
        if (capacity != NONE) {
            return cursor.take(')') ? Occupancy.of(before, after, capacity) : null;
        }
        return cursor.integer() != NONE && cursor.take('%') && cursor.take(')') ? Occupancy.of(before, after) : null;
    }
}
