package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;

/**
 * An amount over a run's time, in a {@link SectionContent}. Immutable.
 *
 * @since 1.1
 */
public final class SectionSeries {
    /** Past this many points, neighbours are joined and the greatest of them is kept, so that no peak is lost. */
    public static final int MAX_POINTS = 1024;

    private final String title;
    private final SectionUnit unit;
    private final List<Timestamp> times;
    private final List<Double> amounts;

    private SectionSeries(Builder builder) {
        title = builder.title;
        unit = builder.unit;
        times = List.copyOf(builder.times);
        amounts = List.copyOf(builder.amounts);
    }

    /** {@return a builder of a series without points} */
    public static Builder builder(String title, SectionUnit unit) {
        return new Builder(SectionValue.bounded(title), requireNonNull(unit, "unit"));
    }

    /** {@return what the series shows} */
    public String title() {
        return title;
    }

    /** {@return what its amounts are of} */
    public SectionUnit unit() {
        return unit;
    }

    /** {@return the time of each point} */
    public List<Timestamp> times() {
        return times;
    }

    /** {@return the amount at each point, in the unit} */
    public List<Double> amounts() {
        return amounts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SectionSeries that
                && title.equals(that.title)
                && unit == that.unit
                && times.equals(that.times)
                && amounts.equals(that.amounts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, unit, times, amounts);
    }

    @Override
    public String toString() {
        return title + " " + amounts;
    }

    /** Collects any number of points in bounded memory, so a section can keep one as its state. Not thread-safe. */
    public static final class Builder {
        private final String title;
        private final SectionUnit unit;
        private final List<Timestamp> times = new ArrayList<>();
        private final List<Double> amounts = new ArrayList<>();
        private long added;

        /** How many of the points that were added each kept one stands for. */
        private long pointsPerKept = 1;

        private Builder(String title, SectionUnit unit) {
            this.title = title;
            this.unit = unit;
        }

        /** {@return this builder, with the next point in time} An amount that is not finite is left out. */
        public Builder add(Timestamp time, double amount) {
            requireNonNull(time, "time");
            if (!Double.isFinite(amount)) {
                return this;
            }
            if (added == MAX_POINTS * pointsPerKept) {
                halve();
            }
            if (added++ % pointsPerKept == 0) {
                times.add(time);
                amounts.add(amount);
            } else if (amount > amounts.get(amounts.size() - 1)) {
                times.set(times.size() - 1, time);
                amounts.set(amounts.size() - 1, amount);
            }
            return this;
        }

        private void halve() {
            for (int i = 0; i < MAX_POINTS / 2; i++) {
                int greater = amounts.get(2 * i + 1) > amounts.get(2 * i) ? 2 * i + 1 : 2 * i;
                times.set(i, times.get(greater));
                amounts.set(i, amounts.get(greater));
            }
            times.subList(MAX_POINTS / 2, MAX_POINTS).clear();
            amounts.subList(MAX_POINTS / 2, MAX_POINTS).clear();
            pointsPerKept *= 2;
        }

        /** {@return an immutable copy of what has been added so far} */
        public SectionSeries build() {
            return new SectionSeries(this);
        }
    }
}
