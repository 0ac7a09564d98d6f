package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.phases.PhaseTree;
import org.pauselens.sources.unified.run.RunState;
import org.pauselens.sources.unified.run.UnfinishedPause;
import org.pauselens.sources.unified.run.UnifiedAgeRows;

/** Reads the unindented lines between the opening and the closing of a pause. They are known by their form alone. */
public final class DetailLines {
    private static final Token USING = Token.of("Using ");
    private static final Token OF = Token.of(" of ");
    private static final Token FOR_MARKING = Token.of(" for marking");
    private static final Token CONCURRENT = Token.of("oncurrent ");
    private static final Token MILLIS = Token.of("ms");
    private static final Token TASK = Token.of(" task (");
    private static final Token PHASE = Token.of("Phase ");
    private static final Token COLLECT = Token.of("Collect gen: ");
    private static final Token PRECLEAN = Token.of("Preclean ");
    private static final Token PRE_COMPACT = Token.of("Pre Compact");
    private static final Token TO_SPACE = Token.of("To-space exhausted");
    private static final Token PROMOTION_FAILED = Token.of("Promotion failed");
    private static final Token MODE_FAILURE = Token.of("Concurrent mode failure");
    private static final Token MODE_INTERRUPTED = Token.of("Concurrent mode interrupted");
    private static final Token UPGRADING = Token.of("upgrading to Full GC");
    /** No JVM writes this, but the sink {@code hotspot} does. */
    private static final Token SWEPT = Token.of("Swept the whole heap");

    private static final int LONGEST_LABEL = 20;
    private static final int LONGEST_PHASE_NAME = 80;

    private final RunState run;

    public DetailLines(RunState run) {
        this.run = run;
    }

    /** The mark that the line puts on its pause, or null. The cursor stays. */
    public static @Nullable String mark(ByteCursor cursor) {
        int length = cursor.end() - cursor.position();
        if (cursor.startsWith(TO_SPACE)) {
            return Names.Mark.EVACUATION_FAILURE;
        } else if (length == PROMOTION_FAILED.length() && cursor.startsWith(PROMOTION_FAILED)) {
            return Names.Mark.PROMOTION_FAILED;
        } else if (cursor.startsWith(MODE_FAILURE)) {
            return Names.Mark.CONCURRENT_MODE_FAILURE;
        } else if (cursor.startsWith(MODE_INTERRUPTED)) {
            return Names.Mark.CONCURRENT_MODE_INTERRUPTED;
        }
        if (cursor.startsWith(SWEPT)) {
            return Names.Mark.INCLUDES_SWEEP;
        }
        return cursor.endsWith(UPGRADING) ? Names.Mark.UPGRADED_TO_FULL : null;
    }

    public void read(ByteCursor cursor, UnfinishedPause unfinished) {
        if (UnifiedAgeRows.isAtLine(cursor)) {
            unfinished.ages.read(cursor);
        } else if (cursor.take(USING)) {
            readWorkers(cursor, unfinished);
        } else if (cursor.endsWith(MILLIS)) {
            readClosingPhase(cursor, unfinished.tree);
        } else if (!readSpace(cursor, unfinished) && isPhaseName(cursor)) {
            unfinished.tree.noteStart(cursor.hash(cursor.position(), cursor.end()));
        }
    }

    /** {@code Using 4 workers of 8 for evacuation}, or Shenandoah's {@code Using 4 of 8 workers for final marking}. */
    private static void readWorkers(ByteCursor cursor, UnfinishedPause unfinished) {
        int workers = cursor.count();
        if (cursor.contains(OF) && !cursor.endsWith(FOR_MARKING) && !cursor.contains(CONCURRENT)) {
            unfinished.workers = Math.max(unfinished.workers, workers);
        }
    }

    private boolean readSpace(ByteCursor cursor, UnfinishedPause unfinished) {
        int start = cursor.position();
        int colon = cursor.indexOf(':');
        if (colon < 0 || colon - start > LONGEST_LABEL || !ByteCursor.isDigit(cursor.at(colon + 2))) {
            return false;
        }
        cursor.moveTo(colon + 2);
        unfinished.spaces.read(run.names.name(cursor, start, colon), cursor, run.facts);
        return true;
    }

    /** {@code Name 1.234ms}. HotSpot's phase timers all print three decimals. */
    private void readClosingPhase(ByteCursor cursor, PhaseTree tree) {
        int start = cursor.position();
        cursor.endAt(cursor.end() - MILLIS.length());
        cursor.trimEnd();
        int space = cursor.lastIndexOf(' ');
        if (space < 0 || ByteCursor.isDigit(cursor.at(Math.max(space, cursor.end() - 4)))) {
            return;
        }
        cursor.moveTo(space + 1);
        long nanos = cursor.decimal(ByteCursor.NANOS_PER_MILLI);
        if (nanos == NONE || !cursor.atEnd()) {
            return;
        }
        cursor.moveTo(start);
        cursor.endAt(space);
        cursor.trimEnd();
        int task = cursor.indexOf(TASK);
        if (task >= 0) {
            int worker = task + TASK.length();
            tree.addThreadTime(
                    run.names.name(cursor, start, worker - 2), run.names.name(cursor, worker, cursor.end()), nanos);
        } else if (isPhaseName(cursor) && !cursor.startsWith(PRECLEAN) && !cursor.startsWith(PRE_COMPACT)) {
            // Those two are timed under a pause's id, but before it begins.
            tree.close(run.names.name(cursor, start, cursor.end()), cursor.hash(start, cursor.end()), nanos);
        }
    }

    private static boolean isPhaseName(ByteCursor cursor) {
        return Character.isUpperCase(cursor.peek())
                && cursor.end() - cursor.position() <= LONGEST_PHASE_NAME
                && cursor.indexOfEither(',', '=') < 0
                && (cursor.indexOf(':') < 0 || cursor.startsWith(PHASE) || cursor.startsWith(COLLECT));
    }
}
