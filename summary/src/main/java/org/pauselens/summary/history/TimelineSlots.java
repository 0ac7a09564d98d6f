package org.pauselens.summary.history;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Timeline;

/** A run over time, in a fixed number of slots. When the run outgrows them, neighbours join and the width doubles. */
public final class TimelineSlots {
    private static final int SLOT_BITS = 11;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final long FIRST_WIDTH_NANOS = 1_000_000;

    private final Timestamp origin;
    private final @Nullable Slot[] slots = new Slot[SLOTS];
    private long widthNanos = FIRST_WIDTH_NANOS;

    public TimelineSlots(Timestamp origin) {
        this.origin = origin;
    }

    public void addPause(long atNanos, Pause pause) {
        Slot slot = slotAt(atNanos);
        slot.addPauses(1, pause.durationNanos(), pause.durationNanos(), pause.kind());
        pause.heap().ifPresent(slot::addHeap);
        pause.ages().ifPresent(slot::addAges);
    }

    public void addHeap(long atNanos, Occupancy heap) {
        slotAt(atNanos).addHeap(heap);
    }

    public void addStall(long atNanos, long durationNanos) {
        Slot slot = slotAt(atNanos);
        slot.maxStallNanos = Math.max(slot.maxStallNanos, durationNanos);
    }

    private Slot slotAt(long atNanos) {
        long offsetNanos = Math.max(0, atNanos - origin.nanos());
        while (offsetNanos >>> SLOT_BITS >= widthNanos) {
            widen();
        }
        int index = (int) (offsetNanos / widthNanos);
        Slot slot = slots[index];
        if (slot == null) {
            slot = new Slot();
            slots[index] = slot;
        }
        return slot;
    }

    private void widen() {
        for (int i = 0; i < SLOTS / 2; i++) {
            Slot first = slots[2 * i];
            Slot second = slots[2 * i + 1];
            if (first != null && second != null) {
                first.join(second);
            }
            slots[i] = first == null ? second : first;
        }
        Arrays.fill(slots, SLOTS / 2, SLOTS, null);
        widthNanos *= 2;
    }

    public Timeline view() {
        List<Timeline.Slot> views = new ArrayList<>();
        for (int i = 0; i < SLOTS; i++) {
            Slot slot = slots[i];
            if (slot != null) {
                views.add(slot.view(i * widthNanos));
            }
        }
        return new TimelineView(origin, widthNanos, List.copyOf(views));
    }

    private static final class Slot {
        private long pauses;
        private long pausedNanos;
        private long maxPauseNanos = -1;
        private @Nullable String maxPauseKind;
        private long maxStallNanos = -1;
        private long maxBeforeBytes = -1;
        private long minAfterBytes = Long.MAX_VALUE;
        private long maxCapacityBytes = -1;
        private long[] maxBytesByAge = {};

        void addPauses(long count, long totalNanos, long maxNanos, @Nullable String kind) {
            pauses += count;
            pausedNanos += totalNanos;
            if (maxNanos > maxPauseNanos) {
                maxPauseNanos = maxNanos;
                maxPauseKind = kind;
            }
        }

        void addHeap(Occupancy heap) {
            addHeap(heap.beforeBytes(), heap.afterBytes(), heap.capacityBytes().orElse(-1));
        }

        private void addHeap(long beforeBytes, long afterBytes, long capacityBytes) {
            maxBeforeBytes = Math.max(maxBeforeBytes, beforeBytes);
            minAfterBytes = Math.min(minAfterBytes, afterBytes);
            maxCapacityBytes = Math.max(maxCapacityBytes, capacityBytes);
        }

        private Optional<Occupancy> heap() {
            if (maxBeforeBytes < 0) {
                return Optional.empty();
            }
            return Optional.of(
                    maxCapacityBytes < 0
                            ? Occupancy.of(maxBeforeBytes, minAfterBytes)
                            : Occupancy.of(maxBeforeBytes, minAfterBytes, maxCapacityBytes));
        }

        void addAges(Ages ages) {
            for (int age = Math.min(ages.tableSize(), CohortTracker.AGES) - 1; age >= 0; age--) {
                addAge(age, ages.bytesAt(age));
            }
        }

        private void addAge(int age, long bytes) {
            if (age >= maxBytesByAge.length) {
                maxBytesByAge = Arrays.copyOf(maxBytesByAge, age + 1);
            }
            maxBytesByAge[age] = Math.max(maxBytesByAge[age], bytes);
        }

        void join(Slot other) {
            addPauses(other.pauses, other.pausedNanos, other.maxPauseNanos, other.maxPauseKind);
            maxStallNanos = Math.max(maxStallNanos, other.maxStallNanos);
            addHeap(other.maxBeforeBytes, other.minAfterBytes, other.maxCapacityBytes);
            for (int age = other.maxBytesByAge.length - 1; age >= 0; age--) {
                addAge(age, other.maxBytesByAge[age]);
            }
        }

        Timeline.Slot view(long offsetNanos) {
            return new TimelineView.SlotView(
                    offsetNanos,
                    pauses,
                    pausedNanos,
                    maxPauseNanos < 0 ? OptionalLong.empty() : OptionalLong.of(maxPauseNanos),
                    Optional.ofNullable(maxPauseKind),
                    maxStallNanos < 0 ? OptionalLong.empty() : OptionalLong.of(maxStallNanos),
                    heap(),
                    Arrays.stream(maxBytesByAge).boxed().toList());
        }
    }
}
