package org.pauselens.tuning.forecast;

import org.pauselens.tuning.work.WorkSlice;
import org.pauselens.tuning.work.WorkTrace;

/** G1: eden takes most of what is free, and marking starts when the old generation passes a share of the heap. */
final class G1Regions implements HeapModel {
    private static final double AT_LIMIT = 0.9;
    private static final double LEAST_YOUNG = 0.05;
    /** The heap less G1's reserve. */
    private static final double USABLE = 0.9;
    /** Of the free regions, the rest is kept for survivors. */
    private static final double EDEN_OF_FREE = 0.75;

    private static final double FIRST_THRESHOLD = 0.45;
    /** After three cycles, G1 works out for itself how late it can start. */
    private static final int LEARNING_CYCLES = 3;

    private static final double LEARNED_THRESHOLD = 0.55;
    private static final int CAUTIOUS_PAUSES = 3;
    private static final double FIRST_GROWTH = 1.5;
    private static final double WASTE = 0.05;

    private final ReplayBasis basis;
    private final HeapLayout layout;
    private final double humongousShare;
    private final double mixedPerCycle;
    private final double goalEdenBytes;
    private double heapBytes;
    private double oldBytes;
    private double markingLeftBytes;
    private double promotedInCycleBytes;
    private boolean isMarking;
    private double collections;
    private double cycles;

    G1Regions(ReplayBasis basis, HeapLayout layout) {
        this.basis = basis;
        this.layout = layout;
        WorkTrace trace = basis.trace();
        WorkSlice whole = trace.whole();
        humongousShare = 5 * trace.humongousPauses() < whole.collections()
                ? 0
                : Math.max(0.25, trace.humongousBytes() / whole.allocatedBytes());
        mixedPerCycle = (double) (trace.mixed().count() + 1) / (double) (trace.markingCycles() + 1);
        goalEdenBytes = basis.survival().edenWithin(0.7 * (double) basis.goalNanos());
        oldBytes = (double) trace.firstAfterBytes();
    }

    @Override
    public void enter(WorkSlice slice) {
        double thenBytes = slice.meanCommittedBytes();
        boolean takesAll = layout.startsFull()
                || thenBytes == 0
                || thenBytes >= AT_LIMIT * (double) basis.layout().heapBytes();
        heapBytes = takesAll ? (double) layout.heapBytes() : Math.min(thenBytes, (double) layout.heapBytes());
    }

    @Override
    public double edenBytes() {
        double leastBytes = Math.min(LEAST_YOUNG * heapBytes, layout.mostYoungBytes());
        double edenBytes = Math.max(leastBytes, layout.youngBytes() > 0 ? fixedEdenBytes() : adaptiveEdenBytes());
        if (humongousShare == 0) {
            return edenBytes;
        }
        // A large object that takes the old generation past the threshold starts a pause, unless G1 is marking already.
        double liveBytes = (double) basis.live().peak();
        double untilThresholdBytes = FIRST_THRESHOLD * heapBytes - liveBytes;
        double bytes = untilThresholdBytes > 0 ? untilThresholdBytes : EDEN_OF_FREE * (USABLE * heapBytes - liveBytes);
        return Math.max(leastBytes, Math.min(bytes, edenBytes / Math.max(0.1, 1 - humongousShare)));
    }

    private double fixedEdenBytes() {
        return Math.min(lessSurvivors((double) layout.youngBytes()), (1 - WASTE) * heapBytes - oldBytes);
    }

    private double adaptiveEdenBytes() {
        double bytes = Math.min(
                lessSurvivors(layout.youngShare() * heapBytes), EDEN_OF_FREE * (USABLE * heapBytes - oldBytes));
        if (basis.trace().startsWithJvm()) {
            // G1 begins with the least eden, and widens it as it learns what a pause costs.
            bytes = Math.min(
                    bytes,
                    LEAST_YOUNG * heapBytes * Math.pow(FIRST_GROWTH, Math.max(0, collections - CAUTIOUS_PAUSES)));
        }
        return Math.min(bytes, goalEdenBytes);
    }

    private double lessSurvivors(double youngBytes) {
        return youngBytes - Math.min(youngBytes / 8, basis.survival().survivorBytes());
    }

    @Override
    public void collect(double count, double allocatedBytes, double promotedBytes) {
        collections += count;
        oldBytes = Math.min(oldBytes + promotedBytes, USABLE * heapBytes);
        if (isMarking) {
            promotedInCycleBytes += promotedBytes;
            markingLeftBytes -= allocatedBytes;
            if (markingLeftBytes <= 0) {
                endCycle();
            }
        } else if (oldBytes > heapBytes * (cycles < LEARNING_CYCLES ? FIRST_THRESHOLD : LEARNED_THRESHOLD)) {
            isMarking = true;
            promotedInCycleBytes = 0;
            // The pause that starts the cycle and the one that prepares the mixed pauses come on top of the marking.
            markingLeftBytes = basis.trace().allocatedPerCycleBytes() + 1.5 * edenBytes();
        }
    }

    private void endCycle() {
        isMarking = false;
        cycles++;
        double leftBytes = (double) basis.live().usual() + WASTE * heapBytes + promotedInCycleBytes;
        // Mixed pauses have the least eden, so they do next to none of the work.
        collections += leftBytes < oldBytes ? mixedPerCycle : 0;
        oldBytes = Math.min(oldBytes, leftBytes);
    }

    @Override
    public void compact() {
        oldBytes = Math.min(oldBytes, (double) basis.live().usual());
        isMarking = false;
    }

    @Override
    public double collections() {
        return collections;
    }

    @Override
    public double oldCollections() {
        return cycles;
    }
}
