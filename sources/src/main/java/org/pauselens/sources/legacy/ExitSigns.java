package org.pauselens.sources.legacy;

import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;

/** Notices the summary of the heap that a JVM writes as it exits. Two others have the same heading. */
final class ExitSigns {
    private static final Token HEADING = Token.of("Heap");
    private static final Token AROUND_PAUSE = Token.of("{Heap before ");
    private static final Token THREAD_DUMP = Token.of("Full thread dump ");

    /** Until JDK 6, {@code -XX:+PrintHeapAtGC} writes the heading too, between braces. */
    private boolean inBraces;

    private boolean inThreadDump;
    private boolean exited;

    /** Takes a line outside any pause, from its first word. */
    void inspect(ByteCursor cursor) {
        switch (cursor.peek()) {
            case '{' -> inBraces |= cursor.startsWith(AROUND_PAUSE);
            case '}' -> inBraces = false;
            case 'F' -> inThreadDump |= cursor.startsWith(THREAD_DUMP);
            case 'H' -> {
                if (cursor.end() - cursor.position() == HEADING.length() && cursor.startsWith(HEADING)) {
                    exited |= !inBraces && !inThreadDump;
                    inThreadDump = false;
                }
            }
            default -> {}
        }
    }

    boolean hasExited() {
        return exited;
    }

    /** Takes a pause or a safepoint, which shows a JVM at work. */
    void sawStop() {
        exited = false;
    }
}
