package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A call that bears on memory, and who made it.
 *
 * @since 1.1
 */
public final class TracedCall implements ProfileEvent {
    /** What was called for. Later releases may add some. */
    public enum Purpose {
        /** A collection, as by {@code System.gc()}. */
        COLLECTION,
        /** A thread, which was still running when the recording ended. */
        LASTING_THREAD,
        /** Room for a class, which metaspace did not have. */
        METASPACE
    }

    private final Timestamp time;
    private final Purpose purpose;
    private final CallStack stack;
    private final String thread;
    private final long durationNanos;

    private TracedCall(Timestamp time, Purpose purpose, CallStack stack, String thread, long durationNanos) {
        this.time = requireNonNull(time, "time");
        this.purpose = requireNonNull(purpose, "purpose");
        this.stack = requireNonNull(stack, "stack");
        this.thread = requireNonNull(thread, "thread");
        this.durationNanos = Values.notNegative("durationNanos", durationNanos);
    }

    /** {@return one call} */
    public static TracedCall of(Timestamp time, Purpose purpose, CallStack stack, String thread, long durationNanos) {
        return new TracedCall(time, purpose, stack, thread, durationNanos);
    }

    @Override
    public Timestamp time() {
        return time;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.of(time);
    }

    /** {@return what was called for} */
    public Purpose purpose() {
        return purpose;
    }

    /** {@return who called} */
    public CallStack stack() {
        return stack;
    }

    /** {@return the name of the thread that called or, for a lasting thread, of the new one; empty if unknown} */
    public String thread() {
        return thread;
    }

    /** {@return how long the caller waited} */
    public long durationNanos() {
        return durationNanos;
    }

    @Override
    public ProfileEvent at(Timestamp other) {
        return new TracedCall(other, purpose, stack, thread, durationNanos);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onTracedCall(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TracedCall that
                && time.equals(that.time)
                && purpose == that.purpose
                && stack.equals(that.stack)
                && thread.equals(that.thread)
                && durationNanos == that.durationNanos;
    }

    @Override
    public int hashCode() {
        return Objects.hash(time, purpose, stack);
    }

    @Override
    public String toString() {
        return purpose + " by " + stack.site().orElse(null);
    }
}
