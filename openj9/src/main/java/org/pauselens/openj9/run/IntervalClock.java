package org.pauselens.openj9.run;

import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.openj9.xml.Tag;

/**
 * A run's time. The log has no uptime, and its dates leap when the host sleeps or daylight saving begins. So time is
 * the sum of the intervals from one pause to the next, which come from a steady clock. It is the uptime if the log
 * has the JVM's start.
 */
final class IntervalClock {
    /** Dates come in milliseconds, and are read a little apart from the steady clock. */
    private static final long SLACK_NANOS = 5_000_000;

    private static final long MOST_NANOS = Long.MAX_VALUE / 2;

    private boolean isUptime;
    private long steadyNanos;
    private long wallNanos = Tag.NONE;

    /** Learns of the header that a JVM writes as it starts. */
    void startJvm(Tag header) {
        wallNanos = header.wallNanos();
        isUptime = wallNanos >= 0;
    }

    /** Whether more time has passed since the last pause than the interval of this one accounts for. */
    boolean hasLeapt(Tag pauseStart) {
        long intervalNanos = pauseStart.nanos("intervalms");
        return wallNanos >= 0 && Math.abs(pauseStart.wallNanos() - wallNanos - intervalNanos) > SLACK_NANOS;
    }

    /** Moves on to the start of a pause. After a gap, only the dates tell how much time has passed. */
    @Nullable
    Timestamp advance(Tag pauseStart, boolean followsGap) {
        long nowNanos = pauseStart.wallNanos();
        long intervalNanos = Math.max(0, pauseStart.nanos("intervalms"));
        if (wallNanos >= 0) {
            // An interval is printed as 0 after a clock error.
            boolean goesByDate = nowNanos >= 0 && (followsGap || intervalNanos == 0);
            long passedNanos = goesByDate ? Math.max(intervalNanos, nowNanos - wallNanos) : intervalNanos;
            steadyNanos += Math.min(passedNanos, MOST_NANOS - steadyNanos);
        }
        wallNanos = nowNanos >= 0 || wallNanos < 0
                ? nowNanos
                : Math.min(wallNanos + intervalNanos, 2 * MOST_NANOS - MOST_NANOS / 4);
        return latest();
    }

    /** The start of the latest pause, or of the JVM. */
    @Nullable
    Timestamp latest() {
        if (wallNanos < 0) {
            return null;
        }
        return (isUptime
                        ? Timestamp.of(steadyNanos, wallNanos, ZoneOffset.UTC)
                        : Timestamp.ofTicks(steadyNanos, wallNanos, ZoneOffset.UTC))
                .withUnknownOffset();
    }
}
