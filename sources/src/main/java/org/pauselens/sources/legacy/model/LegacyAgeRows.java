package org.pauselens.sources.legacy.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;

/** What {@code -XX:+PrintTenuringDistribution} writes into one pause. */
public final class LegacyAgeRows {
    public static final Token HEADING = Token.of("Desired survivor size ");
    public static final Token ROW = Token.of("- age ");

    private static final Token THRESHOLD = Token.of(" bytes, new threshold ");
    private static final Token MAX = Token.of(" (max ");
    private static final Token BYTES = Token.of(" bytes");
    private static final Token TOTAL = Token.of(" total");
    private static final int LONGEST_TOTAL_BYTES = ", 999999999999 total".length();

    /** JDK 5 has five bits for an object's age; later ones have four. */
    private static final int OLDEST = 31;

    private Ages.@Nullable Builder ages;
    private boolean hasRows;

    /** Reads what follows {@link #HEADING}. */
    public void readHeading(ByteCursor cursor) {
        long desiredBytes = cursor.integer();
        long threshold = cursor.take(THRESHOLD) ? cursor.integer() : ByteCursor.NONE;
        long max = cursor.take(MAX) ? cursor.integer() : ByteCursor.NONE;

        if ((desiredBytes | threshold | max) >= 0 && Math.max(threshold, max) <= Integer.MAX_VALUE) {
            hasRows = false;
            ages = Ages.builder()
                    .desiredSurvivorBytes(desiredBytes)
                    .threshold((int) threshold)
                    .maxThreshold((int) max);
        }
    }

    /** Reads what follows {@link #ROW}. */
    public void readRow(ByteCursor cursor) {
        cursor.skipSpaces();
        long age = cursor.integer();
        cursor.take(':');
        cursor.skipSpaces();
        long bytes = cursor.integer();
        if (age >= 0 && bytes >= 0 && cursor.take(BYTES)) {
            if (ages != null && age <= OLDEST) {
                ages.bytesAt((int) age, bytes);
                hasRows = true;
            }
            if (cursor.end() - cursor.position() <= LONGEST_TOTAL_BYTES && cursor.endsWith(TOTAL)) {
                cursor.moveTo(cursor.end());
            }
        }
    }

    @Nullable
    Ages toAges(boolean noRowsMeansEmpty) {
        if (ages == null) {
            return null;
        }
        return (noRowsMeansEmpty && !hasRows ? ages.bytesByAge(List.of()) : ages).build();
    }
}
