package org.pauselens.tuning.forecast;

import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.liveset.LiveBytes;
import org.pauselens.tuning.work.WorkSlice;
import org.pauselens.tuning.work.WorkTrace;

/**
 * A run as a replay needs it.
 *
 * @param layout the sizes that the run had
 * @param goalNanos the pause time that G1 aimed for
 */
record ReplayBasis(
        CollectorFamily family, HeapLayout layout, LiveBytes live, WorkTrace trace, Survival survival, long goalNanos) {
    /** Beyond so many collections, each step of a replay stands for several. */
    private static final double MOST_STEPS = 100_000;

    /** Allocates the run's bytes again, slice by slice and collection by collection, in a heap of other sizes. */
    ReplayCounts replay(HeapLayout other) {
        HeapModel heap = family == CollectorFamily.G1 ? new G1Regions(this, other) : new FixedGenerations(this, other);
        double totalBytes = trace.whole().allocatedBytes();
        double requestEveryBytes = totalBytes / (double) (trace.requested().count() + 1);
        double sinceRequestBytes = 0;
        double copyShare = 0;
        for (WorkSlice slice : trace.slices()) {
            heap.enter(slice);
            for (double leftBytes = slice.allocatedBytes(); leftBytes >= 1; ) {
                double edenBytes = Math.max(1024, heap.edenBytes());
                double bytes = Math.min(leftBytes, Math.max(edenBytes, totalBytes / MOST_STEPS));
                heap.collect(bytes / edenBytes, bytes, bytes * survival.promotedShare(slice, edenBytes));
                copyShare += bytes / totalBytes * survival.copyShare(edenBytes);
                leftBytes -= bytes;
                sinceRequestBytes += bytes;
                if (sinceRequestBytes > requestEveryBytes) {
                    heap.compact();
                    sinceRequestBytes %= requestEveryBytes;
                }
            }
        }
        return new ReplayCounts(heap.collections(), heap.oldCollections(), copyShare);
    }
}
