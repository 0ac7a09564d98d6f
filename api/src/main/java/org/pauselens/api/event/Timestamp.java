package org.pauselens.api.event;

import static java.util.Objects.requireNonNull;

import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A moment, by whichever clocks the input has: the JVM's uptime, the wall clock, or a counter of unknown origin. */
public final class Timestamp {
    private final long nanos;
    private final boolean isUptime;
    private final long epochNanos;

    /** Null if the input wrote local times without saying their offset. */
    private final @Nullable ZoneOffset offset;

    private Timestamp(long nanos, boolean isUptime, long epochNanos, @Nullable ZoneOffset offset) {
        this.nanos = nanos;
        this.isUptime = isUptime;
        this.epochNanos = epochNanos;
        this.offset = offset;
    }

    /** {@return a moment known by the time since the JVM started} */
    public static Timestamp ofUptime(long uptimeNanos) {
        return new Timestamp(uptimeNanos, true, Values.ABSENT, ZoneOffset.UTC);
    }

    /** {@return a moment known by the wall clock, with the offset in which the input wrote it} */
    public static Timestamp ofEpoch(long epochNanos, ZoneOffset offset) {
        return new Timestamp(epochNanos, false, epochNanos, requireNonNull(offset, "offset"));
    }

    /** {@return a moment known by both uptime and wall clock} */
    public static Timestamp of(long uptimeNanos, long epochNanos, ZoneOffset offset) {
        return new Timestamp(uptimeNanos, true, epochNanos, requireNonNull(offset, "offset"));
    }

    /** {@return a moment on a steady clock of unknown origin, such as <code>System.nanoTime()</code>} */
    public static Timestamp ofTicks(long tickNanos) {
        return new Timestamp(tickNanos, false, Values.ABSENT, ZoneOffset.UTC);
    }

    /**
     * {@return a moment on a steady clock that is also known by a wall clock, which may have been set meanwhile}
     *
     * @since 1.1
     */
    public static Timestamp ofTicks(long tickNanos, long epochNanos, ZoneOffset offset) {
        return new Timestamp(tickNanos, false, epochNanos, requireNonNull(offset, "offset"));
    }

    /**
     * {@return the position on the best clock at hand: uptime, else ticks, else wall clock} Subtract two of one run
     * for the time between them; a source uses one such clock throughout a run.
     */
    public long nanos() {
        return nanos;
    }

    /** {@return the time since the JVM started} */
    public OptionalLong uptimeNanos() {
        return isUptime ? OptionalLong.of(nanos) : OptionalLong.empty();
    }

    /** {@return the wall clock, counted from 1970-01-01T00:00Z} */
    public OptionalLong epochNanos() {
        return Values.optional(epochNanos);
    }

    /** {@return the wall clock, in the offset in which the input wrote it} */
    public Optional<OffsetDateTime> dateTime() {
        if (epochNanos == Values.ABSENT) {
            return Optional.empty();
        }
        ZoneOffset written = offset == null ? ZoneOffset.UTC : offset;
        return Optional.of(OffsetDateTime.of(
                LocalDateTime.ofEpochSecond(
                        Math.floorDiv(epochNanos, 1_000_000_000), Math.floorMod(epochNanos, 1_000_000_000), written),
                written));
    }

    /**
     * {@return this moment, for an input that writes local times without their offset} Make it as if they were UTC.
     *
     * @since 1.1
     */
    public Timestamp withUnknownOffset() {
        return new Timestamp(nanos, isUptime, epochNanos, null);
    }

    /**
     * {@return whether the wall clock is the true one} If not, it is a local time that was taken for UTC.
     *
     * @since 1.1
     */
    public boolean isOffsetKnown() {
        return offset != null;
    }

    /** {@return this moment moved on all its clocks; backwards if the amount is negative} */
    public Timestamp plusNanos(long amountNanos) {
        long movedEpochNanos = epochNanos == Values.ABSENT ? Values.ABSENT : epochNanos + amountNanos;
        return new Timestamp(nanos + amountNanos, isUptime, movedEpochNanos, offset);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timestamp that
                && nanos == that.nanos
                && isUptime == that.isUptime
                && epochNanos == that.epochNanos
                && Objects.equals(offset, that.offset);
    }

    @Override
    public int hashCode() {
        return Objects.hash(nanos, isUptime, epochNanos, offset);
    }

    @Override
    public String toString() {
        return isUptime || epochNanos == Values.ABSENT
                ? nanos / 1e9 + "s"
                : dateTime().orElseThrow().toString();
    }
}
