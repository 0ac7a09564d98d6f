package org.pauselens.tuning.forecast;

import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.work.HeapPressure;
import org.pauselens.tuning.work.PauseTally;
import org.pauselens.tuning.work.WorkTrace;

/**
 * Forecasts the collectors that have young pauses. The run is replayed twice, in its own heap and in the other, and what
 * it really had is scaled by the ratio of the two. Most of the model's error is in both replays, and so cancels.
 */
final class ReplayForecast {
    /** Added to both sides of a ratio of old collections, as a few of them say little. */
    private static final double FEW = 3;
    /** A full collection's time for each byte that it leaves, beside a young one's for each that it copies. */
    private static final double FULL_PER_COPY = 0.7;
    /** G1 and CMS were seldom forced into a full collection in a heap of this many live sets. */
    private static final double SAFE_MULTIPLE = 2.5;

    private final ReplayBasis basis;
    private final HeapPressure pressure;
    private final WorkTrace trace;
    private final ReplayCounts own;

    ReplayForecast(ReplayBasis basis, HeapPressure pressure) {
        this.basis = basis;
        this.pressure = pressure;
        trace = basis.trace();
        own = basis.replay(basis.layout());
    }

    Outlook of(HeapLayout layout, long pausedNanos) {
        ReplayCounts other = basis.replay(layout);
        PauseTally requested = trace.requested();
        double nearness = Math.min(other.collections() / own.collections(), own.collections() / other.collections());
        double correction = (double) (pressure.collections() - requested.count()) / own.collections();
        // A run of little but full collections says nothing of the eden that Parallel would choose with more room.
        double trust = basis.family() == CollectorFamily.PARALLEL
                ? Math.max(Math.min(1, 2 * basis.survival().knownShare()), Math.pow(nearness, 8))
                : 1;
        double collections = other.collections() * Math.pow(correction, trust);
        boolean usesFulls = basis.family().reliesOnFulls();
        double seen = (double) (usesFulls ? pressure.fulls().count() : trace.markingCycles());
        double olds = oldCollections(seen, other.oldCollections());
        double fulls = Math.min(
                collections,
                usesFulls ? olds : fallBacks(layout, (double) pressure.fulls().count()));
        double thenNanos = nanos(own, (double) (pressure.collections() - requested.count()), seen, (double)
                pressure.fulls().count());
        double nowNanos = nanos(other, collections, olds, fulls)
                + fallBacks(layout, 1) * (double) pressure.failures().nanos();
        // What the parts do not add up to in the run itself is taken to fade as the heap moves away from the run's.
        double misfit = (double) (pausedNanos - requested.nanos())
                / Math.max(1, thenNanos + (double) pressure.failures().nanos());
        boolean isSafe = usesFulls
                ? other.oldCollections() == 0
                        && seen == 0
                        && layout.heapBytes() >= basis.layout().heapBytes()
                : fulls == 0
                        && (pressure.fulls().count() == 0
                                || layout.heapBytes() >= 4 * basis.live().peak());
        return new Outlook(
                collections + (double) requested.count(),
                fulls,
                isSafe ? 0 : Math.min(collections, 2 * fulls + 2),
                nowNanos * Math.pow(misfit, nearness) + (double) requested.nanos());
    }

    /** The replay's count, corrected in full if it is the same in both heaps, and by half if they are far apart. */
    private double oldCollections(double seen, double replayed) {
        double nearness =
                (Math.min(replayed, own.oldCollections()) + 1) / (Math.max(replayed, own.oldCollections()) + 1);
        double damped = replayed * Math.sqrt((seen + FEW) / (own.oldCollections() + FEW));
        return nearness * seen * (replayed + 1) / (own.oldCollections() + 1) + (1 - nearness) * damped;
    }

    /** What becomes of so many failures of G1 or CMS, which a replay cannot foresee: they fade as the room grows. */
    private double fallBacks(HeapLayout layout, double seen) {
        double thenBytes = oldRoomBytes(basis.layout());
        double nowBytes = oldRoomBytes(layout);
        if (nowBytes <= thenBytes) {
            return seen * Math.pow(thenBytes / nowBytes, 2);
        }
        double safeBytes = Math.max((SAFE_MULTIPLE - 1) * (double) basis.live().peak(), 1.5 * thenBytes);
        return seen * Math.pow(Math.max(0, safeBytes - nowBytes) / (safeBytes - thenBytes), 3);
    }

    private double oldRoomBytes(HeapLayout layout) {
        double youngBytes =
                basis.family() == CollectorFamily.CMS ? layout.mostYoungBytes() : (double) layout.youngBytes();
        return Math.max(
                0.05 * (double) layout.heapBytes(),
                (double) (layout.heapBytes() - basis.live().peak()) - youngBytes);
    }

    private double nanos(ReplayCounts counts, double collections, double olds, double fulls) {
        Survival survival = basis.survival();
        double youngNanos = survival.fixedNanos() * collections + survival.copyNanos() * counts.copyShare();
        double fullNanos = pressure.fulls().count() > 0
                ? pressure.fulls().meanNanos()
                : FULL_PER_COPY
                        * survival.nanosPerCopiedByte()
                        * (double) basis.live().usual();
        if (basis.family().reliesOnFulls()) {
            return youngNanos * (1 - fulls / Math.max(1, collections)) + fulls * fullNanos;
        }
        double cycleNanos = trace.markingCycles() == 0
                ? trace.whole().plainNanos() / (double) trace.whole().plainPauses()
                : (double) (trace.marking().nanos() + trace.mixed().nanos()) / (double) trace.markingCycles();
        return youngNanos + olds * cycleNanos + fulls * fullNanos;
    }
}
