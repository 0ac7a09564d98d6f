package org.pauselens.memory.process;

import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.pauselens.api.spi.Amounts;
import org.pauselens.memory.bounded.CoarseSeries;

/**
 * A gauge that rose all through a recording. It is judged by its floor, the lowest value from each moment on, so that what a
 * collection frees again does not count.
 */
record SteadyGrowth(CoarseSeries.Point first, CoarseSeries.Point last) {
    private static final double WARM_UP = 0.2;
    private static final int LEAST_POINTS = 3;

    /** Each half of the time must have this share of the rise, and the last quarter half as much. */
    private static final double LEAST_SHARE = 0.2;

    static Optional<SteadyGrowth> of(List<CoarseSeries.Point> all) {
        if (all.size() < LEAST_POINTS) {
            return Optional.empty();
        }
        List<CoarseSeries.Point> points =
                all.subList(Math.min(all.size() - LEAST_POINTS, (int) Math.ceil(WARM_UP * all.size())), all.size());
        int last = points.size() - 1;
        long[] floors = new long[points.size()];
        for (int i = last; i >= 0; i--) {
            floors[i] = Math.min(points.get(i).value(), i == last ? Long.MAX_VALUE : floors[i + 1]);
        }
        double least = LEAST_SHARE * (floors[last] - floors[0]);
        boolean isSteady = least > 0
                && floors[last / 2] - floors[0] >= least
                && floors[last] - floors[last / 2] >= least
                && floors[last] - floors[last * 3 / 4] >= least / 2;
        return isSteady
                ? Optional.of(
                        new SteadyGrowth(new CoarseSeries.Point(points.get(0).time(), floors[0]), points.get(last)))
                : Optional.empty();
    }

    long rise() {
        return last.value() - first.value();
    }

    long nanos() {
        return last.nanos() - first.nanos();
    }

    /** How long it takes to rise by so much more. */
    long nanosToRise(long amount) {
        return (long) ((double) nanos() * Math.max(0, amount) / rise());
    }

    /** Such as "from 10 MB to 90 MB in 6 s". */
    String text(LongFunction<String> amount) {
        return "from " + amount.apply(first.value()) + " to " + amount.apply(last.value()) + " in "
                + Amounts.duration(nanos());
    }
}
