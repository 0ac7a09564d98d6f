package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A stop of all Java threads. A collection's safepoint encloses its pause, so never add the two. */
public final class Safepoint implements Event {
    private final long stoppedNanos;
    private final @Nullable Timestamp start;
    private final long reachingNanos;
    private final @Nullable String operation;
    private final @Nullable String lastThread;

    private Safepoint(Builder builder) {
        stoppedNanos = builder.stoppedNanos;
        start = builder.start;
        reachingNanos = builder.reachingNanos;
        operation = builder.operation;
        lastThread = builder.lastThread;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(long stoppedNanos) {
        return new Builder(stoppedNanos);
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder(stoppedNanos);
        builder.start = start;
        builder.reachingNanos = reachingNanos;
        builder.operation = operation;
        builder.lastThread = lastThread;
        return builder;
    }

    /** {@return the whole stop, reaching it included} */
    public long stoppedNanos() {
        return stoppedNanos;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    /** {@return the time to safepoint: how long the last thread took to stop} */
    public OptionalLong reachingNanos() {
        return Values.optional(reachingNanos);
    }

    /** {@return what the JVM stopped for, such as <code>ThreadDump</code>} */
    public Optional<String> operation() {
        return Optional.ofNullable(operation);
    }

    /**
     * {@return the name of the thread that was the last to stop}
     *
     * @since 1.1
     */
    public Optional<String> lastThread() {
        return Optional.ofNullable(lastThread);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onSafepoint(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Safepoint that
                && stoppedNanos == that.stoppedNanos
                && Objects.equals(start, that.start)
                && reachingNanos == that.reachingNanos
                && Objects.equals(operation, that.operation)
                && Objects.equals(lastThread, that.lastThread);
    }

    @Override
    public int hashCode() {
        return Objects.hash(stoppedNanos, start, reachingNanos, operation);
    }

    @Override
    public String toString() {
        return "Safepoint " + (operation == null ? "" : operation + " ") + stoppedNanos / 1e6 + "ms";
    }

    /** Collects the parts of a {@link Safepoint}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private long stoppedNanos;
        private @Nullable Timestamp start;
        private long reachingNanos = Values.ABSENT;
        private @Nullable String operation;
        private @Nullable String lastThread;

        private Builder(long stoppedNanos) {
            this.stoppedNanos = Values.notNegative("stoppedNanos", stoppedNanos);
        }

        /** Sets {@link Safepoint#stoppedNanos()}. */
        public Builder stoppedNanos(long value) {
            stoppedNanos = Values.notNegative("stoppedNanos", value);
            return this;
        }

        /** Sets {@link Safepoint#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** Sets {@link Safepoint#reachingNanos()}. */
        public Builder reachingNanos(long value) {
            reachingNanos = Values.notNegative("reachingNanos", value);
            return this;
        }

        /** Sets {@link Safepoint#operation()}. */
        public Builder operation(String value) {
            operation = requireNonNull(value, "operation");
            return this;
        }

        /**
         * Sets {@link Safepoint#lastThread()}.
         *
         * @since 1.1
         */
        public Builder lastThread(String value) {
            lastThread = requireNonNull(value, "lastThread");
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Safepoint build() {
            return new Safepoint(this);
        }
    }
}
