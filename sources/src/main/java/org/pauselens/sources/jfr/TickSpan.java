package org.pauselens.sources.jfr;

import java.util.Comparator;

/**
 * A named stretch of the JVM's steady clock.
 *
 * @param index a phase's level, or the number of the worker
 */
record TickSpan(long startNanos, long endNanos, String name, int index) {
    /** Outer spans come before those inside them. */
    static final Comparator<TickSpan> OUTER_FIRST = Comparator.comparingLong(TickSpan::startNanos)
            .thenComparing(Comparator.comparingLong(TickSpan::endNanos).reversed())
            .thenComparingInt(TickSpan::index);

    TickSpan {
        // Processors' tick counters can disagree by a little.
        endNanos = Math.max(startNanos, endNanos);
    }

    long durationNanos() {
        return endNanos - startNanos;
    }

    boolean contains(TickSpan other) {
        return startNanos <= other.startNanos && other.endNanos <= endNanos;
    }
}
