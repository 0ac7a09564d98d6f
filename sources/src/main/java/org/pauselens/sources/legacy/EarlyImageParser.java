package org.pauselens.sources.legacy;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.GapFinder;
import org.pauselens.sources.text.ImageTerms;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.Token;

/**
 * Reads the log of a native image up to GraalVM 23.0. A pause is one line in brackets, much as in a legacy log, or with
 * {@code -XX:+VerboseGC} a record of several lines, or both.
 */
public final class EarlyImageParser implements LineParser {
    private static final Token MSEC = Token.of(" msec: ");
    private static final Token INCREMENTAL = Token.of("Incremental GC (");
    private static final Token FULL = Token.of("Full GC (");
    private static final Token[] OWN_CAUSES = {
        Token.of("CollectOnAllocation"), Token.of("java.lang.System.gc()"), Token.of("Hinted")
    };
    private static final Token ARROW = Token.of("->");
    private static final Token COMMA = Token.of(", ");
    private static final Token SECONDS = Token.of(" secs]");
    private static final Token BEFORE = Token.of(" GC: before ");
    private static final Token AFTER = Token.of(" GC: after ");
    private static final Token EPOCH = Token.of("epoch: ");
    private static final Token CAUSE = Token.of("cause: ");
    private static final Token COMPLETE = Token.of("type: complete");
    private static final Token TYPE = Token.of("type: ");
    private static final Token TIME = Token.of("collection time: ");
    private static final Token NANOSECONDS = Token.of(" nanoSeconds");
    private static final Token TIMER = Token.of("collection: ");
    private static final String UNREADABLE = "cannot read this pause, which is left out of the figures";

    private final RunOutput output;
    private final ByteCursor cursor = new ByteCursor();
    private GapFinder gaps;
    /** The verbose record that has begun, with all but its duration. */
    private Pause.@Nullable Builder record;

    private long recordLineNumber;
    private String recordInput = "";
    private boolean hasKind;
    private long latestNanos = NONE;
    private long latestEpoch = NONE;

    public EarlyImageParser(RunOutput output) {
        this.output = output;
        gaps = new GapFinder(output, output::event);
        ImageTerms.describe(output.describe());
    }

    /** Whether a line that only a native image writes begins at the cursor, which stays. */
    public static boolean isAtOwnLine(ByteCursor cursor) {
        if (cursor.peek() != '[') {
            return false;
        }
        int start = cursor.position();
        cursor.skip(1);
        cursor.take('[');
        boolean found = cursor.integer() == NONE
                ? cursor.startsWith(INCREMENTAL) || (cursor.take(FULL) && cursor.startsWithAny(OWN_CAUSES))
                : cursor.startsWith(BEFORE) || cursor.startsWith(AFTER) || (cursor.take(MSEC) && isAtKind(cursor));
        cursor.moveTo(start);
        return found;
    }

    private static boolean isAtKind(ByteCursor cursor) {
        return cursor.startsWith(INCREMENTAL) || cursor.startsWith(FULL);
    }

    @Override
    public void accept(Line line) {
        cursor.reset(line).skipSpaces();
        if (!cursor.take('[')) {
            readDuration(line);
            return;
        }
        cursor.take('[');
        long number = cursor.integer();
        if (number != NONE && cursor.take(BEFORE)) {
            openRecord(line, number);
        } else if (number != NONE && cursor.take(AFTER)) {
            readKind(line);
        } else if ((number == NONE || cursor.take(MSEC)) && isAtKind(cursor)) {
            readShortLine(line, number);
        } else if (cursor.endsWith(SECONDS)) {
            output.warnOfLostPause(line, UNREADABLE);
        }
    }

    private void readShortLine(Line line, long endMillis) {
        boolean isFull = cursor.take(FULL) || !cursor.take(INCREMENTAL);
        String cause = ImageTerms.takeCause(cursor);
        long beforeBytes = cause == null ? NONE : cursor.size();
        long afterBytes = cursor.take(ARROW) ? cursor.size() : NONE;
        long nanos = cursor.take(COMMA) ? cursor.decimal(ByteCursor.NANOS_PER_SECOND) : NONE;
        if (cause == null || beforeBytes < 0 || afterBytes < 0 || nanos < 0 || !cursor.take(SECONDS)) {
            if (record == null) {
                output.warnOfLostPause(line, UNREADABLE);
            }
        } else if (record != null) {
            record.heap(Occupancy.of(beforeBytes, afterBytes));
        } else {
            Pause.Builder pause =
                    Pause.builder(kind(isFull), nanos).cause(cause).heap(Occupancy.of(beforeBytes, afterBytes));
            if (endMillis >= 0 && endMillis < Long.MAX_VALUE / 2 / ByteCursor.NANOS_PER_MILLI) {
                long endNanos = endMillis * ByteCursor.NANOS_PER_MILLI;
                restartIf(endNanos < latestNanos);
                latestNanos = endNanos;
                pause.start(Timestamp.ofUptime(Math.max(0, endNanos - nanos)));
            }
            output.event(pause.build());
        }
    }

    private static String kind(boolean isFull) {
        return isFull ? Names.Kind.FULL : Names.Kind.YOUNG;
    }

    private void openRecord(Line line, long tickNanos) {
        dropRecord(false);
        long epoch = cursor.skipPast(EPOCH) ? cursor.integer() : NONE;
        restartIf(epoch != NONE && epoch <= latestEpoch);
        latestEpoch = epoch;
        Timestamp start = Timestamp.ofTicks(tickNanos);
        Pause.Builder pause = Pause.builder(Names.Kind.YOUNG, 0).start(start);
        if (epoch != NONE) {
            pause.id(epoch);
            gaps.sawCollection(line, epoch, start, 0);
            gaps.startCounting();
        }
        if (cursor.skipPast(CAUSE)) {
            int end = Math.min(cursor.end(), cursor.position() + ParserLimits.NAME_BYTES);
            pause.cause(ImageTerms.cause(withoutEnding(cursor.text(cursor.position(), end))));
        }
        record = pause;
        recordLineNumber = line.number();
        recordInput = line.inputName();
        hasKind = false;
    }

    /** {@code -XX:+PrintHeapShape} glues the first word of its dump to the line. */
    private static String withoutEnding(String cause) {
        int end = cause.contains("Heap:") ? cause.indexOf("Heap:") : cause.indexOf(']');
        return (end < 0 ? cause : cause.substring(0, end)).strip();
    }

    private void readKind(Line line) {
        if (record == null) {
            output.warnOfLostPause(line.inputName(), line.number(), UNREADABLE, latestEpoch == NONE);
        } else if (cursor.contains(TYPE)) {
            record.kind(kind(cursor.contains(COMPLETE)));
            hasKind = true;
            if (cursor.contains(TIME)) {
                readDuration(line);
            }
        }
    }

    private void readDuration(Line line) {
        if (record == null || !hasKind) {
            return;
        }
        boolean isTimer = cursor.take(TIMER);
        long nanos = isTimer || cursor.skipPast(TIME) ? cursor.integer() : NONE;
        if (nanos >= 0 && (isTimer ? line.terminated() : cursor.startsWith(NANOSECONDS))) {
            Pause pause = record.durationNanos(nanos).build();
            record = null;
            gaps.collectionEnded(latestEpoch, pause.start().orElseThrow().plusNanos(nanos));
            output.event(pause);
        }
    }

    private void dropRecord(boolean isAtEnd) {
        if (record != null) {
            record = null;
            output.warnOfLostPause(
                    recordInput, recordLineNumber, "this pause has no end, and is left out of the figures", isAtEnd);
        }
    }

    private void restartIf(boolean isAnotherProcess) {
        if (isAnotherProcess) {
            end();
            ImageTerms.describe(output.describe());
            gaps = new GapFinder(output, output::event);
            latestNanos = NONE;
        }
    }

    @Override
    public void idle() {}

    @Override
    public void gap(String where) {
        dropRecord(false);
        output.warn("gap: part of the log is missing " + where);
        output.event(Gap.builder().build());
        gaps = new GapFinder(output, output::event);
    }

    @Override
    public void end() {
        dropRecord(true);
        output.endRun();
    }
}
