package org.pauselens.sources.unified.run;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.Token;

/** Collects a pause's age table and tenuring threshold. */
public final class UnifiedAgeRows {
    private static final Token DESIRED = Token.of("Desired survivor size ");
    private static final Token HEADING = Token.of("Age table");
    private static final Token SHENANDOAH_THRESHOLD = Token.of("New tenuring threshold ");
    private static final Token THRESHOLD = Token.of("threshold ");
    private static final Token MAX = Token.of("max ");
    private static final Token ROW = Token.of("- age");
    private static final Token PREVIOUS = Token.of(" prev ");
    private static final Token CURRENT = Token.of(" curr ");

    private final Ages.Builder ages = Ages.builder();
    private int tableSize;
    private boolean any;

    /** Whether the line is about ages. The cursor stays. */
    public static boolean isAtLine(ByteCursor cursor) {
        return cursor.startsWith(ROW)
                || cursor.startsWith(DESIRED)
                || cursor.startsWith(HEADING)
                || cursor.startsWith(SHENANDOAH_THRESHOLD);
    }

    /** Reads the line if it is a row such as {@code - age 3: 800 bytes}. */
    public boolean readRow(ByteCursor cursor) {
        if (!cursor.take(ROW)) {
            return false;
        }
        cursor.skipSpaces();
        int age = cursor.countBefore(':');
        if (cursor.take(PREVIOUS)) { // Shenandoah gives the previous table's figure first.
            cursor.skipPast(CURRENT);
        }
        cursor.skipSpaces();
        long bytes = cursor.integer();
        row(age, cursor.take(' ') ? bytes : NONE);
        return true;
    }

    public void read(ByteCursor cursor) {
        if (readRow(cursor)) {
            return;
        }
        if (cursor.take(HEADING)) {
            ages.bytesByAge(List.of());
            tableSize = 0;
            any = true;
        } else if (cursor.take(DESIRED)) {
            long bytes = cursor.integer();
            if (bytes != NONE) {
                ages.desiredSurvivorBytes(bytes);
            }
        }
        if (cursor.skipPast(THRESHOLD)) {
            int threshold = cursor.count();
            boolean hasMax = cursor.skipPast(MAX);
            cursor.take(THRESHOLD);
            threshold(threshold, hasMax ? cursor.count() : -1);
        }
    }

    /** Takes -1 for what is not known. */
    public void threshold(int threshold, int maxThreshold) {
        if (threshold >= 0) {
            ages.threshold(threshold);
            any = true;
        }
        if (maxThreshold >= 0) {
            ages.maxThreshold(maxThreshold);
        }
    }

    public void row(int age, long bytes) {
        if (age < 0 || age > ParserLimits.AGE || bytes == NONE) {
            return;
        }
        if (age >= tableSize) {
            ages.bytesAt(age, bytes);
            tableSize = age + 1;
        }
        any = true;
    }

    public @Nullable Ages finish(boolean thresholdApplied) {
        return any ? ages.thresholdApplied(thresholdApplied).build() : null;
    }
}
