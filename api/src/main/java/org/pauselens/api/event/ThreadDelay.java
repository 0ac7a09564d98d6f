package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Time for which the collector held threads back while the others ran on.
 *
 * @since 1.1
 */
public final class ThreadDelay implements Event {
    /** One thread waited for memory. Sources report that as an {@link AllocationStall}: see {@link #of}. */
    public static final String ALLOCATION_STALL = "Allocation Stall";

    /** One thread waited for ZGC to move an object. */
    public static final String RELOCATION_STALL = "Relocation Stall";

    /**
     * Shenandoah slowed the threads that allocate. One event adds up all their waits since the cycle before, and its
     * start is the moment of that report. A sum of 0 says that no thread was slowed.
     */
    public static final String PACING = "Pacing";

    private final String kind;
    private final long durationNanos;
    private final @Nullable Timestamp start;
    private final @Nullable String thread;

    private ThreadDelay(Builder builder) {
        kind = builder.kind;
        durationNanos = builder.durationNanos;
        start = builder.start;
        thread = builder.thread;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder(String kind, long durationNanos) {
        return new Builder(kind, durationNanos);
    }

    /** {@return an allocation stall in this form, for code that treats all waits alike} */
    public static ThreadDelay of(AllocationStall stall) {
        Builder delay = builder(ALLOCATION_STALL, stall.durationNanos());
        stall.start().ifPresent(delay::start);
        stall.thread().ifPresent(delay::thread);
        return delay.build();
    }

    /** {@return why threads waited, such as {@link #PACING}} */
    public String kind() {
        return kind;
    }

    /** {@return how long they waited, added up} */
    public long durationNanos() {
        return durationNanos;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.ofNullable(start);
    }

    /** {@return the name of the thread; of several, the one that waited longest} */
    public Optional<String> thread() {
        return Optional.ofNullable(thread);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onThreadDelay(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ThreadDelay that
                && kind.equals(that.kind)
                && durationNanos == that.durationNanos
                && Objects.equals(start, that.start)
                && Objects.equals(thread, that.thread);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, durationNanos, start, thread);
    }

    @Override
    public String toString() {
        return kind + (thread == null ? " " : " (" + thread + ") ") + durationNanos / 1e6 + "ms";
    }

    /** Collects the parts of a {@link ThreadDelay}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private final String kind;
        private final long durationNanos;
        private @Nullable Timestamp start;
        private @Nullable String thread;

        private Builder(String kind, long durationNanos) {
            this.kind = requireNonNull(kind, "kind");
            this.durationNanos = Values.notNegative("durationNanos", durationNanos);
        }

        /** Sets {@link ThreadDelay#start()}. */
        public Builder start(Timestamp value) {
            start = requireNonNull(value, "start");
            return this;
        }

        /** Sets {@link ThreadDelay#thread()}. */
        public Builder thread(String value) {
            thread = requireNonNull(value, "thread");
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public ThreadDelay build() {
            return new ThreadDelay(this);
        }
    }
}
