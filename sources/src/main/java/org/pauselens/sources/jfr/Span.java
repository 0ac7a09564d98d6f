package org.pauselens.sources.jfr;

import java.util.Comparator;

/**
 * A named stretch of the JVM's steady clock.
 *
 * @param index a phase's level, or the number of the worker
 */
record Span(long startNanos, long endNanos, String name, int index) {
    /** Outer spans come before those inside them. */
    static final Comparator<Span> OUTER_FIRST = Comparator.comparingLong(Span::startNanos)
            .thenComparing(Comparator.comparingLong(Span::endNanos).reversed())
            .thenComparingInt(Span::index);

    Span {
        // Processors' tick counters can disagree by a little.
        endNanos = Math.max(startNanos, endNanos);
    }

    long durationNanos() {
        return endNanos - startNanos;
    }

    boolean contains(Span other) {
        return startNanos <= other.startNanos && other.endNanos <= endNanos;
    }
}
