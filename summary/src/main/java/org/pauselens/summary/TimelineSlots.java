package org.pauselens.summary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Timeline;

/** A run over time, in a fixed number of slots. When the run outgrows them, neighbours join and the width doubles. */
final class TimelineSlots {
    private static final int SLOTS = 2_048;
    private static final long FIRST_WIDTH_NANOS = 1_000_000;

    private final Timestamp origin;
    private final @Nullable Slot[] slots = new Slot[SLOTS];
    private long widthNanos = FIRST_WIDTH_NANOS;

    TimelineSlots(Timestamp origin) {
        this.origin = origin;
    }

    void addPause(long atNanos, Pause pause) {
        Slot slot = slotAt(atNanos);
        slot.addPauses(1, pause.durationNanos(), pause.durationNanos(), pause.kind());
        slot.addHeap(pause.heap().orElse(null));
        if (pause.ages().isPresent()) {
            slot.addAges(pause.ages().get().bytesByAge().orElse(List.of()));
        }
    }

    void addHeap(long atNanos, Occupancy heap) {
        slotAt(atNanos).addHeap(heap);
    }

    void addStall(long atNanos, long durationNanos) {
        Slot slot = slotAt(atNanos);
        slot.maxStallNanos = Math.max(slot.maxStallNanos, durationNanos);
    }

    private Slot slotAt(long atNanos) {
        long offsetNanos = Math.max(0, atNanos - origin.nanos());
        while (offsetNanos / widthNanos >= SLOTS) {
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

    Timeline view() {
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
        private @Nullable Occupancy heap;
        private long[] maxBytesByAge = {};

        void addPauses(long count, long totalNanos, long maxNanos, @Nullable String kind) {
            pauses += count;
            pausedNanos += totalNanos;
            if (maxNanos > maxPauseNanos) {
                maxPauseNanos = maxNanos;
                maxPauseKind = kind;
            }
        }

        void addHeap(@Nullable Occupancy more) {
            if (heap == null || more == null) {
                heap = heap == null ? more : heap;
                return;
            }
            long before = Math.max(heap.beforeBytes(), more.beforeBytes());
            long after = Math.min(heap.afterBytes(), more.afterBytes());
            long capacity = Math.max(
                    heap.capacityBytes().orElse(-1), more.capacityBytes().orElse(-1));
            heap = capacity < 0 ? Occupancy.of(before, after) : Occupancy.of(before, after, capacity);
        }

        void addAges(List<Long> bytesByAge) {
            for (int age = Math.min(bytesByAge.size(), Cohorts.AGES) - 1; age >= 0; age--) {
                addAge(age, bytesByAge.get(age));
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
            addHeap(other.heap);
            for (int age = other.maxBytesByAge.length - 1; age >= 0; age--) {
                addAge(age, other.maxBytesByAge[age]);
            }
        }

        Timeline.Slot view(long offsetNanos) {
            Long[] ages = new Long[maxBytesByAge.length];
            for (int age = 0; age < ages.length; age++) {
                ages[age] = maxBytesByAge[age];
            }
            return new TimelineView.SlotView(
                    offsetNanos,
                    pauses,
                    pausedNanos,
                    maxPauseNanos < 0 ? OptionalLong.empty() : OptionalLong.of(maxPauseNanos),
                    Optional.ofNullable(maxPauseKind),
                    maxStallNanos < 0 ? OptionalLong.empty() : OptionalLong.of(maxStallNanos),
                    Optional.ofNullable(heap),
                    List.of(ages));
        }
    }
}
