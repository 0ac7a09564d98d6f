package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Outline;
import org.pauselens.sources.text.WorkerSummary;

/** The G1 rows that have been parsed, by their place in a pause and their length. A newer one takes an older one's slot. */
final class KnownRows {
    /** Longer than any row but those that list each worker's value. */
    private static final int LONGEST_ROW_BYTES = 256;

    // Both are powers of two.
    private static final int PLACES = 64;
    private static final int LENGTHS = 8;

    private final @Nullable KnownRow[] rows = new KnownRow[PLACES * LENGTHS];
    private int place;

    /** Learns that the next row is the first of a pause. */
    void rewind() {
        place = 0;
    }

    /** Moves on to the next place. */
    void advance() {
        place++;
    }

    /** The one row whose outline a line in this place may have. */
    @Nullable
    KnownRow candidate(int lineLength) {
        return rows[slot(lineLength)];
    }

    private int slot(int lineLength) {
        return (place & (PLACES - 1)) * LENGTHS + (lineLength & (LENGTHS - 1));
    }

    /** Learns the row that was just read, which has one time at an index and names so many workers, or 0. */
    void learnTime(ByteCursor cursor, G1Heading heading, int timeStart, int workers) {
        Figure time = isWorthKnowing(cursor, heading)
                ? Figure.at(cursor, heading.start(), timeStart, ByteCursor.NANOS_PER_MILLI)
                : null;
        if (time != null) {
            Outline outline = new Outline(cursor, heading.start(), cursor.end());
            time.openIn(outline);
            rows[slot(outline.length())] = new KnownRow(outline, heading, time, workers);
        }
    }

    /** Learns the row that was just read, whose figures begin at an index. */
    void learnFigures(ByteCursor cursor, G1Heading heading, int figuresStart, WorkerFigures figures) {
        int start = heading.start();
        WorkerSummary.Places places = isWorthKnowing(cursor, heading) ? figures.places(cursor, start) : null;
        if (places != null) {
            Outline outline = new Outline(cursor, start, cursor.end()).open(figuresStart - start, cursor.end() - start);
            rows[slot(outline.length())] = new KnownRow(outline, heading, places, !figures.isTime());
        }
    }

    /** Whether the row is indented, and nothing but spaces follows it. */
    private static boolean isWorthKnowing(ByteCursor cursor, G1Heading heading) {
        int end = cursor.position();
        cursor.skipSpaces();
        boolean fillsLine = cursor.atEnd();
        cursor.moveTo(end);
        return fillsLine && heading.level() > 0 && cursor.end() - heading.start() <= LONGEST_ROW_BYTES;
    }
}
