package org.pauselens.api.advice;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A figure of a {@link Forecast}, with the range in which it is likely to fall. Immutable.
 *
 * @since 1.1
 */
public final class Estimate {
    private final long low;
    private final long expected;
    private final long high;

    private Estimate(long low, long expected, long high) {
        this.low = low;
        this.expected = expected;
        this.high = high;
    }

    /**
     * {@return an estimate}
     *
     * @throws IllegalArgumentException unless the three ascend, from 0 or more
     */
    public static Estimate of(long low, long expected, long high) {
        if (low < 0 || expected < low || high < expected) {
            throw new IllegalArgumentException(expected + " is not within " + low + " to " + high);
        }
        return new Estimate(low, expected, high);
    }

    /** {@return the lower end of the range} */
    public long low() {
        return low;
    }

    /** {@return the likeliest value} */
    public long expected() {
        return expected;
    }

    /** {@return the upper end of the range} */
    public long high() {
        return high;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Estimate that && low == that.low && expected == that.expected && high == that.high;
    }

    @Override
    public int hashCode() {
        return Objects.hash(low, expected, high);
    }

    @Override
    public String toString() {
        return expected + " (" + low + " to " + high + ")";
    }
}
