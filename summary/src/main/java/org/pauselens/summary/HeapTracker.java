package org.pauselens.summary;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;

/** Follows one run's heap from collection to collection. */
final class HeapTracker {
    private final HeapTotals totals;
    private final AllocationMeter wholeHeap = new AllocationMeter();
    private final AllocationMeter youngGeneration = new AllocationMeter();
    private final Rate promoted = new Rate();
    private boolean showsPromotion;
    private boolean cycleHidAllocation;
    private OptionalLong collectedNanos = OptionalLong.empty();
    private OptionalLong lastAfterBytes = OptionalLong.empty();

    /** Shenandoah gives the heap after several parts of a cycle, and only the last is after the collection. */
    private @Nullable Occupancy afterPart;

    HeapTracker(HeapTotals totals) {
        this.totals = totals;
    }

    void add(Pause pause, OptionalLong endNanos) {
        boolean collects = pause.isYoung() || pause.isFull() || pause.kind().startsWith(Names.Kind.DEGENERATED);
        Occupancy heap = pause.heap().orElse(null);
        if (heap != null) {
            wholeHeap.observe(heap, OptionalLong.empty(), endNanos);
            note(heap, collects);
        } else if (collects) {
            wholeHeap.interrupt();
        }
        Occupancy young = pause.spaces().get(Names.Space.YOUNG);
        if (young != null) {
            youngGeneration.observe(young, OptionalLong.empty(), endNanos);
        } else if (collects || pause.marks().contains(Names.Mark.INCLUDES_YOUNG)) {
            youngGeneration.interrupt();
        }
        if (collects) {
            OptionalLong bytes = promotedBytes(pause, heap, young);
            showsPromotion |= bytes.isPresent();
            promoted.add(Math.max(0, bytes.orElse(0)), Rate.between(collectedNanos, endNanos));
            collectedNanos = endNanos;
            afterPart = null;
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

    void add(ConcurrentPhase phase, OptionalLong endNanos) {
        Occupancy heap = phase.heap().orElse(null);
        if (heap != null) {
            boolean measured = wholeHeap.observe(heap, phase.reclaimedBytes(), endNanos);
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
    }

    void interrupt() {
        wholeHeap.interrupt();
        youngGeneration.interrupt();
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

    OptionalLong lastAfterBytes() {
        return lastAfterBytes;
    }

    /** Adds the rates, which depend on the collector and so are known only now. */
    void addRatesTo(HeapTotals target, Run run) {
        if (showsPromotion) {
            target.promoted.merge(promoted);
        }
        // With no collection there is only what was allocated between two pauses of one marking cycle.
        if (lastAfterBytes.isEmpty()) {
            return;
        }
        // CMS sweeps between pauses without saying how much it freed, which hides as much allocation.
        boolean sweeps = run.collector().orElse("").equals(Names.Collector.CMS);
        boolean byYoung = sweeps && youngGeneration.allocated.amount().isPresent();
        target.allocated.merge(byYoung ? youngGeneration.allocated : wholeHeap.allocated);
        target.allocationIsLowerBound =
                target.allocated.amount().isPresent() && (cycleHidAllocation || (sweeps && !byYoung));
    }
}
