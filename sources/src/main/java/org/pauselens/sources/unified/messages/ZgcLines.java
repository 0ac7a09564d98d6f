package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunState;
import org.pauselens.sources.unified.run.UnifiedAgeRows;
import org.pauselens.sources.unified.syntax.MessageTitle;
import org.pauselens.sources.unified.syntax.TitledLine;

/** Reads ZGC's cycles, with what its tables say of each, and its stalls. */
public final class ZgcLines {
    public static final Token STATISTICS = Token.of("=== Garbage Collection Statistics ");

    private static final Token STALL = Token.of("Allocation Stall (");
    private static final Token RELOCATION_STALL = Token.of("Relocation Stall (");
    private static final Token WHOLE = Token.of("Garbage Collection (");
    private static final Token MAJOR = Token.of("Major Collection (");
    private static final Token MINOR = Token.of("Minor Collection (");
    private static final Token ABORTED = Token.of(" Aborted");
    private static final Token RECLAIMED = Token.of("Reclaimed:");
    private static final Token CAPACITY = Token.of("Capacity:");
    private static final Token MAX_CAPACITY = Token.of("Max Capacity: ");
    private static final Token THRESHOLD = Token.of("Using tenuring threshold: ");
    private static final Token EDEN = Token.of("Eden  ");
    private static final Token SURVIVOR = Token.of("Survivor ");
    private static final Token YOUNG_GENERATION = Token.of("Young Generation");
    private static final int RELOCATE_END_COLUMN = 4;
    private static final int MOST_CYCLES_AT_ONCE = 4;

    private final RunState run;
    private final TitledLine figures = new TitledLine();
    private final Map<Long, Cycle> cycles = new LinkedHashMap<>();
    private UnifiedAgeRows ages = new UnifiedAgeRows();
    private int threshold = -1;
    private long maxHeapBytes;

    private static final class Cycle {
        @Nullable
        Timestamp start;

        long reclaimedBytes = NONE;
        long capacityBytes = NONE;
    }

    public ZgcLines(RunState run) {
        this.run = run;
    }

    /** Reads {@code Allocation Stall (main) 2.228ms} or a relocation stall, if the line is one. A thread can have any name. */
    public boolean readStall(ByteCursor cursor, Line line) {
        boolean isAllocation = cursor.take(STALL);
        if (!isAllocation && !cursor.take(RELOCATION_STALL)) {
            return false;
        }
        int close = cursor.lastIndexOf(')');
        int open = cursor.position();
        cursor.moveTo(Math.max(open, close + 1));
        if (close >= 0 && cursor.atEnd()) { // The start of a stall, at debug level.
            return true;
        }
        cursor.skipSpaces();
        long nanos = TitledLine.duration(cursor);
        if (close < 0 || nanos == NONE) {
            run.output.warn(line, "cannot read this " + (isAllocation ? "allocation" : "relocation") + " stall");
            return true;
        }
        run.facts.collectorEvident(Names.Collector.ZGC);
        String thread = run.names.name(cursor, open, close);
        Timestamp start = run.clock.startOf(nanos);
        if (isAllocation) {
            AllocationStall.Builder stall = AllocationStall.builder(nanos).thread(thread);
            run.events.send((start == null ? stall : stall.start(start)).build());
        } else {
            ThreadDelay.Builder stall =
                    ThreadDelay.builder(ThreadDelay.RELOCATION_STALL, nanos).thread(thread);
            run.events.send((start == null ? stall : stall.start(start)).build());
        }
        return true;
    }

    /** Reads the line if it opens or closes a cycle. */
    public boolean readCycle(ByteCursor cursor, Line line, long id) {
        boolean whole = cursor.startsWith(WHOLE);
        boolean minor = cursor.startsWith(MINOR);
        if (!whole && !minor && !cursor.startsWith(MAJOR)) {
            return false;
        }
        run.facts.collectorEvident(Names.Collector.ZGC);
        run.facts.generational(!whole);
        if (cursor.endsWith(ABORTED)) {
            cycles.remove(id);
        } else if (!figures.read(cursor)) {
            run.output.warn(line, "cannot read this cycle");
        } else if (figures.heap == null) {
            cycle(id).start = run.clock.now();
        } else {
            send(run.titles.of(cursor, figures.titleStart, figures.titleEnd, null), id, figures.heap, minor);
        }
        return true;
    }

    private void send(MessageTitle title, long id, Occupancy heap, boolean minor) {
        Cycle cycle = cycle(id);
        cycles.remove(id);
        ConcurrentPhase.Builder event = ConcurrentPhase.builder(title.name())
                .id(id)
                .isCycle(true)
                .youngOnly(minor)
                .heap(heap);
        if (cycle.capacityBytes != NONE) {
            event.heap(Occupancy.of(heap.beforeBytes(), heap.afterBytes(), cycle.capacityBytes));
        }
        if (cycle.reclaimedBytes != NONE) {
            event.reclaimedBytes(cycle.reclaimedBytes);
        }
        Timestamp end = run.clock.now();
        long nanos = figures.durationNanos;
        if (nanos == NONE && cycle.start != null && end != null) {
            nanos = Math.max(0, end.nanos() - cycle.start.nanos());
        }
        if (nanos != NONE) {
            event.durationNanos(nanos);
        }
        Timestamp start = run.clock.startOf(Math.max(0, nanos));
        if (start != null) {
            event.start(start);
        }
        String cause = title.cause();
        run.events.send((cause == null ? event : event.cause(cause)).build());
        run.events.flush();
    }

    /** Reads a row of the tables that follow a cycle. */
    public void readRow(ByteCursor cursor, long id) {
        cursor.skipSpaces();
        if (cursor.take(RECLAIMED)) {
            long bytes = atRelocateEnd(cursor);
            if (bytes != NONE) { // A major collection has a table for each generation.
                Cycle cycle = cycle(id);
                cycle.reclaimedBytes = Math.max(0, Math.max(0, cycle.reclaimedBytes) + bytes);
            }
        } else if (cursor.take(CAPACITY)) {
            cycle(id).capacityBytes = atRelocateEnd(cursor);
        } else if (cursor.take(MAX_CAPACITY)) {
            long bytes = cursor.size();
            if (bytes > 0 && bytes != maxHeapBytes) {
                maxHeapBytes = bytes;
                run.facts.describe().maxHeapBytes(bytes);
            }
        } else {
            readAges(cursor);
        }
    }

    /** The table has what was live in the pages of each age, which is one older now, unless it was promoted. */
    private void readAges(ByteCursor cursor) {
        if (cursor.take(THRESHOLD)) {
            ages = new UnifiedAgeRows();
            threshold = cursor.count();
            ages.threshold(threshold, -1);
        } else if (cursor.take(EDEN) || cursor.take(SURVIVOR)) {
            int age = Math.max(0, cursor.countBefore(' '));
            cursor.skipSpaces();
            long liveBytes = cursor.size();
            if (age < threshold) {
                ages.row(age + 1, liveBytes);
            }
        } else if (cursor.startsWith(YOUNG_GENERATION) && threshold >= 0) {
            Pause pause = run.events.lastPause();
            Ages table = ages.finish(true);
            if (table != null && pause != null && pause.kind().equals("Relocate Start (Young)")) {
                run.events.replaceLastPause(pause.toBuilder().ages(table).build());
            }
            threshold = -1;
        }
    }

    /** Whether an age table is still to come for the pause that waits. */
    public boolean hasMoreToSay() {
        return threshold >= 0;
    }

    /** Each column is a dash, or a size and a percentage. */
    private static long atRelocateEnd(ByteCursor cursor) {
        long bytes = NONE;
        for (int column = 0; column < RELOCATE_END_COLUMN; column++) {
            cursor.skipSpaces();
            bytes = cursor.size();
            if (bytes == NONE ? !cursor.take('-') : !cursor.skipPast(')')) {
                return NONE;
            }
        }
        return bytes;
    }

    private Cycle cycle(long id) {
        Cycle cycle = cycles.get(id);
        if (cycle == null) {
            if (cycles.size() == MOST_CYCLES_AT_ONCE) {
                cycles.remove(cycles.keySet().iterator().next());
            }
            cycle = new Cycle();
            cycles.put(id, cycle);
        }
        return cycle;
    }
}
