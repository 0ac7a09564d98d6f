package org.pauselens.api.advice;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The findings' actions, joined into one change of the JVM's arguments. Immutable.
 *
 * @since 1.1
 */
public final class Prescription {
    private final Action change;
    private final Forecast forecast;
    private final OptionalLong containerBytes;
    private final List<String> remarks;

    private Prescription(Action change, Forecast forecast, OptionalLong containerBytes, List<String> remarks) {
        this.change = requireNonNull(change, "change");
        this.forecast = requireNonNull(forecast, "forecast");
        this.containerBytes = requireNonNull(containerBytes, "containerBytes");
        this.remarks = List.copyOf(remarks);
    }

    /** {@return a prescription} The arguments are as in the accessors. */
    public static Prescription of(Action change, Forecast forecast, OptionalLong containerBytes, List<String> remarks) {
        return new Prescription(change, forecast, containerBytes, remarks);
    }

    /** {@return all the arguments to add and remove; its text names the cause} */
    public Action change() {
        return change;
    }

    /** {@return what to expect of the change, and the maximum heap that results} */
    public Forecast forecast() {
        return forecast;
    }

    /** {@return the memory that the process needs with that heap; absent if the heap stays as it is} */
    public OptionalLong containerBytes() {
        return containerBytes;
    }

    /** {@return what else to know before making the change, a sentence each} */
    public List<String> remarks() {
        return remarks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Prescription that
                && change.equals(that.change)
                && forecast.equals(that.forecast)
                && containerBytes.equals(that.containerBytes)
                && remarks.equals(that.remarks);
    }

    @Override
    public int hashCode() {
        return Objects.hash(change, forecast);
    }

    @Override
    public String toString() {
        return change.toString();
    }
}
