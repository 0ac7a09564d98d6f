package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A stretch of the run that the input lacks, as when one of a set of rotated files is missing. */
public final class Gap implements Event {
    private final @Nullable Timestamp start;
    private final long durationNanos;
    private final long missingCollections;

    private Gap(Builder builder) {
        start = builder.start;
        durationNanos = builder.durationNanos;
        missingCollections = builder.missingCollections;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    /** {@return how much time is missing} */
    public OptionalLong durationNanos() {
        return Values.optional(durationNanos);
    }

    /**
     * {@return how many collections are missing, where the input numbers them}
     *
     * @since 1.1
     */
    public OptionalLong missingCollections() {
        return Values.optional(missingCollections);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onGap(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Gap that
                && Objects.equals(start, that.start)
                && durationNanos == that.durationNanos
                && missingCollections == that.missingCollections;
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, durationNanos, missingCollections);
    }

    @Override
    public String toString() {
        return "Gap " + durationNanos();
    }

    /** Collects the parts of a {@link Gap}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private @Nullable Timestamp start;
        private long durationNanos = Values.ABSENT;
        private long missingCollections = Values.ABSENT;

        private Builder() {}

        /** Sets {@link Gap#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** Sets {@link Gap#durationNanos()}. */
        public Builder durationNanos(long value) {
            durationNanos = Values.notNegative("durationNanos", value);
            return this;
        }

        /**
         * Sets {@link Gap#missingCollections()}.
         *
         * @since 1.1
         */
        public Builder missingCollections(long value) {
            missingCollections = Values.notNegative("missingCollections", value);
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Gap build() {
            return new Gap(this);
        }
    }
}
