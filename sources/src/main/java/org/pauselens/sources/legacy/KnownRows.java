package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Lines;
import org.pauselens.sources.text.Outline;
import org.pauselens.sources.text.WorkerSummary;

/** The G1 rows that have been parsed, by their place in a pause. */
final class KnownRows {
    /** Longer than any row but those that list each worker's value. */
    private static final int LONGEST_ROW_BYTES = 256;

    /** A power of two. */
    private static final int PLACES = 64;

    private final Place[] places = new Place[PLACES];

    /** By place, the row that was found there last, and its outline. The extra place stays empty. */
    private final @Nullable KnownRow[] latestRows = new KnownRow[PLACES + 1];

    private final @Nullable Outline[] latestOutlines = new Outline[PLACES + 1];
    private int place;

    /** How many lines from this place on have been seen to be the latest rows. */
    private int linesAhead;

    private static final class Place {
        final Variants<KnownRow> variants = new Variants<>();

        @Nullable
        PhaseRow latest;

        /** A table is built faster from the very rows of the last one. */
        PhaseRow shared(PhaseRow row) {
            PhaseRow same = latest != null && latest.equals(row) ? latest : row;
            latest = same;
            return same;
        }
    }

    KnownRows() {
        for (int i = 0; i < PLACES; i++) {
            places[i] = new Place();
        }
    }

    /** Learns that the next row is the first of a pause. */
    void rewind() {
        place = 0;
    }

    /** Moves on to the next place. */
    void advance() {
        place = (place + 1) & (PLACES - 1);
    }

    /** The row of this place whose outline the next line has. */
    @Nullable
    KnownRow find(Lines lines) {
        linesAhead = Outline.countLines(lines, latestOutlines, place);
        if (linesAhead > 0) {
            return latestRows[place];
        }
        KnownRow row = places[place].variants.find(lines, lines.start());
        if (row != null) {
            latestRows[place] = row;
            latestOutlines[place] = row.outline;
        }
        return row;
    }

    /** Moves on and does as {@link #find}, once the lines have stepped over the row that was found last. */
    @Nullable
    KnownRow findNext(Lines lines) {
        advance();
        return --linesAhead > 0 ? latestRows[place] : find(lines);
    }

    /** Learns the row that was just read, which has one time at an index and names so many workers, or 0. */
    void learnTime(ByteCursor cursor, G1Heading heading, PhaseRow row, int timeStart, int workers) {
        Figure time = isWorthKnowing(cursor, heading, row)
                ? Figure.at(cursor, heading.start(), timeStart, ByteCursor.NANOS_PER_MILLI)
                : null;
        if (time != null) {
            Outline outline = new Outline(cursor, heading.start(), cursor.end());
            time.openIn(outline);
            places[place].variants.add(new KnownRow(outline, places[place].shared(row), heading, time, workers));
        }
    }

    /** Learns the row that was just read, whose figures begin at an index. */
    void learnFigures(ByteCursor cursor, G1Heading heading, PhaseRow row, int figuresStart, WorkerFigures figures) {
        int start = heading.start();
        WorkerSummary.Places summary = isWorthKnowing(cursor, heading, row) ? figures.places(cursor, start) : null;
        if (summary != null) {
            Outline outline = new Outline(cursor, start, cursor.end()).open(figuresStart - start, cursor.end() - start);
            places[place].variants.add(new KnownRow(outline, places[place].shared(row), heading, summary));
        }
    }

    /** Whether the row is indented as deep as it lies, and nothing but spaces follows it. */
    private static boolean isWorthKnowing(ByteCursor cursor, G1Heading heading, PhaseRow row) {
        int end = cursor.position();
        cursor.skipSpaces();
        boolean fillsLine = cursor.atEnd();
        cursor.moveTo(end);
        return fillsLine && heading.level() == row.depth() + 1 && cursor.end() - heading.start() <= LONGEST_ROW_BYTES;
    }
}
