package org.pauselens.sources.text;

import java.time.ZoneOffset;
import org.pauselens.api.event.Timestamp;

/**
 * Turns the dates of a log without uptimes into times that never run backwards. When the machine's clock is set back,
 * later moments keep their dates, and their {@link Timestamp#nanos()} go on from where the clock was.
 */
public final class SteadyClock {
    /** Threads take their timestamps before they queue to write, so a smaller fall is no step of the clock. */
    private static final long LEAST_STEP_NANOS = ByteCursor.NANOS_PER_SECOND;

    private long latestNanos = Long.MIN_VALUE;
    private long setBackNanos;

    /** The moment with that date, which is the next in the log. */
    public Timestamp next(long epochNanos, ZoneOffset offset) {
        if (epochNanos + setBackNanos + LEAST_STEP_NANOS < latestNanos) {
            setBackNanos = latestNanos - epochNanos;
        }
        latestNanos = Math.max(latestNanos, epochNanos + setBackNanos);
        return setBackNanos == 0
                ? Timestamp.ofEpoch(epochNanos, offset)
                : Timestamp.ofTicks(epochNanos + setBackNanos, epochNanos, offset);
    }
}
