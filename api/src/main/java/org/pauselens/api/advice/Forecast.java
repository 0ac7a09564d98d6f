package org.pauselens.api.advice;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What the work of a run would have cost with other settings. A figure is absent where no honest one exists, and the
 * remark then says why. Immutable.
 *
 * @since 1.1
 */
public final class Forecast {
    private final OptionalLong heapBytes;
    private final @Nullable Estimate collections;
    private final @Nullable Estimate fullCollections;
    private final @Nullable Estimate totalPauseNanos;
    private final String remark;

    private Forecast(
            OptionalLong heapBytes,
            @Nullable Estimate collections,
            @Nullable Estimate fullCollections,
            @Nullable Estimate totalPauseNanos,
            String remark) {
        this.heapBytes = requireNonNull(heapBytes, "heapBytes");
        this.collections = collections;
        this.fullCollections = fullCollections;
        this.totalPauseNanos = totalPauseNanos;
        this.remark = requireNonNull(remark, "remark");
    }

    /** {@return a forecast without figures yet} The arguments are as in the accessors. */
    public static Forecast of(OptionalLong heapBytes, String remark) {
        return new Forecast(heapBytes, null, null, null, remark);
    }

    /** {@return this forecast with its {@link #collections()}} */
    public Forecast withCollections(Estimate count) {
        return new Forecast(heapBytes, count, fullCollections, totalPauseNanos, remark);
    }

    /** {@return this forecast with its {@link #fullCollections()}} */
    public Forecast withFullCollections(Estimate count) {
        return new Forecast(heapBytes, collections, count, totalPauseNanos, remark);
    }

    /** {@return this forecast with its {@link #totalPauseNanos()}} */
    public Forecast withTotalPauseNanos(Estimate nanos) {
        return new Forecast(heapBytes, collections, fullCollections, nanos, remark);
    }

    /** {@return the maximum heap that it is for; absent if that stays as it is and the input does not give it} */
    public OptionalLong heapBytes() {
        return heapBytes;
    }

    /** {@return the young, mixed and full collections, or a concurrent collector's cycles} */
    public Optional<Estimate> collections() {
        return Optional.ofNullable(collections);
    }

    /** {@return the full collections among those} */
    public Optional<Estimate> fullCollections() {
        return Optional.ofNullable(fullCollections);
    }

    /** {@return the time in all pauses} */
    public Optional<Estimate> totalPauseNanos() {
        return Optional.ofNullable(totalPauseNanos);
    }

    /** {@return a sentence on why figures are absent or doubtful, or an empty string} */
    public String remark() {
        return remark;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Forecast that
                && heapBytes.equals(that.heapBytes)
                && Objects.equals(collections, that.collections)
                && Objects.equals(fullCollections, that.fullCollections)
                && Objects.equals(totalPauseNanos, that.totalPauseNanos)
                && remark.equals(that.remark);
    }

    @Override
    public int hashCode() {
        return Objects.hash(heapBytes, collections, remark);
    }

    @Override
    public String toString() {
        return "heap " + heapBytes + ": " + collections + " collections, " + totalPauseNanos + " ns. " + remark;
    }
}
