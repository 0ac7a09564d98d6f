package org.pauselens.api.summary;

import java.util.NoSuchElementException;

/** Many values, of which the count, sum and extremes are exact and the quantiles are within a stated error. */
public interface Distribution {
    /** {@return how many values there are} */
    long count();

    /** {@return their sum; 0 if there are none} */
    long sum();

    /**
     * {@return the least value}
     *
     * @throws NoSuchElementException if there are none
     */
    long min();

    /**
     * {@return the greatest value}
     *
     * @throws NoSuchElementException if there are none
     */
    long max();

    /**
     * {@return the value at the given place in ascending order, within the stated error} It never falls as the rank
     * rises, and ranks 1 and {@link #count()} give the exact extremes.
     *
     * @throws IllegalArgumentException if the rank is outside 1 to {@code count()}
     */
    long valueAtRank(long rank);

    /** {@return the most by which a quantile can differ from the true one, as a fraction of it: 0.001 for 0.1%} */
    double relativeError();

    /**
     * {@return the nearest-rank quantile: the ceil(level × count)-th smallest value, or the least for level 0}
     *
     * @throws IllegalArgumentException if the level is outside 0 to 1
     * @throws NoSuchElementException if there are no values
     */
    default long quantile(double level) {
        if (!(level >= 0 && level <= 1)) {
            throw new IllegalArgumentException("level must be from 0 to 1: " + level);
        }
        if (count() == 0) {
            throw new NoSuchElementException("no values");
        }
        // 0.07 × 100 is a hair above 7 in binary, and must not become rank 8.
        double place = level * count();
        return valueAtRank(Math.max(1, (long) Math.ceil(place - 2 * Math.ulp(place))));
    }
}
