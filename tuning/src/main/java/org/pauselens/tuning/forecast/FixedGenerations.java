package org.pauselens.tuning.forecast;

import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.work.WorkSlice;

/** Serial, Parallel and CMS: eden has a set size, and the old generation is collected when it is full. */
final class FixedGenerations implements HeapModel {
    private static final double AT_LIMIT = 0.85;
    /** A heap that resizes leaves 40% of the old generation free after a full collection (MinHeapFreeRatio). */
    private static final double OLD_PER_LIVE = 1 / 0.6;

    private static final double EDEN = 0.8;
    /** Parallel sizes its survivor spaces as it goes, and leaves eden a third of the generation or more. */
    private static final double PARALLEL_EDEN = 0.6;
    /** CMS starts a cycle well before the old generation is full. */
    private static final double CMS_START = 0.8;

    private final ReplayBasis basis;
    private final HeapLayout layout;
    private double liveBytes;
    private double edenBytes;
    private double oldLimitBytes;
    private double oldBytes;
    private double collections;
    private double oldCollections;

    FixedGenerations(ReplayBasis basis, HeapLayout layout) {
        this.basis = basis;
        this.layout = layout;
        oldBytes = (double) basis.trace().firstAfterBytes();
    }

    @Override
    public void enter(WorkSlice slice) {
        liveBytes = Math.min((double) basis.live().usual(), slice.meanAfterBytes());
        double youngBytes = layout.mostYoungBytes();
        oldLimitBytes = (double) layout.heapBytes() - youngBytes;
        if (!layout.startsFull() && slice.meanCommittedBytes() > 0) {
            double youngThenBytes = basis.layout().mostYoungBytes();
            double oldThenBytes = slice.meanOldCommittedBytes() > 0
                    ? slice.meanOldCommittedBytes()
                    : slice.meanCommittedBytes() * 2 / 3;
            double usedYoungBytes = Math.max(1 << 20, slice.meanCommittedBytes() - oldThenBytes);
            boolean wasOldAtLimit =
                    oldThenBytes >= AT_LIMIT * ((double) basis.layout().heapBytes() - youngThenBytes);
            double wantedBytes = Math.max(
                    oldThenBytes,
                    wasOldAtLimit ? OLD_PER_LIVE * (double) basis.live().peak() : 0);
            oldLimitBytes = Math.min(oldLimitBytes, wantedBytes);
            // Parallel grows a young generation that is collected often. The others keep it in step with the old one.
            boolean grows = basis.family() == CollectorFamily.PARALLEL && usedYoungBytes >= 0.6 * youngThenBytes;
            if (layout.youngBytes() == 0 && !grows) {
                youngBytes = Math.min(youngBytes, usedYoungBytes / 0.9 * oldLimitBytes / oldThenBytes);
            }
        }
        oldLimitBytes *= basis.family() == CollectorFamily.CMS ? CMS_START : 1;
        edenBytes = youngBytes * (basis.family() == CollectorFamily.PARALLEL ? PARALLEL_EDEN : EDEN);
    }

    @Override
    public double edenBytes() {
        // Live data that the old generation cannot hold stays in eden. Serial then allocates in a survivor space too.
        double spareBytes = basis.family() == CollectorFamily.SERIAL ? edenBytes / 8 : 0;
        return Math.max(edenBytes / 20, edenBytes - Math.max(0, liveBytes - oldLimitBytes - spareBytes));
    }

    @Override
    public void collect(double count, double allocatedBytes, double promotedBytes) {
        collections += count;
        oldBytes += promotedBytes;
        double stepBytes = promotedBytes / count;
        double overBytes = oldBytes + stepBytes / 2 - oldLimitBytes;
        if (overBytes > 0) {
            double roomBytes = oldLimitBytes - liveBytes - stepBytes / 2;
            double fulls = roomBytes <= 0 ? count : Math.min(count, Math.ceil(overBytes / roomBytes));
            oldCollections += fulls;
            oldBytes = roomBytes <= 0 ? oldLimitBytes : oldBytes - fulls * (roomBytes + stepBytes / 2);
            // Parallel runs its full collection straight after a young one, while Serial runs it in place of one.
            collections += basis.family() == CollectorFamily.PARALLEL && roomBytes > 0 ? fulls : 0;
        }
    }

    @Override
    public void compact() {
        oldBytes = Math.min(oldBytes, liveBytes);
    }

    @Override
    public double collections() {
        return collections;
    }

    @Override
    public double oldCollections() {
        return oldCollections;
    }
}
