package org.pauselens.sources.unified.phases;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RememberedBytes;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.text.WorkerSummary;

/**
 * One indented line of a pause's phases, parsed. The next pause nearly always has the same title in the same place, and
 * often the same figures, so a row remembers its bytes and parses only the part that has changed.
 */
final class ParsedRow {
    /** What a row turned out to be. */
    enum Kind {
        /** {@code Name: 1.2ms}, or times as {@code Name Min: ... Workers: 4}. */
        PHASE,
        /** Counts as {@code Name: Min: ... Workers: 4}. */
        WORKER_COUNT,
        /** {@code Name: 12}, or {@code SoftReference Discovered: 2, Dropped: 1}. */
        COUNTS,
        /** {@code SoftReference:}, over its counts. */
        HEADING,
        /** A skipped phase, or a total of its siblings. */
        DROPPED,
        UNREADABLE,
        OTHER
    }

    private static final Token MIN = Token.of("Min:");
    private static final Token SKIPPED = Token.of("skipped");
    private static final Token NUMBERED_PHASE = Token.of("Phase ");
    private static final Token MILLIS = Token.of("ms");
    private static final Token IN_MILLIS = Token.of("(ms)");
    private static final int INDENT_STEP = 2;

    private final RememberedBytes bytes = new RememberedBytes();
    private final WorkerSummary summary;
    private int titleLength = Integer.MAX_VALUE;
    private boolean inMillis;
    private boolean isTotal;
    private boolean countsTowardParent;

    Kind kind = Kind.OTHER;
    int indent;
    String name = "";
    Phase phase = Phase.serial("", 0);
    WorkItem item = WorkItem.of("", 0);
    List<WorkItem> items = List.of();

    ParsedRow(WorkerSummary summary) {
        this.summary = summary;
    }

    /** Reads from the start of the indentation to the end of the line. */
    void read(ByteCursor cursor, NameTable names) {
        int same = bytes.mismatch(cursor);
        if (same >= 0) {
            readChanged(cursor, names, same);
        }
    }

    private void readChanged(ByteCursor cursor, NameTable names, int sameBytes) {
        int start = cursor.position();
        bytes.remember(cursor, start, cursor.end());
        cursor.trimEnd();
        if (sameBytes >= titleLength) {
            cursor.skip(titleLength);
            kind = readFigures(cursor, names);
            if (kind != Kind.OTHER && kind != Kind.UNREADABLE) {
                return;
            }
            cursor.moveTo(start);
        }
        titleLength = Integer.MAX_VALUE;
        kind = readTitle(cursor, names) ? readFigures(cursor, names) : Kind.OTHER;
    }

    private boolean readTitle(ByteCursor cursor, NameTable names) {
        int start = cursor.position();
        int lineEnd = cursor.end();
        indent = cursor.skipSpaces();
        int figures = Character.isLetter(cursor.peek()) ? findFigures(cursor) : -1;
        if (figures <= cursor.position()) {
            return false;
        }
        cursor.endAt(figures);
        cursor.trimEnd();
        cursor.endAt(cursor.at(cursor.end() - 1) == ':' ? cursor.end() - 1 : cursor.end());
        inMillis = cursor.endsWith(IN_MILLIS);
        cursor.endAt(inMillis ? cursor.end() - IN_MILLIS.length() : cursor.end());
        cursor.trimEnd();
        name = names.name(cursor, cursor.position(), cursor.end());
        isTotal = name.equals("Total");
        // The two fixups are the parts of String Dedup Fixup, though they are indented as its siblings.
        countsTowardParent =
                !name.equals("GC Worker Total") && !name.equals("Queue Fixup") && !name.equals("Table Fixup");
        if (name.equals("GC Worker Start") || name.equals("GC Worker End")) {
            indent -= INDENT_STEP; // Indented for their log level, not for a parent.
        }
        titleLength = figures - start;
        cursor.endAt(lineEnd);
        cursor.moveTo(figures);
        return true;
    }

    private static int findFigures(ByteCursor cursor) {
        int min = cursor.indexOf(MIN);
        if (min >= 0) {
            return min;
        }
        if (cursor.startsWith(NUMBERED_PHASE) && cursor.endsWith(MILLIS)) {
            return cursor.lastIndexOf(':') + 1;
        }
        return cursor.endsWith(SKIPPED) ? cursor.end() - SKIPPED.length() : cursor.indexOf(':') + 1;
    }

    private Kind readFigures(ByteCursor cursor, NameTable names) {
        cursor.skipSpaces();
        if (cursor.startsWith(MIN)) {
            return readWorkers(cursor);
        }
        if (cursor.atEnd()) {
            return name.endsWith("Reference") ? Kind.HEADING : Kind.OTHER;
        }
        if (!cursor.endsWith(MILLIS)) {
            return cursor.take(SKIPPED) ? Kind.DROPPED : readCounts(cursor, names);
        }
        long nanos = cursor.signedDecimal(ByteCursor.NANOS_PER_MILLI);
        cursor.skipSpaces();
        if (nanos == NONE || !cursor.take(MILLIS) || !cursor.atEnd()) {
            return Kind.OTHER;
        }
        phase = Phase.serial(name, nanos);
        return phaseOrTotal();
    }

    private Kind readWorkers(ByteCursor cursor) {
        int workers = summary.read(cursor) && cursor.atEnd() ? summary.workers() : 0;
        // The weak tables have no "(ms)": only the decimals tell their times from their counts.
        boolean isTime = inMillis || summary.hasDecimals();
        WorkerValues values = workers == 0 ? null : summary.toValues(workers, isTime);
        if (values == null) {
            return Kind.UNREADABLE;
        }
        if (!isTime) {
            item = WorkItem.of(name, values);
            return Kind.WORKER_COUNT;
        }
        phase = summary.hasSum() ? Phase.parallel(name, values) : Phase.timestamps(name, values);
        phase = countsTowardParent ? phase : phase.notCountingTowardParent();
        return phaseOrTotal();
    }

    private Kind phaseOrTotal() {
        return isTotal ? Kind.DROPPED : Kind.PHASE;
    }

    private Kind readCounts(ByteCursor cursor, NameTable names) {
        List<WorkItem> counts = new ArrayList<>();
        String itemName = name;
        while (counts.size() < ParserLimits.PHASE_DEPTH) {
            long count = cursor.integer();
            if (count == NONE) {
                break;
            }
            counts.add(WorkItem.of(itemName, count));
            if (cursor.atEnd()) {
                items = counts;
                return Kind.COUNTS;
            }
            int colon = cursor.take(',') && cursor.take(' ') ? cursor.indexOf(':') : -1;
            if (colon < 0) {
                break;
            }
            itemName = name.substring(0, name.lastIndexOf(' ') + 1) + names.name(cursor, cursor.position(), colon);
            cursor.moveTo(colon + 1);
            cursor.skipSpaces();
        }
        return Kind.OTHER;
    }
}
