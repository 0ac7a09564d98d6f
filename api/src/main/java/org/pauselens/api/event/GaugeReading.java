package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A gauge's value at one moment.
 *
 * @since 1.1
 */
public final class GaugeReading implements ProfileEvent {
    private final Timestamp time;
    private final Gauge gauge;
    private final long value;

    private GaugeReading(Timestamp time, Gauge gauge, long value) {
        this.time = requireNonNull(time, "time");
        this.gauge = requireNonNull(gauge, "gauge");
        this.value = Values.notNegative("value", value);
    }

    /** {@return one reading} */
    public static GaugeReading of(Timestamp time, Gauge gauge, long value) {
        return new GaugeReading(time, gauge, value);
    }

    @Override
    public Timestamp time() {
        return time;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.of(time);
    }

    /** {@return what was read} */
    public Gauge gauge() {
        return gauge;
    }

    /** {@return its value, in the unit that the gauge names} */
    public long value() {
        return value;
    }

    @Override
    public ProfileEvent at(Timestamp other) {
        return new GaugeReading(other, gauge, value);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onGaugeReading(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GaugeReading that
                && time.equals(that.time)
                && gauge == that.gauge
                && value == that.value;
    }

    @Override
    public int hashCode() {
        return Objects.hash(time, gauge, value);
    }

    @Override
    public String toString() {
        return gauge + " " + value;
    }
}
