package org.pauselens.tuning.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;

/**
 * A run's work, measured in allocated bytes, for a replay in another heap. It is kept as up to 256 slices of equally many
 * collections, which merge in pairs as the run grows.
 */
public final class WorkTrace implements RunListener {
    private static final int MOST_SLICES = 256;

    private final List<WorkSlice> slices = new ArrayList<>();
    private final YoungSizes youngSizes = new YoungSizes();
    private final PauseTally requested = new PauseTally();
    private final PauseTally mixed = new PauseTally();
    private final PauseTally marking = new PauseTally();
    private long collectionsPerSlice = 1;
    private long markingCycles;
    private long humongousPauses;
    private double humongousBytes;
    private long shortestNanos = Long.MAX_VALUE;
    private long firstAfterBytes = -1;
    private long metaspaceBytes;
    private boolean startsWithJvm;
    private boolean isMarking;
    private double markingAllocatedBytes;
    private @Nullable Pause previous;
    private long previousAfterBytes;

    @Override
    public void onGap(Gap gap) {
        previous = null;
        isMarking = false;
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        isMarking &= !phase.isCycle();
    }

    @Override
    public void onPause(Pause pause) {
        Occupancy heap = pause.heap().orElse(null);
        if (!pause.isYoung() && !pause.isFull()) {
            marking.add(pause);
            markingCycles += pause.kind().equals(Names.Kind.REMARK) ? 1 : 0;
            isMarking |= pause.kind().equals(Names.Kind.INITIAL_MARK);
            previousAfterBytes -= heap == null ? 0 : Math.max(0, heap.beforeBytes() - heap.afterBytes());
        } else if (heap != null && HeapPressure.isCollection(pause)) {
            onCollection(pause, heap);
        }
    }

    private void onCollection(Pause pause, Occupancy heap) {
        WorkSlice slice = openSlice();
        double allocatedBytes = (double) allocatedBefore(pause, heap);
        slice.collections++;
        slice.afterBytes += (double) heap.afterBytes();
        slice.allocatedBytes += allocatedBytes;
        slice.committedBytes += (double) heap.capacityBytes().orElse(0);
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        slice.oldCommittedBytes +=
                old == null ? 0 : (double) old.capacityBytes().orElse(0);
        markingAllocatedBytes += isMarking ? allocatedBytes : 0;
        if (pause.isFull() && !Causes.isHeapPressure(pause)) {
            requested.add(pause);
        } else if (pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
            mixed.add(pause);
        } else if (pause.isYoung() && !HeapPressure.hasFailed(pause)) {
            addPlain(slice, pause, heap, allocatedBytes);
        }
        humongousPauses += Causes.of(pause).equals(Causes.HUMONGOUS) ? 1 : 0;
        isMarking = (isMarking && !pause.isFull()) || pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START);
        Occupancy metaspace = pause.spaces().get(Names.Space.METASPACE);
        metaspaceBytes = Math.max(metaspaceBytes, metaspace == null ? 0 : metaspace.afterBytes());
        if (firstAfterBytes < 0) {
            firstAfterBytes = heap.afterBytes();
            startsWithJvm = pause.id().orElse(-1) == 0;
        }
        previous = pause;
        previousAfterBytes = heap.afterBytes();
    }

    /** The heap's growth since the last collection, or eden's if a sweep has hidden some of that. */
    private long allocatedBefore(Pause pause, Occupancy heap) {
        Occupancy eden = pause.spaces().get(Names.Space.EDEN);
        Occupancy young = pause.spaces().get(Names.Space.YOUNG);
        if (previous == null) {
            return young == null ? Math.max(0, heap.beforeBytes() - heap.afterBytes()) : young.beforeBytes();
        }
        long grownBytes = heap.beforeBytes() - previousAfterBytes;
        long youngGrownBytes = 0;
        if (eden != null) {
            Occupancy edenThen = previous.spaces().get(Names.Space.EDEN);
            youngGrownBytes = eden.beforeBytes() - (edenThen == null ? 0 : edenThen.afterBytes());
        } else if (young != null) {
            youngGrownBytes = young.beforeBytes() - youngAfter(previous);
        }
        humongousBytes += eden == null ? 0 : (double) Math.max(0, grownBytes - youngGrownBytes);
        return grownBytes > 0 || youngGrownBytes > 0
                ? Math.max(grownBytes, youngGrownBytes)
                : Math.max(0, heap.beforeBytes() - heap.afterBytes());
    }

    private void addPlain(WorkSlice slice, Pause pause, Occupancy heap, double allocatedBytes) {
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        double promotedBytes = 0;
        if (old != null) {
            promotedBytes = (double) Math.max(0, old.afterBytes() - old.beforeBytes());
        } else if (previous != null) {
            long grownBytes = heap.afterBytes() - youngAfter(pause) - (previousAfterBytes - youngAfter(previous));
            // A small fall is noise, and evens out. A great one was a sweep.
            promotedBytes = grownBytes < -allocatedBytes / 4 ? 0 : (double) grownBytes;
        }
        slice.plainPauses++;
        slice.plainAllocatedBytes += allocatedBytes;
        slice.promotedBytes += promotedBytes;
        slice.copiedBytes += Math.max(0, promotedBytes) + (double) youngAfter(pause);
        slice.plainNanos += (double) pause.durationNanos();
        shortestNanos = Math.min(shortestNanos, pause.durationNanos());
        youngSizes.observe(pause, heap);
    }

    private static long youngAfter(Pause pause) {
        Occupancy young = pause.spaces().get(Names.Space.YOUNG);
        Occupancy survivors = young == null ? pause.spaces().get(Names.Space.SURVIVOR) : young;
        return survivors == null ? 0 : survivors.afterBytes();
    }

    private WorkSlice openSlice() {
        if (!slices.isEmpty() && slices.get(slices.size() - 1).collections < collectionsPerSlice) {
            return slices.get(slices.size() - 1);
        }
        if (slices.size() == MOST_SLICES) {
            for (int index = 0; index < MOST_SLICES / 2; index++) {
                slices.get(index).add(slices.remove(index + 1));
            }
            collectionsPerSlice *= 2;
        }
        slices.add(new WorkSlice());
        return slices.get(slices.size() - 1);
    }

    public List<WorkSlice> slices() {
        return Collections.unmodifiableList(slices);
    }

    /** All slices as one. */
    public WorkSlice whole() {
        WorkSlice whole = new WorkSlice();
        slices.forEach(whole::add);
        return whole;
    }

    public YoungSizes youngSizes() {
        return youngSizes;
    }

    /** The full collections that no size of the heap would prevent, such as those of {@code System.gc()}. */
    public PauseTally requested() {
        return requested;
    }

    public PauseTally mixed() {
        return mixed;
    }

    /** The pauses that collect nothing themselves: Initial Mark, Remark and Cleanup. */
    public PauseTally marking() {
        return marking;
    }

    public long markingCycles() {
        return markingCycles;
    }

    /** What the program allocated while a marking cycle ran, on average; 0 if there was none. */
    public double allocatedPerCycleBytes() {
        return markingCycles == 0 ? 0 : markingAllocatedBytes / (double) markingCycles;
    }

    /** With G1: the collections that a large object started. */
    public long humongousPauses() {
        return humongousPauses;
    }

    /** With G1: what was allocated outside eden; 0 if the input does not give eden's size. */
    public double humongousBytes() {
        return humongousBytes;
    }

    /** The duration of the shortest plain pause. */
    public long shortestNanos() {
        return shortestNanos;
    }

    /** The heap after the first collection. */
    public long firstAfterBytes() {
        return Math.max(0, firstAfterBytes);
    }

    /** Whether the input is known to hold the JVM's first collection. */
    public boolean startsWithJvm() {
        return startsWithJvm;
    }

    /** The most that metaspace held; 0 if the input does not say. */
    public long metaspaceBytes() {
        return metaspaceBytes;
    }
}
