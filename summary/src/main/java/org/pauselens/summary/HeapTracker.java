package org.pauselens.summary;

import java.util.OptionalLong;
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
    private boolean cycleHidAllocation;
    private OptionalLong promotedBytes = OptionalLong.empty();
    private OptionalLong lastAfterBytes = OptionalLong.empty();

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
        if (pause.isYoung() && !pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
            Occupancy old = pause.spaces().get(Names.Space.OLD);
            Occupancy eden = pause.spaces().get(Names.Space.EDEN);
            Occupancy survivor = pause.spaces().get(Names.Space.SURVIVOR);
            if (old != null) {
                promote(growth(old));
            } else if (heap != null && young != null) {
                promote(growth(heap) - growth(young));
            } else if (heap != null && eden != null && survivor != null) {
                promote(growth(heap) - growth(eden) - growth(survivor));
            }
        }
    }

    void add(ConcurrentPhase phase, OptionalLong endNanos) {
        Occupancy heap = phase.heap().orElse(null);
        if (heap != null) {
            wholeHeap.observe(heap, phase.reclaimedBytes(), endNanos);
            cycleHidAllocation |= phase.isCycle() && phase.reclaimedBytes().isEmpty();
            note(heap, phase.isCycle() || growth(heap) < 0);
        }
    }

    void interrupt() {
        wholeHeap.interrupt();
        youngGeneration.interrupt();
    }

    private static long growth(Occupancy space) {
        return space.afterBytes() - space.beforeBytes();
    }

    private void promote(long bytes) {
        promotedBytes = OptionalLong.of(promotedBytes.orElse(0) + Math.max(0, bytes));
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

    /** Adds the rates, which depend on the collector and the elapsed time and so are known only now. */
    void addRatesTo(HeapTotals target, Run run, OptionalLong elapsedNanos) {
        // CMS sweeps between pauses without saying how much it freed, which hides as much allocation.
        boolean sweeps = run.collector().orElse("").equals(Names.Collector.CMS);
        boolean byYoung = sweeps && youngGeneration.allocated.amount().isPresent();
        target.allocated.merge(byYoung ? youngGeneration.allocated : wholeHeap.allocated);
        target.allocationIsLowerBound =
                target.allocated.amount().isPresent() && (cycleHidAllocation || (sweeps && !byYoung));
        if (promotedBytes.isPresent()) {
            target.promoted.add(promotedBytes.getAsLong(), elapsedNanos);
        }
    }
}
