package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.PacingReport;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.phases.PhaseTree;
import org.pauselens.sources.unified.phases.RowStack;
import org.pauselens.sources.unified.phases.WorkerSlots;
import org.pauselens.sources.unified.run.RunState;

/**
 * Reads the table that Shenandoah logs after each collection, the only place that has the phases of its pauses. Its rows
 * have no GC id. Each pause is there twice, as {@code (G)} with the safepoint and as {@code (N)} without it.
 */
public final class ShenandoahTable {
    private static final Token HEADING = Token.of("All times are wall-clock times");

    private static final Token MICROS = Token.of(" us");
    private static final Token NET = Token.of(" (N)");
    private static final Token TOTAL = Token.of("<total>");
    private static final long NANOS_PER_MICRO = 1000;

    private final RunState run;
    private final PacingReport pacing;
    private boolean inTable;

    private boolean everSeen;
    private @Nullable PhaseTree tree;
    private String pauseName = "";
    private long pauseNanos;

    public ShenandoahTable(RunState run) {
        this.run = run;
        pacing = new PacingReport(run.names, delay -> {
            Timestamp now = run.clock.now();
            run.events.send((now == null ? delay : delay.start(now)).build());
        });
    }

    /** Whether this log has such tables, so that it is worth waiting for the next. */
    public boolean isLogged() {
        return everSeen;
    }

    /** Reads the line if it is part of a table; else the cursor stays. */
    public boolean read(ByteCursor cursor) {
        if (cursor.startsWith(HEADING)) {
            inTable = true;
            everSeen = true;
            return true;
        }
        if (cursor.startsWith(PacingReport.HEADING)) {
            end();
        }
        if (pacing.read(cursor)) {
            return true;
        }
        int start = cursor.position();
        if (inTable && readRow(cursor)) {
            return true;
        }
        cursor.moveTo(start);
        return false;
    }

    /** Ends the table, if one is being read. */
    public void end() {
        if (inTable) {
            attach();
            inTable = false;
            run.cycles.noteTable();
        }
    }

    private boolean readRow(ByteCursor cursor) {
        int indent = cursor.skipSpaces();
        int nameStart = cursor.position();
        int lineEnd = cursor.end();
        int unit = cursor.indexOf(MICROS);
        if (unit < 0) {
            return false;
        }
        cursor.endAt(unit);
        int number = cursor.lastIndexOf(' ') + 1;
        cursor.endAt(Math.max(nameStart, number));
        cursor.trimEnd();
        boolean isNet = cursor.endsWith(NET) && cursor.take(PauseLines.PAUSE);
        boolean isTotal = cursor.endsWith(TOTAL);
        int from = cursor.position();
        int to = Math.max(from, isNet ? cursor.end() - NET.length() : cursor.end());
        cursor.endAt(lineEnd);
        cursor.moveTo(Math.max(nameStart, number));
        long nanos = cursor.decimal(NANOS_PER_MICRO);
        if (nanos == NONE || cursor.position() != unit) {
            return false;
        }

        if (indent == 0) {
            attach();
            tree = isNet ? new PhaseTree(new RowStack()) : null;
            pauseName = isNet ? run.names.name(cursor, from, to) : "";
            pauseNanos = nanos;
        } else if (tree != null && !isTotal) {
            tree.open(indent, phase(run.names.name(cursor, from, to), nanos, cursor));
        }
        return true;
    }

    /**
     * A row with a time for each worker gives their sum. The times follow a colon: {@code 90 us, workers (us): 50, 40,}
     * up to JDK 25, and {@code 90 us total, per worker: 50, 40,} after it.
     */
    private static Phase phase(String name, long nanos, ByteCursor cursor) {
        List<OptionalLong> slots = cursor.skipPast(':') ? WorkerSlots.read(cursor, NANOS_PER_MICRO) : List.of();
        for (OptionalLong slot : slots) {
            if (slot.isPresent()) {
                WorkerValues each = WorkerValues.of(slots);
                return Phase.parallel(
                        name,
                        WorkerValues.of(each.workers(), each.min(), each.max(), nanos)
                                .withSlots(slots));
            }
        }
        return Phase.serial(name, nanos);
    }

    /** Gives the phases to the waiting pause of that name; to the one nearest in duration, if there are two. */
    private void attach() {
        if (tree == null) {
            return;
        }
        String kind = pauseName.equals("Full GC") ? Names.Kind.FULL : pauseName.replace("  ", " ");
        List<Event> held = run.events.held();
        int best = -1;
        long leastDifference = Long.MAX_VALUE;
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i) instanceof Pause pause
                    && pause.kind().startsWith(kind)
                    && Math.abs(pause.durationNanos() - pauseNanos) < leastDifference) {
                best = i;
                leastDifference = Math.abs(pause.durationNanos() - pauseNanos);
            }
        }
        PhaseTable phases = tree.finish();
        tree = null;
        if (best >= 0 && !phases.rows().isEmpty()) {
            held.set(
                    best,
                    ((Pause) held.get(best)).toBuilder().phaseTable(phases).build());
        }
    }
}
