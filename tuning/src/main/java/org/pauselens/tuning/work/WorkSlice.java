package org.pauselens.tuning.work;

/**
 * The totals of a stretch of a run. A <em>plain</em> pause is a young one that neither failed nor collected any of the old
 * generation, so that it shows what survived and what copying that cost.
 */
public final class WorkSlice {
    long collections;
    double allocatedBytes;
    double afterBytes;
    double committedBytes;
    double oldCommittedBytes;
    long plainPauses;
    double plainAllocatedBytes;
    double promotedBytes;
    double copiedBytes;
    double plainNanos;

    void add(WorkSlice other) {
        collections += other.collections;
        allocatedBytes += other.allocatedBytes;
        afterBytes += other.afterBytes;
        committedBytes += other.committedBytes;
        oldCommittedBytes += other.oldCommittedBytes;
        plainPauses += other.plainPauses;
        plainAllocatedBytes += other.plainAllocatedBytes;
        promotedBytes += other.promotedBytes;
        copiedBytes += other.copiedBytes;
        plainNanos += other.plainNanos;
    }

    public long collections() {
        return collections;
    }

    public double allocatedBytes() {
        return allocatedBytes;
    }

    /** The heap's mean size after a collection, which limits what was live at the time. */
    public double meanAfterBytes() {
        return afterBytes / (double) Math.max(1, collections);
    }

    /** The heap's mean committed size; 0 if the input does not give it. */
    public double meanCommittedBytes() {
        return committedBytes / (double) Math.max(1, collections);
    }

    /** The old generation's mean committed size; 0 if the input does not give it. */
    public double meanOldCommittedBytes() {
        return oldCommittedBytes / (double) Math.max(1, collections);
    }

    public long plainPauses() {
        return plainPauses;
    }

    /** What was allocated in the run-up to the plain pauses. */
    public double plainAllocatedBytes() {
        return plainAllocatedBytes;
    }

    /** The old generation's growth from one plain pause to the next. */
    public double promotedBytes() {
        return Math.max(0, promotedBytes);
    }

    /** What the plain pauses promoted or kept in the young generation. */
    public double copiedBytes() {
        return copiedBytes;
    }

    public double plainNanos() {
        return plainNanos;
    }
}
