package org.pauselens.sources.legacy.g1;

import static org.pauselens.sources.legacy.g1.G1Heading.INDENT;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.legacy.model.PauseRecord;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.ParserLimits;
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
public final class G1Rows {
    private static final Token SIZES = Token.of("[Eden: ");
    private static final Token MIN = Token.of("Min:");
    private static final Token MAX = Token.of("Max:");
    private static final Token TIME_END = Token.of(" ms]");
    private static final Token MILLIS = Token.of(" ms");
    private static final Token WORKERS = Token.of(", GC Workers: ");

    /** Keeps time linear in a line of many brackets. */
    private static final int LOOK_AHEAD_BYTES = 256;

    private final NameTable names;
    private final WorkerFigures figures = new WorkerFigures();
    private final IndentedPhases phases = new IndentedPhases();

    private boolean reading;
    private boolean indented;
    private boolean inOther;

    /** The workers of the parallel part being read, and the most of any. */
    private int workers;

    private int mostWorkers;

    /** A row whose workers' values have been read, and whose summary should be on the next line. */
    private @Nullable G1Heading unfinished;

    /** Whether a row of this pause could not be read. */
    private boolean lostRow;

    public G1Rows(NameTable names) {
        this.names = names;
    }

    public void begin() {

        reading = true;
        indented = false;
        inOther = false;
        workers = 0;
        mostWorkers = 0;
        lostRow = false;
    }

    public boolean isReading() {
        return reading;
    }

    public void finish(PauseRecord record) {
        if (reading) {
            dropUnfinished();
            record.lostRow = lostRow;
            record.size += phases.size();
            record.g1Phases = phases.finish();
            record.workers = mostWorkers;
            reading = false;
        }
    }

    /** Steps over a row if one begins at the bracket that comes next. */
    public boolean readRow(ByteCursor cursor, int indent) {
        if ((indent < INDENT && indented) || cursor.startsWith(SIZES)) {
            return false;
        }
        int start = cursor.position();
        G1Heading heading = G1Heading.read(cursor, indent, names);
        if (heading == null
                || (indent < INDENT && !fitsUnindented(heading))
                || !(readTime(cursor, heading) || readFigures(cursor, heading))) {
            cursor.moveTo(start);
            if (isDamagedRow(cursor, heading, indent)) {
                lose(indent / INDENT);
            }
            return false;
        }

        indented |= indent >= INDENT;
        return true;
    }

    /** Whether a bracket that could not be read has what marks a row, or is indented as one and is cut short. */
    private static boolean isDamagedRow(ByteCursor cursor, @Nullable G1Heading heading, int indent) {
        int end = cursor.end();
        cursor.endAt(Math.min(end, cursor.position() + LOOK_AHEAD_BYTES));
        boolean hasFigures = (heading != null && heading.inMillis()) || cursor.contains(MIN) || cursor.contains(MAX);
        boolean isPlaced =
                indent > 0 && indent % INDENT == 0 && Character.isUpperCase(cursor.at(cursor.position() + 1));
        boolean isDamaged =
                hasFigures || (isPlaced && (cursor.indexOf(']') < 0 || (heading != null && cursor.endsWith(TIME_END))));
        cursor.endAt(end);
        return isDamaged;
    }

    /** Leaves out a row at a level, or at an unknown one if that is 0, and with it the rows inside it. */
    private void lose(int level) {
        lostRow = true;
        if (level > 0) {
            phases.skipInside(level);
        }
    }

    /** Where a log's indentation has been stripped, the first row must be one that no application would write. */
    private boolean fitsUnindented(G1Heading heading) {
        return phases.size() > 0
                || heading.name().equals("Parallel Time")
                || heading.name().equals("Root Region Scan Waiting");
    }

    private boolean readTime(ByteCursor cursor, G1Heading heading) {
        int start = cursor.position();
        cursor.skipSpaces();

        long nanos = heading.inMillis() ? ByteCursor.NONE : cursor.signedDecimal(ByteCursor.NANOS_PER_MILLI);
        boolean isTime = nanos != ByteCursor.NONE && cursor.take(MILLIS);
        int count = isTime && cursor.take(WORKERS) ? cursor.count() : 0;
        if (!isTime || !cursor.take(']')) {
            cursor.moveTo(start);
            return false;
        }
        dropUnfinished();
        if (count > 0 && count <= ParserLimits.WORKERS) {
            workers = count;
            mostWorkers = Math.max(mostWorkers, count);
        }
        int depth = heading.level() > 0
                ? heading.level()
                : inOther || heading.name().endsWith(" Other") ? 2 : 1;
        inOther |= heading.beginsOther(depth);
        phases.add(depth, Phase.serial(heading.name(), nanos));
        return true;
    }

    private boolean readFigures(ByteCursor cursor, G1Heading heading) {
        dropUnfinished();
        if (!figures.read(cursor, heading.inMillis())) {
            return false;
        }
        if (figures.isClosed()) {
            addFigures(heading);
        } else {
            unfinished = heading;
        }
        return true;
    }

    private void dropUnfinished() {
        if (unfinished != null) {
            lose(unfinished.level());
            unfinished = null;
        }
    }

    /** Steps over the second line of a row, if that is due and comes next. */
    public boolean readSummary(ByteCursor cursor) {
        G1Heading heading = unfinished;
        if (heading == null || !figures.readSummary(cursor)) {
            return false;
        }
        addFigures(heading);
        unfinished = null;
        return true;
    }

    /** Without indentation, the form and order of the rows still give their main levels. */
    private void addFigures(G1Heading heading) {
        int level = heading.level();
        WorkerValues each = figures.toWorkerValues(workers);
        if (each == null) {
            lose(level);
        } else if (figures.isTime()) {
            mostWorkers = Math.max(mostWorkers, each.workers());
            phases.add(level > 0 ? level : 2, heading.parallelPhase(each));
        } else {
            phases.add(
                    level > 0 ? level : 3,
                    inOther && figures.isSingle()
                            ? WorkItem.of(heading.name(), each.sum())
                            : WorkItem.of(heading.name(), each));
        }
    }
}
