package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's wait for the collector to free memory. The other threads run on, so it is no pause. */
public final class AllocationStall implements Event {
    private final long durationNanos;
    private final @Nullable Timestamp start;
    private final @Nullable String thread;

    private AllocationStall(Builder builder) {
        durationNanos = builder.durationNanos;
        start = builder.start;
        thread = builder.thread;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(long durationNanos) {
        return new Builder(durationNanos);
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder(durationNanos);
        builder.start = start;
        builder.thread = thread;
        return builder;
    }

    /** {@return how long the thread waited} */
    public long durationNanos() {
        return durationNanos;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    /** {@return the thread's name} */
    public Optional<String> thread() {
        return Optional.ofNullable(thread);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onAllocationStall(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AllocationStall that
                && durationNanos == that.durationNanos
                && Objects.equals(start, that.start)
                && Objects.equals(thread, that.thread);
    }

    @Override
    public int hashCode() {
        return Objects.hash(durationNanos, start, thread);
    }

    @Override
    public String toString() {
        return "Allocation Stall (" + thread + ") " + durationNanos / 1e6 + "ms";
    }

    /** Collects the parts of an {@link AllocationStall}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private long durationNanos;
        private @Nullable Timestamp start;
        private @Nullable String thread;

        private Builder(long durationNanos) {
            this.durationNanos = Values.notNegative("durationNanos", durationNanos);
        }

        /** Sets {@link AllocationStall#durationNanos()}. */
        public Builder durationNanos(long value) {
            durationNanos = Values.notNegative("durationNanos", value);
            return this;
        }

        /** Sets {@link AllocationStall#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** Sets {@link AllocationStall#thread()}. */
        public Builder thread(String value) {
            thread = requireNonNull(value, "thread");
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public AllocationStall build() {
            return new AllocationStall(this);
        }
    }
}
