package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the program's threads allocated in a stretch of time, by their own counters. A source gives it where the heap's
 * sizes hide allocation, as in a recording of ZGC. The stretches of one run do not overlap.
 *
 * @since 1.1
 */
public final class AllocationCount implements Event {
    private final Timestamp start;
    private final long durationNanos;
    private final long bytes;
    private final boolean isLowerBound;

    private AllocationCount(Timestamp start, long durationNanos, long bytes, boolean isLowerBound) {
        this.start = requireNonNull(start, "start");
        this.durationNanos = Values.notNegative("durationNanos", durationNanos);
        this.bytes = Values.notNegative("bytes", bytes);
        this.isLowerBound = isLowerBound;
    }

    /** {@return the count for one stretch} */
    public static AllocationCount of(Timestamp start, long durationNanos, long bytes, boolean isLowerBound) {
        return new AllocationCount(start, durationNanos, bytes, isLowerBound);
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.of(start);
    }

    /** {@return the length of the stretch} */
    public long durationNanos() {
        return durationNanos;
    }

    /** {@return what was allocated in it} */
    public long bytes() {
        return bytes;
    }

    /** {@return whether some threads went uncounted} */
    public boolean isLowerBound() {
        return isLowerBound;
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onAllocationCount(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AllocationCount that
                && start.equals(that.start)
                && durationNanos == that.durationNanos
                && bytes == that.bytes
                && isLowerBound == that.isLowerBound;
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, durationNanos, bytes, isLowerBound);
    }

    @Override
    public String toString() {
        return "Allocated " + bytes + " in " + durationNanos / 1e6 + "ms";
    }
}
