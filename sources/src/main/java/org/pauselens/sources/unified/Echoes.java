package org.pauselens.sources.unified;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.Line;

/**
 * Finds the repeats in a log that has each line twice, as when a JVM logs to standard output and standard error and both
 * go to one file. Other lines may rightly be alike, so only the repeat of a line that never is shows such a log.
 */
final class Echoes {
    private byte @Nullable [] awaited;
    private boolean found;

    /** Whether the line repeats the one before it. */
    boolean isEcho(Line line) {
        byte[] last = awaited;
        if (last != null && Arrays.equals(last, 0, last.length, line.bytes(), line.start(), line.end())) {
            found = true;
            awaited = null;
            return true;
        }
        awaited = null;
        if (found) {
            awaitEchoOf(line);
        }
        return false;
    }

    /** Whether the next line must be shown to {@link #isEcho}. */
    boolean isListening() {
        return found || awaited != null;
    }

    /** Notes a line that no JVM writes twice in a row. */
    void awaitEchoOf(Line line) {
        awaited = Arrays.copyOfRange(line.bytes(), line.start(), line.end());
    }
}
