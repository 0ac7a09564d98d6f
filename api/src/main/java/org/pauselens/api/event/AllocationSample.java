package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sampled allocations of one class from one stack, within a fraction of a second.
 *
 * @since 1.1
 */
public final class AllocationSample implements ProfileEvent {
    private final Timestamp time;
    private final CallStack stack;
    private final String className;
    private final long count;
    private final long bytes;
    private final long objectBytes;
    private final boolean isSizeExact;

    private AllocationSample(
            Timestamp time,
            CallStack stack,
            String className,
            long count,
            long bytes,
            long objectBytes,
            boolean isSizeExact) {
        this.time = requireNonNull(time, "time");
        this.stack = requireNonNull(stack, "stack");
        this.className = requireNonNull(className, "className");
        this.count = Values.notNegative("count", count);
        this.bytes = Values.notNegative("bytes", bytes);
        this.objectBytes = Values.notNegative("objectBytes", objectBytes);
        this.isSizeExact = isSizeExact;
    }

    /** {@return samples of which only the weights are known; the least of them limits the size of an object} */
    public static AllocationSample weighed(
            Timestamp time, CallStack stack, String className, long count, long bytes, long leastWeightBytes) {
        return new AllocationSample(time, stack, className, count, bytes, leastWeightBytes, false);
    }

    /** {@return samples of objects whose size was recorded} Large objects must be within a factor of two of each other. */
    public static AllocationSample measured(
            Timestamp time, CallStack stack, String className, long count, long bytes, long largestObjectBytes) {
        return new AllocationSample(time, stack, className, count, bytes, largestObjectBytes, true);
    }

    @Override
    public Timestamp time() {
        return time;
    }

    @Override
    public Optional<Timestamp> start() {
        return Optional.of(time);
    }

    /** {@return where they were allocated} */
    public CallStack stack() {
        return stack;
    }

    /** {@return their class, as Java source would write it, such as <code>byte[]</code>} */
    public String className() {
        return className;
    }

    /** {@return how many samples these are} */
    public long count() {
        return count;
    }

    /** {@return the allocation that they stand for} Over a run it adds up to about all that was allocated. */
    public long bytes() {
        return bytes;
    }

    /** {@return the size of the largest object if sizes are exact, and else the most that the smallest can have had} */
    public long objectBytes() {
        return objectBytes;
    }

    /** {@return whether the objects' sizes were recorded} */
    public boolean isSizeExact() {
        return isSizeExact;
    }

    @Override
    public ProfileEvent at(Timestamp other) {
        return new AllocationSample(other, stack, className, count, bytes, objectBytes, isSizeExact);
    }

    @Override
    public void deliverTo(RunListener listener) {
        listener.onAllocationSample(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AllocationSample that
                && time.equals(that.time)
                && stack.equals(that.stack)
                && className.equals(that.className)
                && count == that.count
                && bytes == that.bytes
                && objectBytes == that.objectBytes
                && isSizeExact == that.isSizeExact;
    }

    @Override
    public int hashCode() {
        return Objects.hash(time, stack, className, bytes);
    }

    @Override
    public String toString() {
        return bytes + " bytes of " + className + " at " + stack.site().orElse(null);
    }
}
