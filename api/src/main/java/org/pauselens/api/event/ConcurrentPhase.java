package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Collector work done beside the program: a whole cycle, or a part of one. It is never a pause. */
public final class ConcurrentPhase implements Event {
    private final String name;
    private final long id;
    private final @Nullable Timestamp start;
    private final long durationNanos;
    private final boolean isCycle;
    private final boolean youngOnly;
    private final @Nullable String cause;
    private final @Nullable Occupancy heap;
    private final long reclaimedBytes;

    private ConcurrentPhase(Builder builder) {
        name = builder.name;
        id = builder.id;
        start = builder.start;
        durationNanos = builder.durationNanos;
        isCycle = builder.isCycle;
        youngOnly = builder.youngOnly;
        cause = builder.cause;
        heap = builder.heap;
        reclaimedBytes = builder.reclaimedBytes;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder(name);
        builder.id = id;
        builder.start = start;
        builder.durationNanos = durationNanos;
        builder.isCycle = isCycle;
        builder.youngOnly = youngOnly;
        builder.cause = cause;
        builder.heap = heap;
        builder.reclaimedBytes = reclaimedBytes;
        return builder;
    }

    /** {@return the JVM's name for it, such as <code>Concurrent Mark</code>} */
    public String name() {
        return name;
    }

    /** {@return the JVM's number for the collection} */
    public OptionalLong id() {
        return Values.optional(id);
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    /** {@return how long it took} */
    public OptionalLong durationNanos() {
        return Values.optional(durationNanos);
    }

    /** {@return whether it is a whole cycle} A source reports each cycle once, after its parts. */
    public boolean isCycle() {
        return isCycle;
    }

    /** {@return whether it collected the young generation alone} */
    public boolean youngOnly() {
        return youngOnly;
    }

    /** {@return why the cycle began} */
    public Optional<String> cause() {
        return Optional.ofNullable(cause);
    }

    /** {@return the whole heap, before and after} A source gives it for a cycle or for its parts, not for both. */
    public Optional<Occupancy> heap() {
        return Optional.ofNullable(heap);
    }

    /** {@return what it freed} That is more than the heap's fall, as the program allocated meanwhile. */
    public OptionalLong reclaimedBytes() {
        return Values.optional(reclaimedBytes);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onConcurrentPhase(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConcurrentPhase that
                && name.equals(that.name)
                && id == that.id
                && Objects.equals(start, that.start)
                && durationNanos == that.durationNanos
                && isCycle == that.isCycle
                && youngOnly == that.youngOnly
                && Objects.equals(cause, that.cause)
                && Objects.equals(heap, that.heap)
                && reclaimedBytes == that.reclaimedBytes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, id, start, durationNanos);
    }

    @Override
    public String toString() {
        return name + (durationNanos == Values.ABSENT ? "" : " " + durationNanos / 1e6 + "ms");
    }

    /** Collects the parts of a {@link ConcurrentPhase}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private String name;
        private long id = Values.ABSENT;
        private @Nullable Timestamp start;
        private long durationNanos = Values.ABSENT;
        private boolean isCycle;
        private boolean youngOnly;
        private @Nullable String cause;
        private @Nullable Occupancy heap;
        private long reclaimedBytes = Values.ABSENT;

        private Builder(String name) {
            this.name = requireNonNull(name, "name");
        }

        /** Sets {@link ConcurrentPhase#name()}. */
        public Builder name(String value) {
            name = requireNonNull(value, "name");
            return this;
        }

        /** Sets {@link ConcurrentPhase#id()}. */
        public Builder id(long value) {
            id = Values.notNegative("id", value);
            return this;
        }

        /** Sets {@link ConcurrentPhase#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** Sets {@link ConcurrentPhase#durationNanos()}. */
        public Builder durationNanos(long value) {
            durationNanos = Values.notNegative("durationNanos", value);
            return this;
        }

        /** Sets {@link ConcurrentPhase#isCycle()}. */
        public Builder isCycle(boolean value) {
            isCycle = value;
            return this;
        }

        /** Sets {@link ConcurrentPhase#youngOnly()}. */
        public Builder youngOnly(boolean value) {
            youngOnly = value;
            return this;
        }

        /** Sets {@link ConcurrentPhase#cause()}. */
        public Builder cause(String value) {
            cause = requireNonNull(value, "cause");
            return this;
        }

        /** Sets {@link ConcurrentPhase#heap()}. */
        public Builder heap(Occupancy value) {
            heap = requireNonNull(value, "heap");
            return this;
        }

        /** Sets {@link ConcurrentPhase#reclaimedBytes()}. */
        public Builder reclaimedBytes(long value) {
            reclaimedBytes = Values.notNegative("reclaimedBytes", value);
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public ConcurrentPhase build() {
            return new ConcurrentPhase(this);
        }
    }
}
