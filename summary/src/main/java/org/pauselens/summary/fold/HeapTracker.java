package org.pauselens.summary.fold;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationCount;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.summary.totals.HeapTotals;
import org.pauselens.summary.totals.Rate;

/** Follows one run's heap from collection to collection. */
final class HeapTracker {
    private final HeapTotals totals;
    private final AllocationMeter wholeHeap = new AllocationMeter();

    /** For CMS, which sweeps between pauses without saying how much it freed. */
    private final AllocationMeter generations = new AllocationMeter();

    private final Rate promoted = new Rate();

    /** What the threads' own counters say. */
    private final Rate counted = new Rate();

    private boolean countIsLowerBound;
    private boolean showsPromotion;
    private boolean cycleHidAllocation;
    private boolean sawMarking;
    private boolean sawCleanupWithoutSizes;
    private boolean sawSample;
    private OptionalLong collectedNanos = OptionalLong.empty();
    private OptionalLong lastAfterBytes = OptionalLong.empty();

    /** Shenandoah gives the heap after several parts of a cycle, and only the last is after the collection. */
    private @Nullable Occupancy afterPart;

    HeapTracker(HeapTotals totals) {
        this.totals = totals;
    }

    /** Whether a pause collects, unlike one that only marks. */
    static boolean collects(Pause pause) {
        return pause.isYoung()
                || pause.isFull()
                || pause.kind().startsWith(Names.Kind.DEGENERATED)
                || pause.marks().contains(Names.Mark.INCLUDES_SWEEP);
    }

    void add(Pause pause, OptionalLong endNanos) {
        boolean collects = collects(pause);
        Occupancy heap = pause.heap().orElse(null);
        Occupancy young = pause.spaces().get(Names.Space.YOUNG);
        measureHeap(pause, young, collects, endNanos);
        measureGenerations(pause, young, collects, endNanos);
        if (heap != null) {
            note(heap, collects);
        }
        if (collects) {
            OptionalLong bytes = promotedBytes(pause, heap, young);
            showsPromotion |= bytes.isPresent();
            promoted.add(Math.max(0, bytes.orElse(0)), Rate.between(collectedNanos, endNanos));
            collectedNanos = endNanos;
            afterPart = null;
        }
    }

    private void measureHeap(Pause pause, @Nullable Occupancy young, boolean collects, OptionalLong endNanos) {
        boolean isCleanup = pause.kind().equals(Names.Kind.CLEANUP);
        if (pause.heap().isPresent()) {
            wholeHeap.observePause(pause.heap().get(), young, endNanos);
        } else if (collects) {
            wholeHeap.interrupt();
        } else if (isCleanup || pause.kind().equals(Names.Kind.REMARK)) {
            // G1 frees empty regions in these, and a flight recording has no sizes for them.
            wholeHeap.expectUnseenFreeing();
            sawCleanupWithoutSizes |= isCleanup;
        }
    }

    /** A unified log gives the generations in kilobytes and the heap only in megabytes, so their sum stands for it. */
    private void measureGenerations(Pause pause, @Nullable Occupancy young, boolean collects, OptionalLong endNanos) {
        sawMarking |= pause.kind().equals(Names.Kind.REMARK);
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        if (young != null && old != null) {
            Occupancy both =
                    Occupancy.of(young.beforeBytes() + old.beforeBytes(), young.afterBytes() + old.afterBytes());
            generations.expectUnseenFreeing();
            generations.observePause(both, young, endNanos);
        } else if (collects || pause.marks().contains(Names.Mark.INCLUDES_YOUNG)) {
            generations.interrupt();
        }
    }

    /** The old generation's growth in a pause that collected the young one alone. */
    private static OptionalLong promotedBytes(Pause pause, @Nullable Occupancy heap, @Nullable Occupancy young) {
        if (!pause.isYoung() || pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
            return OptionalLong.empty();
        }
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        if (old != null) {
            return OptionalLong.of(growth(old));
        }
        if (heap != null && young != null) {
            return OptionalLong.of(growth(heap) - growth(young));
        }
        Occupancy eden = pause.spaces().get(Names.Space.EDEN);
        Occupancy survivor = pause.spaces().get(Names.Space.SURVIVOR);
        return heap != null && eden != null && survivor != null
                ? OptionalLong.of(growth(heap) - growth(eden) - growth(survivor))
                : OptionalLong.empty();
    }

    /** Returns the heap around the collection that this ends, if it ends one. */
    Optional<Occupancy> add(ConcurrentPhase phase, OptionalLong endNanos) {
        Occupancy heap = phase.heap().orElse(null);
        Occupancy collected = !phase.isCycle() ? null : heap != null ? heap : afterPart;
        if (heap != null) {
            boolean measured = wholeHeap.observeConcurrent(heap, phase.reclaimedBytes(), endNanos);
            cycleHidAllocation |=
                    measured && phase.isCycle() && phase.reclaimedBytes().isEmpty();
            note(heap, phase.isCycle());
        } else if (phase.isCycle() && afterPart != null) {
            note(afterPart, true);
        }
        if (phase.isCycle()) {
            afterPart = null;
        } else if (heap != null) {
            afterPart = heap;
        }
        return Optional.ofNullable(collected);
    }

    void add(HeapSample sample, OptionalLong atNanos) {
        sawSample = true;
        wholeHeap.observeConcurrent(sample.heap(), OptionalLong.empty(), atNanos);
        note(sample.heap(), false);
    }

    void add(AllocationCount count) {
        counted.add(count.bytes(), OptionalLong.of(count.durationNanos()));
        countIsLowerBound |= count.isLowerBound();
    }

    void interrupt() {
        wholeHeap.interrupt();
        generations.interrupt();
        collectedNanos = OptionalLong.empty();
        afterPart = null;
    }

    private static long growth(Occupancy space) {
        return space.afterBytes() - space.beforeBytes();
    }

    private void note(Occupancy heap, boolean collected) {
        totals.maxCapacityBytes =
                Math.max(totals.maxCapacityBytes, heap.capacityBytes().orElse(-1));
        if (collected) {
            totals.afterCollection.add(heap.afterBytes());
            lastAfterBytes = OptionalLong.of(heap.afterBytes());
        }
    }

    /** The heap's growth so far. Under CMS only the generations show it. */
    long grownBytes(Run run) {
        boolean sweeps = run.collector().orElse("").equals(Names.Collector.CMS);
        return (sweeps ? generations : wholeHeap).allocated.amount().orElse(0);
    }

    OptionalLong lastAfterBytes() {
        return lastAfterBytes;
    }

    /** Adds the rates, which depend on the collector and so are known only now. */
    void addRatesTo(HeapTotals target, Run run) {
        if (showsPromotion) {
            target.promoted.merge(promoted);
        }
        if (counted.amount().orElse(0) > wholeHeap.allocated.amount().orElse(0)) {
            target.allocated.merge(counted);
            target.allocationIsLowerBound = countIsLowerBound;
            return;
        }
        // With no collection there is only what was allocated between two pauses of one marking cycle.
        if (lastAfterBytes.isEmpty() && !sawSample) {
            return;
        }
        boolean sweeps = run.collector().orElse("").equals(Names.Collector.CMS);
        if (sweeps && generations.allocated.amount().isPresent()) {
            target.allocated.merge(generations.allocated);
            target.allocationIsLowerBound = generations.isLowerBound(sawMarking);
        } else if (wholeHeap.allocated.amount().isPresent()) {
            target.allocated.merge(wholeHeap.allocated);
            target.allocationIsLowerBound =
                    sweeps || cycleHidAllocation || wholeHeap.isLowerBound(sawCleanupWithoutSizes);
        }
    }
}
