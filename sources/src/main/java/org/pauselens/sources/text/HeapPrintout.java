package org.pauselens.sources.text;

/** The lines that begin and end a summary of the heap. A JVM writes one as it exits, and can around each pause. */
public final class HeapPrintout {
    private static final Token HEADING = Token.of("Heap");
    private static final Token BEFORE_PAUSE = Token.of("{Heap before ");
    private static final Token AFTER_PAUSE = Token.of("Heap after ");

    private HeapPrintout() {}

    /** Whether the rest of the line is the heading of one that stands alone. */
    public static boolean isHeading(ByteCursor cursor) {
        return cursor.startsWith(HEADING) && isBlankAfter(cursor, HEADING.length());
    }

    /** Whether the line that opens the braces around a legacy pause comes next. */
    public static boolean opensBraces(ByteCursor cursor) {
        return cursor.startsWith(BEFORE_PAUSE);
    }

    /** Whether one of the three unindented lines around a legacy pause comes next. */
    public static boolean framesPause(ByteCursor cursor) {
        return opensBraces(cursor)
                || cursor.startsWith(AFTER_PAUSE)
                || (cursor.peek() == '}' && isBlankAfter(cursor, 1));
    }

    private static boolean isBlankAfter(ByteCursor cursor, int length) {
        int index = cursor.position() + length;
        while (cursor.at(index) == ' ' || cursor.at(index) == '\t') {
            index++;
        }
        return index == cursor.end();
    }
}
