package org.pauselens.summary.events;

import java.util.LongSummaryStatistics;

/**
 * Narrows a stretch of whole bins to the events that make it unusual: its stalls, and the series of pauses whose cost
 * above the unusual share adds up furthest. Pauses must come in order.
 */
final class StretchEdges {
    /** Beside a long pause, an ordinary one that happens to be close is no part of the episode. */
    private static final double SLIGHT_SHARE = 0.05;

    private final CostProfile.Stretch stretch;
    private long longestNanos;
    private final LongSummaryStatistics stallStarts = new LongSummaryStatistics();
    private long stalledNanos;
    private long seriesFromNanos;
    private long lastEndNanos;
    private double excessNanos;
    private double mostExcessNanos = Double.NEGATIVE_INFINITY;
    private long firstPauseNanos;
    private long lastPauseNanos;

    StretchEdges(CostProfile.Stretch stretch) {
        this.stretch = stretch;
    }

    long limitNanos() {
        return stretch.toNanos();
    }

    void addStall(EventRow stall) {
        stallStarts.accept(stall.fromNanos());
        stalledNanos += stall.totalNanos();
    }

    void addPause(EventRow pause) {
        long from = pause.fromNanos();
        if (excessNanos > 0) {
            excessNanos -= stretch.unusualShare() * (from - lastEndNanos);
        }
        if (excessNanos <= SLIGHT_SHARE * pause.totalNanos()) {
            excessNanos = 0;
            seriesFromNanos = from;
        }
        excessNanos += pause.totalNanos() - stretch.unusualShare() * (pause.toNanos() - from);
        lastEndNanos = pause.toNanos();
        longestNanos = Math.max(longestNanos, pause.totalNanos());
        if (excessNanos
                > mostExcessNanos
                        + (pause.totalNanos() < SLIGHT_SHARE * longestNanos ? SLIGHT_SHARE * longestNanos : 0)) {
            mostExcessNanos = excessNanos;
            firstPauseNanos = seriesFromNanos;
            lastPauseNanos = from;
        }
    }

    /** Whether an event that begins then is part of it. Pauses that are slight beside the stalls do not widen it. */
    boolean contains(long fromNanos) {
        boolean pausesMatter = 10 * mostExcessNanos > stalledNanos;
        return fromNanos >= Math.min(stallStarts.getMin(), pausesMatter ? firstPauseNanos : Long.MAX_VALUE)
                && fromNanos <= Math.max(stallStarts.getMax(), pausesMatter ? lastPauseNanos : Long.MIN_VALUE);
    }
}
