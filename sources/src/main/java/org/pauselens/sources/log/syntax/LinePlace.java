package org.pauselens.sources.log.syntax;

import java.util.OptionalLong;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.LineStamp;

/**
 * Where a line stands among those of its JVM.
 *
 * @param position what rises from line to line: the line's time in nanoseconds or, in a log without any, a multiple of
 *     its collection's id
 * @param stamp what the line itself says
 */
public record LinePlace(long position, LineStamp stamp) {
    /** Threads take their timestamps before they queue to write, so a line may be this far behind the one before. */
    public static final long DISORDER_NANOS = 50 * ByteCursor.NANOS_PER_MILLI;

    /** The line's own date, in nanoseconds since 1970. */
    public OptionalLong epochNanos() {
        Timestamp time = stamp.time();
        return time == null ? OptionalLong.empty() : time.epochNanos();
    }

    /** When its JVM started, if the line has both a date and an uptime. */
    public OptionalLong startNanos() {
        return epochNanos().isPresent() && uptimeNanos().isPresent()
                ? OptionalLong.of(epochNanos().getAsLong() - position)
                : OptionalLong.empty();
    }

    public OptionalLong uptimeNanos() {
        Timestamp time = stamp.time();
        return time == null ? OptionalLong.empty() : time.uptimeNanos();
    }
}
