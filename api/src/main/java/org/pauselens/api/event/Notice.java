package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A warning of the JVM's own about its collector, such as {@code Retried waiting for GCLocker too often}. */
public final class Notice implements Event {
    private final String message;
    private final @Nullable Timestamp start;

    private Notice(Builder builder) {
        message = Secrets.withheldFrom(builder.message);
        start = builder.start;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(String message) {
        return new Builder(message);
    }

    /** {@return the JVM's words} */
    public String message() {
        return message;
    }

    /**
     * {@return whether it says that a thread got an OutOfMemoryError} Only ZGC logs that.
     *
     * @since 1.1
     */
    public boolean isOutOfMemory() {
        return message.startsWith("Out Of Memory (");
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onNotice(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Notice that && message.equals(that.message) && Objects.equals(start, that.start);
    }

    @Override
    public int hashCode() {
        return Objects.hash(message, start);
    }

    @Override
    public String toString() {
        return message;
    }

    /** Collects the parts of a {@link Notice}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private String message;
        private @Nullable Timestamp start;

        private Builder(String message) {
            this.message = requireNonNull(message, "message");
        }

        /** Sets {@link Notice#message()}. */
        public Builder message(String value) {
            message = requireNonNull(value, "message");
            return this;
        }

        /** Sets {@link Notice#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Notice build() {
            return new Notice(this);
        }
    }
}
