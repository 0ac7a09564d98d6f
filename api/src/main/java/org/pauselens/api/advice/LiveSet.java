package org.pauselens.api.advice;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How much a program keeps at its peak, which no collection can free. Immutable.
 *
 * @since 1.1
 */
public final class LiveSet {
    private final long bytes;
    private final long mostBytes;
    private final boolean isUpperBound;
    private final long largerHeapBytes;

    private LiveSet(long bytes, long mostBytes, boolean isUpperBound, long largerHeapBytes) {
        this.bytes = bytes;
        this.mostBytes = mostBytes;
        this.isUpperBound = isUpperBound;
        this.largerHeapBytes = largerHeapBytes;
    }

    /** {@return a live set that collections of the old generation showed} The arguments are as in the accessors. */
    public static LiveSet measured(long bytes, long mostBytes, long largerHeapBytes) {
        return new LiveSet(bytes, Math.max(bytes, mostBytes), false, largerHeapBytes);
    }

    /** {@return a live set of which only a limit is known} The arguments are as in the accessors. */
    public static LiveSet atMost(long bytes, long largerHeapBytes) {
        return new LiveSet(bytes, bytes, true, largerHeapBytes);
    }

    /** {@return the best figure, or the limit if that is all that is known} */
    public long bytes() {
        return bytes;
    }

    /** {@return the most that it can have been} This is more than {@link #bytes} if few collections showed it. */
    public long mostBytes() {
        return mostBytes;
    }

    /** {@return whether the figure includes dead objects, as the old generation was not collected} */
    public boolean isUpperBound() {
        return isUpperBound;
    }

    /** {@return the maximum heap to advise if this run's is found to be too small} Rules use it, so that they agree. */
    public long largerHeapBytes() {
        return largerHeapBytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LiveSet that
                && bytes == that.bytes
                && mostBytes == that.mostBytes
                && isUpperBound == that.isUpperBound
                && largerHeapBytes == that.largerHeapBytes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(bytes, isUpperBound);
    }

    @Override
    public String toString() {
        return (isUpperBound ? "at most " : "") + bytes + " bytes live";
    }
}
