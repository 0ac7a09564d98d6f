package org.pauselens.summary.events;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.EventList;

/** Collects a run's {@link PackedEvents}. An event without a time is left out. */
public final class EventRecorder {
    private static final int MOST_ROWS = 120_000;
    private static final int MOST_NAMES = 2_000;
    private static final String OTHER_NAME = "(other)";

    private final Map<EventList.Track, PackedRows> tracks = new EnumMap<>(EventList.Track.class);
    private final Map<String, Integer> indexByName = new LinkedHashMap<>();
    private final LargestPhases largestPhases = new LargestPhases();

    public EventRecorder() {
        for (EventList.Track track : EventList.Track.values()) {
            tracks.put(track, new PackedRows());
        }
    }

    public void addPause(Timestamp start, Pause pause, boolean endsCollection) {
        long[] row = row(start, pause.durationNanos(), pause.kind(), pause.cause());
        row[EventRow.ID] = pause.id().orElse(-1);
        row[EventRow.ENDS_COLLECTION] = endsCollection ? 1 : 0;
        if (!pause.marks().isEmpty()) {
            row[EventRow.MARKS] = index(String.join(", ", pause.marks()));
        }
        pause.heap().ifPresent(heap -> EventRow.putHeap(row, heap));
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        row[EventRow.OLD_AFTER] = old == null ? -1 : old.afterBytes();
        PhaseTable table = pause.phaseTable();
        int column = EventRow.PHASES;
        for (int phase : largestPhases.of(table, EventRow.MOST_PHASES)) {
            row[column++] = index(table.rows().get(phase).name());
            row[column++] = table.value(phase);
        }
        add(EventList.Track.PAUSES, row);
    }

    public void addStall(Timestamp start, ThreadDelay stall) {
        if (stall.durationNanos() > 0) {
            add(EventList.Track.STALLS, row(start, stall.durationNanos(), stall.kind(), stall.thread()));
        }
    }

    /** {@code collected} is the heap around a whole cycle, which the input may have given for its last part. */
    public void addConcurrent(Timestamp start, ConcurrentPhase phase, Optional<Occupancy> collected) {
        long nanos = phase.durationNanos().orElse(0);
        phase.heap().ifPresent(heap -> addHeapSize(start.plusNanos(nanos), phase.name(), heap));
        if (phase.isCycle()) {
            long[] row = row(start, nanos, phase.name(), phase.cause());
            row[EventRow.ID] = phase.id().orElse(-1);
            row[EventRow.ENDS_COLLECTION] = 1;
            collected.ifPresent(heap -> EventRow.putHeap(row, heap));
            add(EventList.Track.CYCLES, row);
        }
    }

    public void addHeapSize(Timestamp time, String name, Occupancy heap) {
        long[] row = row(time, 0, name, Optional.empty());
        EventRow.putHeap(row, heap);
        add(EventList.Track.HEAP_SIZES, row);
    }

    public void addGap(Timestamp start, long durationNanos) {
        add(EventList.Track.GAPS, row(start, durationNanos, "Gap", Optional.empty()));
    }

    private long[] row(Timestamp start, long durationNanos, String kind, Optional<String> cause) {
        long[] row = EventRow.cellsAt(start, durationNanos);
        row[EventRow.KIND] = index(kind);
        row[EventRow.CAUSE] = cause.isPresent() ? index(cause.get()) : -1;
        return row;
    }

    private int index(String name) {
        Integer known = indexByName.get(name);
        if (known != null) {
            return known;
        }
        int next = indexByName.size();
        return indexByName.computeIfAbsent(next < MOST_NAMES ? name : OTHER_NAME, unused -> next);
    }

    private void add(EventList.Track track, long[] row) {
        PackedRows rows = requireNonNull(tracks.get(track));
        rows.add(row);
        if (rows.size() > MOST_ROWS) {
            tracks.put(track, rows.thinnedTo(MOST_ROWS / 2));
        }
    }

    /** The events so far, of a run that covers the given time. */
    public PackedEvents view(Timestamp start, long durationNanos) {
        return new PackedEvents(
                start,
                durationNanos,
                List.copyOf(indexByName.keySet()),
                tracks.values().stream().map(PackedRows::copy).toList());
    }
}
