package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunState;

/** Reads safepoints: one line each from JDK 13, and before that a line for the operation and one for the times. */
public final class SafepointLines {
    public static final Token SAFEPOINT = Token.of("Safepoint \"");
    public static final Token STOPPED = Token.of("Total time for which application threads were stopped: ");
    public static final Token REACHING = Token.of("Reaching safepoint: ");

    private static final Token TOTAL = Token.of("Total: ");
    private static final Token NANOS = Token.of(" ns");
    private static final Token ENTERING = Token.of("Entering safepoint region: ");
    private static final Token STOPPING = Token.of("Stopping threads took: ");
    private static final Token SECONDS = Token.of(" seconds");

    private final RunState run;
    private @Nullable String operation;

    public SafepointLines(RunState run) {
        this.run = run;
    }

    /** Whether the line gives the times of a safepoint. The cursor stays. */
    public static boolean isAtTimes(ByteCursor cursor) {
        return cursor.startsWith(SAFEPOINT) || cursor.startsWith(STOPPED);
    }

    /** Reads the line if it names the next safepoint's operation. */
    public boolean readOperation(ByteCursor cursor) {
        if (!cursor.take(ENTERING)) {
            return false;
        }
        operation = run.names.name(cursor, cursor.position(), cursor.end());
        return true;
    }

    public void readTimes(ByteCursor cursor, Line line) {
        long stopped;
        long reaching;
        if (cursor.take(SAFEPOINT)) {
            operation = run.names.name(cursor, cursor.position(), Math.max(cursor.position(), cursor.indexOf('"')));
            reaching = cursor.skipPast(REACHING) ? value(cursor, 1, NANOS) : NONE;
            stopped = cursor.skipPast(TOTAL) ? value(cursor, 1, NANOS) : NONE;
        } else {
            cursor.take(STOPPED);
            stopped = value(cursor, ByteCursor.NANOS_PER_SECOND, SECONDS);
            reaching = cursor.skipPast(STOPPING) ? value(cursor, ByteCursor.NANOS_PER_SECOND, SECONDS) : NONE;
        }
        if (stopped == NONE) {
            run.output.warn(line, "cannot read this safepoint");
        } else {
            send(stopped, reaching);
        }
        operation = null;
    }

    private static long value(ByteCursor cursor, long unit, Token unitName) {
        long value = cursor.decimal(unit);
        return cursor.take(unitName) ? value : NONE;
    }

    private void send(long stoppedNanos, long reachingNanos) {
        Safepoint.Builder safepoint = Safepoint.builder(stoppedNanos);
        if (reachingNanos != NONE) {
            safepoint.reachingNanos(reachingNanos);
        }
        Timestamp start = run.clock.startOf(stoppedNanos);
        if (start != null) {
            safepoint.start(start);
        }
        if (operation != null) {
            learnFrom(operation);
            safepoint.operation(operation);
        }
        run.events.send(safepoint.build());
    }

    private void learnFrom(String name) {
        if (name.startsWith("G1")) {
            run.facts.collectorEvident(Names.Collector.G1);
        } else if (name.startsWith("Parallel")) {
            run.facts.collectorEvident(Names.Collector.PARALLEL);
        } else if (name.startsWith("Serial")) {
            run.facts.collectorEvident(Names.Collector.SERIAL);
        } else if (name.startsWith("Shenandoah")) {
            run.facts.collectorEvident(Names.Collector.SHENANDOAH);
        } else if (name.startsWith("ZMark") || name.startsWith("XMark")) {
            run.facts.collectorEvident(Names.Collector.ZGC);
        }
    }
}
