package org.pauselens.api.event;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How full a heap, or a space in it, was before and after a collection. */
public final class Occupancy {
    private final long beforeBytes;
    private final long afterBytes;
    private final long capacityBytes;

    private Occupancy(long beforeBytes, long afterBytes, long capacityBytes) {
        this.beforeBytes = Values.notNegative("beforeBytes", beforeBytes);
        this.afterBytes = Values.notNegative("afterBytes", afterBytes);
        this.capacityBytes = capacityBytes;
    }

    /** {@return an occupancy whose capacity is unknown} */
    public static Occupancy of(long beforeBytes, long afterBytes) {
        return new Occupancy(beforeBytes, afterBytes, Values.ABSENT);
    }

    /** {@return an occupancy with the capacity after the collection} */
    public static Occupancy of(long beforeBytes, long afterBytes, long capacityBytes) {
        return new Occupancy(beforeBytes, afterBytes, Values.notNegative("capacityBytes", capacityBytes));
    }

    /** {@return the bytes in use before} */
    public long beforeBytes() {
        return beforeBytes;
    }

    /** {@return the bytes in use after} */
    public long afterBytes() {
        return afterBytes;
    }

    /** {@return the committed size after} */
    public OptionalLong capacityBytes() {
        return Values.optional(capacityBytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Occupancy that
                && beforeBytes == that.beforeBytes
                && afterBytes == that.afterBytes
                && capacityBytes == that.capacityBytes;
    }

    @Override
    public int hashCode() {
        return Objects.hash(beforeBytes, afterBytes, capacityBytes);
    }

    @Override
    public String toString() {
        return beforeBytes + "->" + afterBytes + (capacityBytes == Values.ABSENT ? "" : "(" + capacityBytes + ")");
    }
}
