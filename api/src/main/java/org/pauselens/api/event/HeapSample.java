package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How full the heap was at a moment outside any collection. Epsilon, which never collects, logs nothing else. Growth
 * since the heap was last seen counts as allocation.
 *
 * @since 1.1
 */
public final class HeapSample implements Event {
    private final long usedBytes;
    private final long capacityBytes;
    private final @Nullable Timestamp start;

    private HeapSample(Builder builder) {
        usedBytes = builder.usedBytes;
        capacityBytes = builder.capacityBytes;
        start = builder.start;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(long usedBytes) {
        return new Builder(usedBytes);
    }

    /** {@return the bytes in use} */
    public long usedBytes() {
        return usedBytes;
    }

    /** {@return the committed size} */
    public OptionalLong capacityBytes() {
        return Values.optional(capacityBytes);
    }

    /** {@return the same figures as an occupancy, whose before and after are equal} */
    public Occupancy heap() {
        return capacityBytes == Values.ABSENT
                ? Occupancy.of(usedBytes, usedBytes)
                : Occupancy.of(usedBytes, usedBytes, capacityBytes);
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onHeapSample(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HeapSample that
                && usedBytes == that.usedBytes
                && capacityBytes == that.capacityBytes
                && Objects.equals(start, that.start);
    }

    @Override
    public int hashCode() {
        return Objects.hash(usedBytes, capacityBytes, start);
    }

    @Override
    public String toString() {
        return "Heap " + usedBytes + (capacityBytes == Values.ABSENT ? "" : "(" + capacityBytes + ")");
    }

    /** Collects the parts of a {@link HeapSample}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private final long usedBytes;
        private long capacityBytes = Values.ABSENT;
        private @Nullable Timestamp start;

        private Builder(long usedBytes) {
            this.usedBytes = Values.notNegative("usedBytes", usedBytes);
        }

        /** Sets {@link HeapSample#capacityBytes()}. */
        public Builder capacityBytes(long value) {
            capacityBytes = Values.notNegative("capacityBytes", value);
            return this;
        }

        /** Sets {@link HeapSample#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public HeapSample build() {
            return new HeapSample(this);
        }
    }
}
