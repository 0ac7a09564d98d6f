package org.pauselens.summary.events;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.EventList;
import org.pauselens.summary.codec.RunCodec;

/** One event as a row of numbers. Its names are indexes into a list, and what is absent is -1. */
final class EventRow implements EventList.Entry {
    static final int START = 0;
    static final int DURATION = 1;
    static final int COUNT = 2;

    /** The durations of the other events that it stands for. */
    static final int OTHERS_NANOS = 3;

    static final int ID = 4;
    static final int KIND = 5;
    static final int CAUSE = 6;
    static final int MARKS = 7;
    static final int ENDS_COLLECTION = 8;
    static final int OLD_AFTER = 9;
    private static final int BEFORE = 10;
    private static final int AFTER = 11;
    private static final int CAPACITY = 12;
    private static final int IS_UPTIME = 13;

    /** The wall clock less the start, which hardly changes in a run. */
    private static final int CLOCK_LEAD = 14;

    private static final int OFFSET = 15;

    /** How long before its start the first of the events that it stands for began, and after it the last one ended. */
    static final int SLOT_LEAD = 16;

    static final int SLOT_TRAIL = 17;

    /** Pairs of a name and a duration. */
    static final int PHASES = 18;

    static final int MOST_PHASES = 3;
    static final int COLUMNS = PHASES + 2 * MOST_PHASES;
    private static final long NO_DATE = Integer.MIN_VALUE;

    private final long[] cells;
    private final List<String> names;

    EventRow(long[] cells, List<String> names) {
        this.cells = cells;
        this.names = names;
    }

    /** The cells of an event of which only the time is known so far. */
    static long[] cellsAt(Timestamp start, long durationNanos) {
        long[] cells = new long[COLUMNS];
        Arrays.fill(cells, -1);
        cells[START] = start.nanos();
        cells[DURATION] = durationNanos;
        cells[COUNT] = 1;
        cells[OTHERS_NANOS] = 0;
        cells[SLOT_LEAD] = 0;
        cells[SLOT_TRAIL] = 0;
        cells[IS_UPTIME] = start.uptimeNanos().isPresent() ? 1 : 0;
        cells[CLOCK_LEAD] = start.epochNanos().orElse(start.nanos()) - start.nanos();
        cells[OFFSET] = start.epochNanos().isPresent() ? RunCodec.offsetCode(start) : NO_DATE;
        return cells;
    }

    static void putHeap(long[] cells, Occupancy heap) {
        cells[BEFORE] = heap.beforeBytes();
        cells[AFTER] = heap.afterBytes();
        cells[CAPACITY] = heap.capacityBytes().orElse(-1);
    }

    static long firstNanos(long[] cells) {
        return cells[START] - cells[SLOT_LEAD];
    }

    static long endNanos(long[] cells) {
        return cells[START] + cells[DURATION] + cells[SLOT_TRAIL];
    }

    /** When the events that it stands for began to cost. Pacing is reported afterwards. */
    long fromNanos() {
        return firstNanos(cells) - pacingNanos();
    }

    long toNanos() {
        return endNanos(cells) - pacingNanos();
    }

    private long pacingNanos() {
        return names.get((int) cells[KIND]).equals(ThreadDelay.PACING) ? cells[DURATION] : 0;
    }

    @Override
    public Timestamp start() {
        long nanos = cells[START];
        boolean isUptime = cells[IS_UPTIME] == 1;
        if (cells[OFFSET] == NO_DATE) {
            return isUptime ? Timestamp.ofUptime(nanos) : Timestamp.ofTicks(nanos);
        }
        return RunCodec.dated(nanos, isUptime, nanos + cells[CLOCK_LEAD], (int) cells[OFFSET]);
    }

    @Override
    public long durationNanos() {
        return cells[DURATION];
    }

    @Override
    public long count() {
        return cells[COUNT];
    }

    @Override
    public long totalNanos() {
        return cells[DURATION] + cells[OTHERS_NANOS];
    }

    @Override
    public OptionalLong id() {
        return number(ID);
    }

    @Override
    public String kind() {
        return name(KIND).orElse("");
    }

    @Override
    public Optional<String> cause() {
        return name(CAUSE);
    }

    @Override
    public Optional<String> marks() {
        return name(MARKS);
    }

    @Override
    public Optional<Occupancy> heap() {
        if (cells[BEFORE] < 0) {
            return Optional.empty();
        }
        return Optional.of(
                cells[CAPACITY] < 0
                        ? Occupancy.of(cells[BEFORE], cells[AFTER])
                        : Occupancy.of(cells[BEFORE], cells[AFTER], cells[CAPACITY]));
    }

    @Override
    public boolean endsCollection() {
        return cells[ENDS_COLLECTION] == 1;
    }

    @Override
    public OptionalLong oldAfterBytes() {
        return number(OLD_AFTER);
    }

    @Override
    public Map<String, Long> largestPhases() {
        Map<String, Long> phases = new LinkedHashMap<>();
        for (int column = PHASES; column < COLUMNS && cells[column] >= 0; column += 2) {
            phases.merge(name(column).orElseThrow(), cells[column + 1], Long::sum);
        }
        return phases;
    }

    private OptionalLong number(int column) {
        return cells[column] < 0 ? OptionalLong.empty() : OptionalLong.of(cells[column]);
    }

    private Optional<String> name(int column) {
        return cells[column] < 0 ? Optional.empty() : Optional.of(names.get((int) cells[column]));
    }
}
