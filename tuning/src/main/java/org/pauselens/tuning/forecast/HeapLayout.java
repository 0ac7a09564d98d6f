package org.pauselens.tuning.forecast;

import java.util.OptionalLong;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.liveset.HeapLimit;
import org.pauselens.tuning.work.WorkTrace;
import org.pauselens.tuning.work.YoungSizes;

/**
 * The sizes that a JVM is given.
 *
 * @param youngBytes the young generation's size if that is fixed; 0 if it follows the heap
 * @param youngShare the share of the heap that the young generation may take if it is not fixed
 * @param startsFull whether the heap is at its maximum from the start, and stays there
 */
public record HeapLayout(long heapBytes, long youngBytes, double youngShare, boolean startsFull) {
    private static final double DEFAULT_SHARE = 1 / 3.0;
    private static final double G1_LEAST_SHARE = 0.05;
    private static final double G1_MOST_SHARE = 0.6;

    /** Used in place of a record's own {@code equals}, whose first call adds about 30 ms to a report. */
    public boolean isSameAs(HeapLayout other) {
        return heapBytes == other.heapBytes
                && youngBytes == other.youngBytes
                && youngShare == other.youngShare
                && startsFull == other.startsFull;
    }

    /** The layout of a run: from its settings, or else from the sizes that it logged. */
    static HeapLayout of(RunSummary summary, WorkTrace trace) {
        JvmSettings settings = JvmSettings.of(summary.run());
        CollectorFamily family = CollectorFamily.of(summary.run());
        long heapBytes = HeapLimit.bytes(summary);
        OptionalLong initialBytes = settings.number("InitialHeapSize");
        boolean startsFull = initialBytes.isPresent()
                ? initialBytes.getAsLong() >= heapBytes
                : trace.slices().stream().allMatch(slice -> slice.meanCommittedBytes() >= 0.85 * heapBytes);
        HeapLayout layout = new HeapLayout(heapBytes, 0, 0, startsFull).withFreeYoung(family);
        if (settings.isChosen("MaxNewSize")) {
            return layout.withYoung(settings.number("MaxNewSize").orElse(0));
        }
        if (settings.isChosen("NewRatio")) {
            return layout.withNewRatio(settings.number("NewRatio").orElse(2));
        }
        return settings.isLeftToJvm("NewSize") && family != CollectorFamily.CMS
                ? layout
                : layout.withYoung(loggedYoungBytes(layout, trace.youngSizes(), family));
    }

    /** The young generation's size if the JVM would not have picked it by itself, else 0. */
    private static long loggedYoungBytes(HeapLayout layout, YoungSizes sizes, CollectorFamily family) {
        double heapBytes = (double) layout.heapBytes;
        if (family == CollectorFamily.G1) {
            double share = (double) sizes.steadyBytes() / heapBytes;
            boolean isDefaultLimit = Math.abs(share - G1_MOST_SHARE) < 0.02 || Math.abs(share - G1_LEAST_SHARE) < 0.02;
            return layout.startsFull && !isDefaultLimit ? sizes.steadyBytes() : 0;
        }
        if (layout.startsFull && sizes.largestOldBytes() > 0) {
            long youngBytes = layout.heapBytes - sizes.largestOldBytes();
            return Math.abs((double) youngBytes / heapBytes - DEFAULT_SHARE) < 0.04 ? 0 : Math.max(0, youngBytes);
        }
        return sizes.largestBytes() > (DEFAULT_SHARE + 0.04) * heapBytes ? sizes.largestBytes() * 10 / 9 : 0;
    }

    public HeapLayout withHeap(long bytes) {
        return new HeapLayout(bytes, youngBytes, youngShare, startsFull);
    }

    public HeapLayout withYoung(long bytes) {
        return new HeapLayout(heapBytes, bytes, youngShare, startsFull);
    }

    /** This layout with the young generation that {@code -XX:NewRatio} gives. */
    public HeapLayout withNewRatio(long ratio) {
        return new HeapLayout(heapBytes, 0, 1.0 / (double) (Math.max(1, ratio) + 1), startsFull);
    }

    /** This layout with the young generation left to the JVM. */
    public HeapLayout withFreeYoung(CollectorFamily family) {
        return new HeapLayout(heapBytes, 0, family == CollectorFamily.G1 ? G1_MOST_SHARE : DEFAULT_SHARE, startsFull);
    }

    public HeapLayout startingFull() {
        return new HeapLayout(heapBytes, youngBytes, youngShare, true);
    }

    /** The most that the young generation may take. */
    public double mostYoungBytes() {
        return youngBytes > 0 ? (double) youngBytes : youngShare * (double) heapBytes;
    }
}
