package org.pauselens.tuning.liveset;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;

/**
 * Works out what was live when G1 or CMS began to mark: the heap at that moment, less all that the cycle went on to free.
 * The heap at the cycle's end would be too high, as it holds what was promoted meanwhile.
 */
final class MarkingCycle {
    /** G1 ends its mixed pauses when no more than this share of the heap is left to gain (G1HeapWastePercent). */
    private static final double WASTED_HEAP = 0.05;
    /** Nor does it collect a region with less garbage than this (G1MixedGCLiveThresholdPercent). */
    private static final double WASTED_REGION = 0.15;

    private final Pause start;
    private final long startBytes;
    private long oldBytes;
    private long freedBytes;
    private long lowestBytes = Long.MAX_VALUE;
    private long wastedBytes;
    private boolean isMarked;
    private boolean isSwept;
    private boolean freesUnseen;
    private boolean hadMixed;
    private int pausesSinceSweep;

    MarkingCycle(Pause start, long startBytes, long oldBytes) {
        this.start = start;
        this.startBytes = startBytes;
        this.oldBytes = oldBytes;
    }

    /** The old generation after a pause; where the input does not give it, all that is not known to be young. */
    static long oldBytes(Pause pause, Occupancy heap) {
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        Occupancy young =
                pause.spaces().getOrDefault(Names.Space.YOUNG, pause.spaces().get(Names.Space.SURVIVOR));
        return old != null ? old.afterBytes() : heap.afterBytes() - (young == null ? 0 : young.afterBytes());
    }

    void onRemarkOrCleanup(Pause pause, boolean sweepsConcurrently) {
        long bytes = pause.heap()
                .map(heap -> Math.max(0, heap.beforeBytes() - heap.afterBytes()))
                .orElse(0L);
        freedBytes += bytes;
        oldBytes -= bytes;
        isMarked = true;
        isSwept |= pause.kind().equals(Names.Kind.CLEANUP);
        freesUnseen |= sweepsConcurrently || pause.heap().isEmpty();
    }

    void onConcurrentEnd() {
        isSwept |= isMarked;
    }

    /** Follows a young pause, and returns whether the cycle has freed all that it will. */
    boolean onYoung(Pause pause, Occupancy heap) {
        boolean isMixed = pause.kind().equals(Names.Kind.YOUNG_MIXED);
        onOldSize(oldBytes(pause, heap), isMixed);
        freesUnseen &= !isSwept;
        if (isMarked) {
            lowestBytes = Math.min(lowestBytes, heap.afterBytes());
        }
        if (isMixed) {
            hadMixed = true;
            wastedBytes = (long) (WASTED_HEAP * heap.capacityBytes().orElse(0));
        }
        // One ordinary pause lies between Cleanup and the first mixed one.
        return !isMixed && (hadMixed || (isSwept && ++pausesSinceSweep > 1));
    }

    void onOldSize(long bytes, boolean wasCollected) {
        if (wasCollected || freesUnseen) {
            freedBytes += Math.max(0, oldBytes - bytes);
        }
        oldBytes = bytes;
    }

    Pause start() {
        return start;
    }

    /** Whether marking came to its end. G1 undoes many cycles that a large allocation starts. */
    boolean isMarked() {
        return isMarked;
    }

    long liveBytes() {
        long leftBytes = Math.max(0, startBytes - freedBytes);
        return Math.min(lowestBytes, leftBytes - Math.min(wastedBytes, (long) (WASTED_REGION * leftBytes)));
    }
}
