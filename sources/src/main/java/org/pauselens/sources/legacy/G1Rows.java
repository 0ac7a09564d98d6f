package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Outline;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.text.WorkerSummary;

/**
 * The rows that follow the duration of a G1 pause, one to a line and nested by indentation:
 *
 * <pre>
 *    [Parallel Time: 5.0 ms, GC Workers: 2]
 *       [Update RS (ms): Min: 0.5, Avg: 0.7, Max: 0.9, Diff: 0.4, Sum: 1.4]
 *          [Processed Buffers: 3 5
 *           Min: 3, Avg: 4.0, Max: 5, Diff: 2, Sum: 8]
 * </pre>
 */
final class G1Rows {
    private static final int INDENT = 3;
    private static final Token SIZES = Token.of("[Eden: ");
    private static final Token MIN = Token.of("Min:");
    private static final Token MAX = Token.of("Max:");
    private static final Token TIME_END = Token.of(" ms]");
    private static final Token MILLIS = Token.of(" ms");
    private static final Token WORKERS = Token.of(", GC Workers: ");

    /** Rows are remembered by their place in the pause and their length. Both numbers are powers of two. */
    private static final int PLACES = 64;

    private static final int LENGTHS = 8;

    /** Longer than any row but those that list each worker's value. */
    private static final int LONGEST_ROW_BYTES = 256;

    private final NameTable names;
    private final WorkerFigures figures = new WorkerFigures();
    private final PhaseOutline outline = new PhaseOutline();
    private final @Nullable KnownRow[] known = new KnownRow[PLACES * LENGTHS];
    private int place;
    private boolean reading;
    private boolean indented;
    private boolean inOther;

    /** The workers of the parallel part being read, and the most of any. */
    private int workers;

    private int mostWorkers;

    /** A row whose workers' values have been read, and whose summary should be on the next line. */
    private @Nullable G1Title unfinished;

    private int unfinishedLevel;

    /** Whether a row of this pause could not be read. */
    private boolean lostRow;

    G1Rows(NameTable names) {
        this.names = names;
    }

    void begin() {
        place = 0;
        reading = true;
        indented = false;
        inOther = false;
        workers = 0;
        mostWorkers = 0;
        lostRow = false;
    }

    boolean isReading() {
        return reading;
    }

    void finish(PauseRecord record) {
        if (reading) {
            dropUnfinished();
            record.lostRow = lostRow;
            record.size += outline.size();
            record.g1Phases = outline.finish();
            record.workers = mostWorkers;
            reading = false;
        }
    }

    /** Reads the line if it has the outline of a row that stood in this place before. */
    boolean readKnown(Line line) {
        KnownRow row = reading && unfinished == null ? known[slot(line.end() - line.start())] : null;
        if (row == null) {
            return false;
        } else if (row.isItem) {
            WorkItem item = row.item(line, workers);
            if (item == null) {
                return false;
            }
            outline.add(row.level, item);
        } else {
            Phase phase = row.phase(line, workers);
            if (phase == null) {
                return false;
            }
            outline.add(row.level, phase);
            if (row.workers > 0) {
                noteWorkers(row.workers);
            }
            inOther |= row.beginsOther;
        }
        place++;
        indented = true;
        return true;
    }

    private int slot(int lineLength) {
        return (place & (PLACES - 1)) * LENGTHS + (lineLength & (LENGTHS - 1));
    }

    /** Steps over a row if one begins at the bracket that comes next. */
    boolean readRow(ByteCursor cursor, int indent) {
        if ((indent < INDENT && indented) || cursor.startsWith(SIZES)) {
            return false;
        }
        int start = cursor.position();
        G1Title title = G1Title.read(cursor, names);
        if (title == null
                || (indent < INDENT && !fitsUnindented(title))
                || !(readTime(cursor, title, start - indent, indent / INDENT)
                        || readFigures(cursor, title, start - indent, indent / INDENT))) {
            cursor.moveTo(start);
            lostRow |= indent >= INDENT && ((title != null && title.inMillis()) || looksLikeRow(cursor));
            return false;
        }
        place++;
        indented |= indent >= INDENT;
        return true;
    }

    private static boolean looksLikeRow(ByteCursor cursor) {
        int end = cursor.end();
        cursor.endAt(Math.min(end, cursor.position() + LONGEST_ROW_BYTES));
        boolean hasFigures = cursor.contains(MIN) || cursor.contains(MAX) || cursor.endsWith(TIME_END);
        cursor.endAt(end);
        return hasFigures;
    }

    /** Where a log's indentation has been stripped, the first row must be one that no application would write. */
    private boolean fitsUnindented(G1Title title) {
        return outline.size() > 0
                || title.name().equals("Parallel Time")
                || title.name().equals("Root Region Scan Waiting");
    }

    private boolean readTime(ByteCursor cursor, G1Title title, int rowStart, int level) {
        int start = cursor.position();
        cursor.skipSpaces();
        int timeStart = cursor.position();
        long nanos = title.inMillis() ? ByteCursor.NONE : cursor.signedDecimal(ByteCursor.NANOS_PER_MILLI);
        boolean isTime = nanos != ByteCursor.NONE && cursor.take(MILLIS);
        int count = isTime && cursor.take(WORKERS) ? cursor.count() : 0;
        if (!isTime || !cursor.take(']')) {
            cursor.moveTo(start);
            return false;
        }
        dropUnfinished();
        int named = count <= Limits.WORKERS ? count : 0;
        if (named > 0) {
            noteWorkers(named);
        }
        int depth = level > 0 ? level : inOther || title.name().endsWith(" Other") ? 2 : 1;
        inOther |= title.beginsOther(depth);
        outline.add(depth, Phase.serial(title.name(), nanos));
        Figure time = isWorthKnowing(cursor, rowStart, level)
                ? Figure.at(cursor, rowStart, timeStart, ByteCursor.NANOS_PER_MILLI)
                : null;
        if (time != null) {
            Outline text = new Outline(cursor, rowStart, cursor.end());
            time.openIn(text);
            known[slot(text.length())] = new KnownRow(text, title, level, time, named);
        }
        return true;
    }

    private void noteWorkers(int count) {
        workers = count;
        mostWorkers = Math.max(mostWorkers, count);
    }

    private boolean readFigures(ByteCursor cursor, G1Title title, int rowStart, int level) {
        int start = cursor.position();
        dropUnfinished();
        if (!figures.read(cursor, title.inMillis())) {
            return false;
        }
        if (!figures.isClosed()) {
            unfinished = title;
            unfinishedLevel = level;
            return true;
        }
        addFigures(title, level);
        WorkerSummary.Places places = isWorthKnowing(cursor, rowStart, level) ? figures.places(cursor, rowStart) : null;
        if (places != null) {
            Outline text = new Outline(cursor, rowStart, cursor.end()).open(start - rowStart, cursor.end() - rowStart);
            known[slot(text.length())] = new KnownRow(text, title, level, places, !figures.isTime());
        }
        return true;
    }

    /** Whether the row that was just read is indented, and nothing but spaces follows. */
    private static boolean isWorthKnowing(ByteCursor cursor, int rowStart, int level) {
        int end = cursor.position();
        cursor.skipSpaces();
        boolean fillsLine = cursor.atEnd();
        cursor.moveTo(end);
        return fillsLine && level > 0 && cursor.end() - rowStart <= LONGEST_ROW_BYTES;
    }

    private void dropUnfinished() {
        lostRow |= unfinished != null;
        unfinished = null;
    }

    /** Steps over the second line of a row, if that is due and comes next. */
    boolean readSummary(ByteCursor cursor) {
        G1Title title = unfinished;
        if (title == null || !figures.readSummary(cursor)) {
            return false;
        }
        addFigures(title, unfinishedLevel);
        unfinished = null;
        return true;
    }

    /** Without indentation, the form and order of the rows still give their main levels. */
    private void addFigures(G1Title title, int level) {
        WorkerValues each = figures.toWorkerValues(workers);
        if (each == null) {
            lostRow = true;
        } else if (figures.isTime()) {
            mostWorkers = Math.max(mostWorkers, each.workers());
            outline.add(level > 0 ? level : 2, title.parallelPhase(each));
        } else {
            outline.add(
                    level > 0 ? level : 3,
                    inOther && figures.isSingle()
                            ? WorkItem.of(title.name(), each.sum())
                            : WorkItem.of(title.name(), each));
        }
    }
}
