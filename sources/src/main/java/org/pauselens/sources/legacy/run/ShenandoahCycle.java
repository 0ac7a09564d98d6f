package org.pauselens.sources.legacy.run;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.legacy.g1.IndentedPhases;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.PacingReport;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.ShenandoahTrigger;
import org.pauselens.sources.text.Token;

/**
 * The events of one Shenandoah cycle. They are held until it ends, because the phases of its pauses are only in a table
 * that follows it:
 *
 * <pre>
 * Pause Init Mark (N)       442 us
 *   Scan Roots              394 us, parallelism: 1.62x
 *     S: Thread Roots        90 us, workers (us):  40, ---,  50,
 * </pre>
 */
public final class ShenandoahCycle {
    public static final Token TABLE_START = Token.of("All times are wall-clock times");

    private static final Token MICROS = Token.of(" us");
    private static final Token WORKERS = Token.of(", workers (us):");
    private static final Token NO_PART = Token.of("---");

    private static final long NANOS_PER_MICRO = 1000;
    private static final int MOST_HELD = 256;

    private final RunOutput output;
    private final NameTable names;
    private final PacingReport pacing;
    private final List<Event> held = new ArrayList<>();
    private final IndentedPhases rows = new IndentedPhases();
    private boolean inTable;

    /** Which held event the rows being read belong to, or -1. */
    private int owner = -1;

    /** Why the next collection begins, and why this one did. */
    private @Nullable String nextCause;

    private @Nullable String cause;
    private boolean begun;
    private boolean marked;
    private boolean finishedInAPause;
    private @Nullable Timestamp start;
    private @Nullable Timestamp end;
    private @Nullable Timestamp lastEnd;

    ShenandoahCycle(RunOutput output, NameTable names) {
        this.output = output;
        this.names = names;
        // The report has no timestamp, and follows its cycle at once.
        pacing = new PacingReport(
                names, delay -> output.event((lastEnd == null ? delay : delay.start(lastEnd)).build()));
    }

    void add(Event event) {
        if (inTable || beginsAnother(event)) {
            end();
        }
        held.add(event);
        if (!begun && (event instanceof Pause || event instanceof ConcurrentPhase)) {
            begun = true;
            cause = nextCause;
            nextCause = null;
        }
        if (event instanceof Pause pause) {
            if (pause.isFull() && pause.cause().isEmpty() && cause != null) {
                held.set(held.size() - 1, pause.toBuilder().cause(cause).build());
            }
            marked |= pause.kind().startsWith("Init");
            finishedInAPause = pause.isFull() || pause.kind().equals(Names.Kind.DEGENERATED);
            cover(event, pause.durationNanos());
        } else if (event instanceof ConcurrentPhase phase && !phase.name().equals("Concurrent uncommit")) {
            cover(event, phase.durationNanos().orElse(0));
        }
        if (held.size() > MOST_HELD) {
            deliver();
        }
    }

    private boolean beginsAnother(Event event) {
        if (event instanceof Pause pause) {
            return finishedInAPause || pause.isFull() || (marked && pause.kind().equals("Init Mark"));
        }
        return event instanceof ConcurrentPhase phase && phase.name().equals("Concurrent reset");
    }

    private void cover(Event event, long durationNanos) {
        event.start().ifPresent(time -> {
            start = start == null ? time : start;
            end = time.plusNanos(durationNanos);
            lastEnd = end;
        });
    }

    /** Reads why a collection is about to begin.  */
    public void readTrigger(ByteCursor cursor) {
        nextCause = ShenandoahTrigger.cause(cursor);
    }

    boolean isInTable() {
        return inTable;
    }

    public void beginTable() {
        inTable = true;
    }

    /** Whether the line is one of the table's; if so it has been read. */
    public boolean readLine(ByteCursor cursor, int indent) {
        if (inTable && cursor.startsWith(PacingReport.HEADING)) {
            end();
        }
        if (pacing.read(cursor)) {
            return true;
        }
        if (!inTable) {
            return false;
        }
        int nameStart = cursor.position();
        int unit = cursor.indexOf(MICROS);
        int number = unit;
        while (number > nameStart && ByteCursor.isDigit(cursor.at(number - 1))) {
            number--;
        }
        int nameEnd = number;
        while (nameEnd > nameStart && cursor.at(nameEnd - 1) == ' ') {
            nameEnd--;
        }
        int after = cursor.at(unit + MICROS.length());
        if (number == unit || nameEnd == number || (after >= 0 && after != ',') || cursor.indexOf('[') >= 0) {
            return false;
        }
        cursor.moveTo(number);
        readRow(cursor, names.name(cursor, nameStart, nameEnd), indent);
        return true;
    }

    private void readRow(ByteCursor cursor, String name, int indent) {
        long nanos = cursor.decimal(NANOS_PER_MICRO);
        if (indent == 0) {
            attachPhases();
            for (int i = 0; i < held.size(); i++) { // (G) is the whole safepoint, and (N) the pause within it.
                if (held.get(i) instanceof Pause pause && isRowOf(pause, name)) {
                    owner = i;
                }
            }
        } else if (owner >= 0 && nanos >= 0 && !name.endsWith("<total>")) {
            List<OptionalLong> slots = cursor.take(MICROS) && cursor.take(WORKERS) ? slots(cursor) : List.of();
            boolean parallel = slots.stream().anyMatch(OptionalLong::isPresent);
            rows.add(indent, parallel ? Phase.parallel(name, WorkerValues.of(slots)) : Phase.serial(name, nanos));
        }
    }

    private static boolean isRowOf(Pause pause, String name) {
        return name.equals("Pause " + pause.kind() + (pause.isFull() ? " GC (N)" : " (N)"));
    }

    private static List<OptionalLong> slots(ByteCursor cursor) {
        List<OptionalLong> slots = new ArrayList<>();
        do {
            cursor.skipSpaces();
            long nanos = cursor.decimal(NANOS_PER_MICRO);
            if (nanos < 0 && !cursor.take(NO_PART)) {
                break;
            }
            slots.add(nanos < 0 ? OptionalLong.empty() : OptionalLong.of(nanos));
        } while (cursor.take(',') && slots.size() < ParserLimits.WORKERS);
        return slots;
    }

    private void attachPhases() {
        PhaseTable phases = rows.finish();
        if (owner >= 0 && held.get(owner) instanceof Pause pause) {
            held.set(owner, pause.toBuilder().phaseTable(phases).build());
        }
        owner = -1;
    }

    /** Delivers what is held, without waiting for the table. */
    void deliver() {
        attachPhases();
        for (Event event : held) {
            output.event(event);
        }
        held.clear();
    }

    void end() {
        deliver();
        if (marked) {
            ConcurrentPhase.Builder cycle =
                    ConcurrentPhase.builder(ConcurrentWork.CYCLE).isCycle(true);
            if (start != null && end != null) {
                cycle.start(start).durationNanos(Math.max(0, end.nanos() - start.nanos()));
            }
            output.event((cause == null ? cycle : cycle.cause(cause)).build());
        }
        inTable = false;
        begun = false;
        marked = false;
        finishedInAPause = false;
        start = null;
        end = null;
    }
}
