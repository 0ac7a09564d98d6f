package org.pauselens.summary.events;

import java.util.LongSummaryStatistics;
import org.pauselens.api.summary.EventList;

/**
 * Narrows a stretch of whole bins to the events that make it unusual: its stalls, and the series of pauses whose cost
 * above the unusual share adds up furthest. Pauses must come in order.
 */
final class StretchEdges {
    private final CostProfile.Stretch stretch;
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

    void addStall(EventList.Entry stall) {
        stallStarts.accept(CostProfile.fromNanos(stall));
        stalledNanos += stall.totalNanos();
    }

    void addPause(EventList.Entry pause) {
        long from = pause.start().nanos();
        if (excessNanos > 0) {
            excessNanos -= stretch.unusualShare() * (from - lastEndNanos);
        }
        if (excessNanos <= 0) {
            excessNanos = 0;
            seriesFromNanos = from;
        }
        excessNanos += pause.totalNanos() - stretch.unusualShare() * pause.durationNanos();
        lastEndNanos = from + pause.durationNanos();
        if (excessNanos > mostExcessNanos) {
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
