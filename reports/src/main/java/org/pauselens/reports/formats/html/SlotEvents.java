package org.pauselens.reports.formats.html;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.Timeline;

/** The events of a summary that 1.0 saved. It has slots alone, so each entry stands at the start of its slot. */
record SlotEvents(Timeline timeline) implements EventList {
    @Override
    public Timestamp start() {
        return timeline.origin();
    }

    @Override
    public long durationNanos() {
        return timeline.slots().stream()
                        .mapToLong(Timeline.Slot::offsetNanos)
                        .max()
                        .orElse(0)
                + timeline.slotNanos();
    }

    @Override
    public Stream<Entry> entries(Track track) {
        return timeline.slots().stream().flatMap(slot -> entryOf(slot, track).stream());
    }

    private Optional<Entry> entryOf(Timeline.Slot slot, Track track) {
        Timestamp start = timeline.origin().plusNanos(slot.offsetNanos());
        return switch (track) {
            case PAUSES ->
                slot.maxPauseKind()
                        .map(kind -> new SlotEntry(
                                start,
                                slot.maxPauseNanos().orElse(0),
                                slot.pauses(),
                                slot.pausedNanos(),
                                kind,
                                Optional.empty()));
            case STALLS ->
                slot.maxStallNanos().stream()
                        .boxed()
                        .findFirst()
                        .map(nanos ->
                                new SlotEntry(start, nanos, 1, nanos, ThreadDelay.ALLOCATION_STALL, Optional.empty()));
            case HEAP_SIZES ->
                slot.heap().map(heap -> new SlotEntry(start, 0, 1, 0, "Extremes of the slot", Optional.of(heap)));
            default -> Optional.empty();
        };
    }

    @Override
    public long slotNanos(Track track) {
        return timeline.slotNanos();
    }

    /** There are few slots. */
    @Override
    public EventList thinnedTo(int mostEntries) {
        return this;
    }

    private record SlotEntry(
            Timestamp start, long durationNanos, long count, long totalNanos, String kind, Optional<Occupancy> heap)
            implements Entry {
        @Override
        public OptionalLong id() {
            return OptionalLong.empty();
        }

        @Override
        public Optional<String> cause() {
            return Optional.empty();
        }

        @Override
        public Optional<String> marks() {
            return Optional.empty();
        }

        @Override
        public boolean endsCollection() {
            return false;
        }

        @Override
        public OptionalLong oldAfterBytes() {
            return OptionalLong.empty();
        }

        @Override
        public Map<String, Long> largestPhases() {
            return Map.of();
        }
    }
}
