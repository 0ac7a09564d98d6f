package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.Token;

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
    private static final int PLACES = 64;
    private static final Token MILLIS = Token.of(" ms");
    private static final Token WORKERS = Token.of(", GC Workers: ");

    private final NameTable names;
    private final WorkerFigures figures = new WorkerFigures();
    private final PhaseOutline outline = new PhaseOutline();
    private final @Nullable G1Row[] rows = new G1Row[PLACES];
    private int place;
    private boolean reading;
    private boolean indented;
    private boolean inOther;

    /** The workers of the parallel part being read, and the most of any. */
    private int workers;

    private int mostWorkers;

    /** A row whose workers' values have been read, and whose summary should be on the next line. */
    private @Nullable G1Row unfinished;

    private int unfinishedIndent;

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
    }

    boolean isReading() {
        return reading;
    }

    void finish(PauseRecord record) {
        if (reading) {
            unfinished = null;
            record.size += outline.size();
            record.g1Phases = outline.finish();
            record.workers = mostWorkers;
            reading = false;
        }
    }

    /** Steps over a row if one begins at the bracket that comes next. */
    boolean readRow(ByteCursor cursor, int indent) {
        if (indent < INDENT && indented) {
            return false;
        }
        G1Row row = rows[place];
        if (row == null) {
            row = new G1Row();
            rows[place] = row;
        }
        int start = cursor.position();
        if (!row.readTitle(cursor, names) || (indent < INDENT && !fitsUnindented(row)) || !readFigures(cursor, row)) {
            cursor.moveTo(start);
            return false;
        }
        place = (place + 1) % PLACES;
        indented |= indent >= INDENT;
        if (row.phase != null || row.item != null) {
            unfinished = null;
            add(row, indent);
        } else {
            unfinished = figures.isClosed() ? null : row;
            unfinishedIndent = indent;
        }
        return true;
    }

    /** Where a log's indentation has been stripped, the first row must be one that no application would write. */
    private boolean fitsUnindented(G1Row row) {
        return outline.size() > 0 || row.name.equals("Parallel Time") || row.name.equals("Root Region Scan Waiting");
    }

    private boolean readFigures(ByteCursor cursor, G1Row row) {
        if ((row.phase != null || row.item != null) && row.parentsWorkers == workers) {
            cursor.moveTo(cursor.end());
            return true;
        }
        row.phase = null;
        row.item = null;
        row.parentsWorkers = workers;
        int start = cursor.position();
        long nanos = row.inMillis ? ByteCursor.NONE : figures.figure(cursor);
        if (nanos != ByteCursor.NONE && cursor.take(MILLIS)) {
            int count = cursor.peek() == ',' && cursor.take(WORKERS) ? cursor.count() : 0;
            if (!cursor.take(']')) {
                return false;
            }
            row.workers = count <= Limits.WORKERS ? count : 0;
            row.phase = Phase.serial(row.name, nanos);
        } else {
            cursor.moveTo(start);
            unfinished = null;
            if (!figures.read(cursor, row.inMillis)) {
                return false;
            } else if (figures.isClosed()) {
                takeFigures(row);
            }
        }
        if (!cursor.atEnd()) { // What follows the row must be read each time.
            row.parentsWorkers = -1;
        }
        return true;
    }

    /** Steps over the second line of a row, if that is due and comes next. */
    boolean readSummary(ByteCursor cursor) {
        G1Row row = unfinished;
        if (row == null || !figures.readSummary(cursor)) {
            return false;
        }
        takeFigures(row);
        add(row, unfinishedIndent);
        row.parentsWorkers = -1; // Its first line does not tell its summary.
        unfinished = null;
        return true;
    }

    private void takeFigures(G1Row row) {
        WorkerValues each = figures.toWorkerValues(workers);
        if (each == null) {
            return;
        }
        row.workers = each.workers();
        if (figures.isTime()) {
            row.phase = row.parallelPhase(each);
        } else {
            row.item = inOther && figures.isSingle() ? WorkItem.of(row.name, each.sum()) : WorkItem.of(row.name, each);
        }
    }

    /** Without indentation, the form and order of the rows still give their main levels. */
    private void add(G1Row row, int indent) {
        int level = indent / INDENT;
        if (row.item != null) {
            outline.add(level > 0 ? level : 3, row.item);
        } else if (row.phase != null) {
            boolean isSerial = row.phase.workers().isEmpty();
            if (level == 0) {
                level = !isSerial || inOther || row.name.endsWith(" Other") ? 2 : 1;
            }
            workers = isSerial && row.workers > 0 ? row.workers : workers;
            mostWorkers = Math.max(mostWorkers, row.workers);
            inOther |= row.isOther && level == 1;
            outline.add(level, row.phase);
        }
    }
}
