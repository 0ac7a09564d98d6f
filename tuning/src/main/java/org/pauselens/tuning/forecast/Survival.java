package org.pauselens.tuning.forecast;

import org.pauselens.tuning.work.WorkSlice;
import org.pauselens.tuning.work.WorkTrace;

/**
 * How much survives a young collection and what that costs, and how both change with eden's size.
 *
 * <p>Survivors are of two sorts. Data that is promoted in the end is copied whatever eden's size, and hardly falls as eden
 * grows. Data of requests in flight is the same at each collection, so half the collections copy half as much.
 */
final class Survival {
    /** Promotion falls with this power of eden's growth: by 7% when eden doubles. */
    private static final double AGEING = 0.1;
    /** How often a promoted byte is taken to have been copied. */
    private static final double COPIES = 8;
    /** Copying small objects on one thread takes about half of this. Time beyond it goes to roots and the like. */
    private static final double MOST_NANOS_PER_BYTE = 4;

    private static final double MOST_FIXED_NANOS = 1e6;
    /** Where full collections hide promotion, the start of the run would suggest that nearly all is promoted. */
    private static final double MOST_HIDDEN_PROMOTION = 0.1;

    private final WorkSlice whole;
    private final double copyNanos;
    private final double lastingShare;

    Survival(WorkTrace trace) {
        whole = trace.whole();
        double fixedNanos = Math.min(MOST_FIXED_NANOS, (double) trace.shortestNanos()) * (double) whole.plainPauses();
        copyNanos = Math.min(whole.plainNanos() - fixedNanos, MOST_NANOS_PER_BYTE * whole.copiedBytes());
        lastingShare = Math.min(1, COPIES * whole.promotedBytes() / Math.max(1, whole.copiedBytes()));
    }

    /** The share of the allocation that plain pauses followed, and of which survival is therefore known. */
    double knownShare() {
        return whole.plainAllocatedBytes() / whole.allocatedBytes();
    }

    private boolean isKnown(WorkSlice slice) {
        return slice.plainAllocatedBytes() > 0;
    }

    private double hiddenScale() {
        return Math.min(1, MOST_HIDDEN_PROMOTION * whole.plainAllocatedBytes() / Math.max(1, whole.promotedBytes()));
    }

    /** The share of a slice's allocation that is promoted with such an eden. */
    double promotedShare(WorkSlice slice, double edenBytes) {
        WorkSlice known = isKnown(slice) ? slice : whole;
        double share = known.promotedBytes() / known.plainAllocatedBytes() * (isKnown(slice) ? 1 : hiddenScale());
        return Math.min(1, share * Math.pow(growth(edenBytes), -AGEING));
    }

    /** What stays in a survivor space after each collection of the run. */
    double survivorBytes() {
        return Math.max(0, whole.copiedBytes() - whole.promotedBytes()) / (double) whole.plainPauses();
    }

    /** The time of copying for each allocated byte with such an eden, as a multiple of that in the run. */
    double copyShare(double edenBytes) {
        return lastingShare * Math.pow(growth(edenBytes), -AGEING) + (1 - lastingShare) / growth(edenBytes);
    }

    private double growth(double edenBytes) {
        return edenBytes / meanEdenBytes();
    }

    double meanEdenBytes() {
        return whole.plainAllocatedBytes() / (double) whole.plainPauses();
    }

    /** The time of copying if the whole run had consisted of plain pauses. */
    double copyNanos() {
        return copyNanos * (1 + (1 / knownShare() - 1) * hiddenScale());
    }

    /** The time of a young pause that does not depend on what is promoted. */
    double fixedNanos() {
        return (whole.plainNanos() - copyNanos) / (double) whole.plainPauses();
    }

    double nanosPerCopiedByte() {
        return copyNanos / Math.max(1, whole.copiedBytes());
    }

    /** The largest eden whose pause stays within a time; never below the run's own, which G1 saw fit to choose. */
    double edenWithin(double nanos) {
        double lastingNanos = lastingShare * copyNanos / (double) whole.plainPauses();
        double otherNanos = whole.plainNanos() / (double) whole.plainPauses() - lastingNanos;
        return meanEdenBytes() * Math.max(1, (nanos - otherNanos) / Math.max(1, lastingNanos));
    }
}
