package org.pauselens.tuning.forecast;

import org.pauselens.api.event.Run;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.liveset.LiveBytes;

/** Chooses the sizes to advise, in round figures. */
public final class HeapSizes {
    private static final long MB = 1 << 20;
    /** The largest round heap in which references still take four bytes. */
    public static final long COMPRESSED_LIMIT = 31L << 30;

    private static final double LIVE_MULTIPLE = 2.5;
    /** On JDK 25, G1 still had full collections with less. */
    private static final double LATE_G1_MULTIPLE = 3.25;

    private static final double MOST_MULTIPLE = 4;
    private static final double LEAST_STEP = 1.25;
    private static final double MOST_FULL_SHARE = 0.1;

    private HeapSizes() {}

    /** The maximum heap to advise if a run's is too small. */
    public static long larger(Run run, LiveBytes live, Forecaster forecaster) {
        CollectorFamily family = CollectorFamily.of(run);
        HeapLayout layout = forecaster.layout();
        double heapBytes = (double) layout.heapBytes();
        double liveBytes = (double) live.peak();
        if (family == CollectorFamily.CONCURRENT) {
            // These need room for what is allocated during a cycle, which no multiple of the live set gives.
            return roundUp(Math.max(2 * heapBytes, live.isUpperBound() ? 0 : 5 * liveBytes));
        }
        boolean isLateG1 = family == CollectorFamily.G1 && run.jdkFeature().orElse(0) >= 25 && !live.isUpperBound();
        double bytes = Math.max((isLateG1 ? LATE_G1_MULTIPLE : LIVE_MULTIPLE) * liveBytes, LEAST_STEP * heapBytes);
        while (family.reliesOnFulls()
                && bytes < MOST_MULTIPLE * liveBytes
                && forecaster
                                .fullShare(layout.withFreeYoung(family).withHeap((long) bytes))
                                .orElse(0)
                        > MOST_FULL_SHARE) {
            bytes = Math.min(1.1 * bytes, MOST_MULTIPLE * liveBytes);
        }
        // Past the limit every reference doubles, so a somewhat larger heap holds no more.
        boolean staysCompressed = LEAST_STEP * heapBytes <= COMPRESSED_LIMIT && bytes < 1.3 * COMPRESSED_LIMIT;
        return staysCompressed ? Math.min(COMPRESSED_LIMIT, roundUp(bytes)) : roundUp(bytes);
    }

    /** The smallest heap worth advising; 0 unless the live set was measured. */
    public static long least(RunSummary summary) {
        return summary.liveSet()
                .filter(live -> !live.isUpperBound())
                .map(live -> live.bytes() / 2 * 3)
                .orElse(0L);
    }

    /** The next round size, which is at most a sixteenth more, or 2 MB. */
    public static long roundUp(double bytes) {
        long step = step(bytes);
        return Math.max(1, (long) Math.ceil(bytes / (double) step)) * step;
    }

    public static long roundDown(double bytes) {
        return Math.max(0, (long) bytes) / step(bytes) * step(bytes);
    }

    private static long step(double bytes) {
        return Math.max(2 * MB, Long.highestOneBit(Math.max(0, (long) bytes)) / 16);
    }
}
