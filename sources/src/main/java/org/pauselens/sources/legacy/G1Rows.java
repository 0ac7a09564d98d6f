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
    private static final Token IN_MILLIS = Token.of(" (ms)");
    private static final Token MILLIS = Token.of(" ms");
    private static final Token WORKERS = Token.of(", GC Workers: ");

    private final NameTable names;
    private final WorkerRow values = new WorkerRow();
    private final PhaseOutline outline = new PhaseOutline();
    private boolean reading;
    private boolean indented;
    private boolean inOther;

    /** The workers of the parallel part being read, and the most of any. */
    private int workers;

    private int mostWorkers;

    /** A row whose workers' values have been read, and whose summary should be on the next line. */
    private @Nullable String unfinished;

    private int unfinishedLevel;

    G1Rows(NameTable names) {
        this.names = names;
    }

    void begin() {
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
            addUnfinished();
            record.g1Phases = outline.finish();
            record.workers = mostWorkers;
            reading = false;
        }
    }

    /** Steps over a row if one begins at the bracket that comes next. */
    boolean readRow(ByteCursor cursor, int indent) {
        int start = cursor.position();
        if (indent >= INDENT || !indented) {
            cursor.skip(1);
            int nameStart = cursor.position();
            int colon = cursor.indexOfEither(':', '[');
            if (colon > nameStart && cursor.at(colon) == ':' && readValues(cursor, nameStart, colon, indent)) {
                indented |= indent >= INDENT;
                return true;
            }
        }
        cursor.moveTo(start);
        return false;
    }

    private boolean readValues(ByteCursor cursor, int nameStart, int colon, int indent) {
        cursor.moveTo(Math.max(nameStart, colon - IN_MILLIS.length()));
        boolean inMillis = cursor.startsWith(IN_MILLIS);
        int nameEnd = inMillis ? cursor.position() : cursor.at(colon - 1) == ' ' ? colon - 1 : colon;
        cursor.moveTo(colon + 1);
        if (cursor.skipSpaces() == 0) {
            return false;
        }
        int valuesStart = cursor.position();
        long nanos = inMillis ? ByteCursor.NONE : cursor.signedDecimal(ByteCursor.NANOS_PER_MILLI);
        if (nanos != ByteCursor.NONE && cursor.take(MILLIS)) {
            return readSerial(cursor, names.name(cursor, nameStart, nameEnd), nanos, indent);
        }
        cursor.moveTo(valuesStart);
        if (!WorkerRow.isNext(cursor) || (indent < INDENT && outline.isEmpty())) {
            return false;
        }
        addUnfinished();
        if (!values.read(cursor, inMillis)) {
            return false;
        }
        unfinished = names.name(cursor, nameStart, nameEnd);
        unfinishedLevel = indent >= INDENT ? indent / INDENT : inMillis ? 2 : 3;
        if (values.isClosed()) {
            addUnfinished();
        }
        return true;
    }

    private boolean readSerial(ByteCursor cursor, String name, long nanos, int indent) {
        long count = cursor.take(WORKERS) ? cursor.integer() : ByteCursor.NONE;
        if (!cursor.take(']') || (indent < INDENT && outline.isEmpty() && !beginsTheRows(name))) {
            return false;
        }
        addUnfinished();
        if (count > 0 && count <= Limits.WORKERS) {
            workers = (int) count;
            mostWorkers = Math.max(mostWorkers, workers);
        }
        // Where the indentation has been stripped, the order of the rows still gives the two main levels.
        int level = indent >= INDENT ? indent / INDENT : inOther || name.endsWith(" Other") ? 2 : 1;
        inOther |= level == 1 && name.equals("Other");
        outline.add(level, Phase.serial(name, nanos));
        return true;
    }

    private static boolean beginsTheRows(String name) {
        return name.equals("Parallel Time") || name.equals("Root Region Scan Waiting");
    }

    /** Steps over the second line of a row, if that is due and comes next. */
    boolean readSummary(ByteCursor cursor) {
        if (unfinished == null || !values.readSummary(cursor)) {
            return false;
        }
        addUnfinished();
        return true;
    }

    private void addUnfinished() {
        String name = unfinished;
        if (name == null) {
            return;
        }
        unfinished = null;
        if (inOther && !values.isTime() && values.single().isPresent()) {
            outline.add(unfinishedLevel, WorkItem.of(name, values.single().getAsLong()));
            return;
        }
        WorkerValues each = values.toWorkerValues(workers);
        if (each == null) {
            return;
        }
        mostWorkers = Math.max(mostWorkers, each.workers());
        if (!values.isTime()) {
            outline.add(unfinishedLevel, WorkItem.of(name, each));
        } else if (name.startsWith("GC Worker Start") || name.startsWith("GC Worker End")) {
            outline.add(unfinishedLevel, Phase.timestamps(name, each));
        } else if (name.equals("GC Worker Total") || name.equals("GC Worker Times") || name.equals("GC Worker")) {
            outline.add(unfinishedLevel, Phase.parallel(name, each).notCountingTowardParent());
        } else {
            outline.add(unfinishedLevel, Phase.parallel(name, each));
        }
    }
}
