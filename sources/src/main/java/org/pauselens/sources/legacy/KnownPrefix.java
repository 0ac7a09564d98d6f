package org.pauselens.sources.legacy;

import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Outline;

/** A date, an uptime or both as they have been parsed, for reading others of the same outline and minute. */
final class KnownPrefix {
    private static final int SECONDS_OFFSET = "2024-05-17T09:30:".length();
    private static final long NANOS_PER_MINUTE = 60 * ByteCursor.NANOS_PER_SECOND;

    private final Outline outline;
    private final @Nullable Figure seconds;
    private final @Nullable Figure uptime;
    private final long minuteNanos;
    final ZoneOffset offset;

    private KnownPrefix(
            ByteCursor cursor, int start, @Nullable Figure seconds, @Nullable Figure uptime, Prefix prefix) {
        this.seconds = seconds;
        this.uptime = uptime;
        outline = new Outline(cursor, start, cursor.position() + 1);
        if (seconds != null) {
            seconds.openIn(outline);
        }
        if (uptime != null) {
            uptime.openIn(outline);
        }
        minuteNanos = seconds == null ? 0 : prefix.epochNanos() - seconds.in(cursor.bytes(), start);
        offset = prefix.offset();
    }

    /** Takes a prefix that has been read from an index to the colon that comes next; null if its figures are unusual. */
    static @Nullable KnownPrefix of(Prefix prefix, ByteCursor cursor, int start, int uptimeStart) {
        boolean dated = prefix.epochNanos() != ByteCursor.NONE;
        boolean timed = prefix.uptimeNanos() != ByteCursor.NONE;
        Figure seconds = dated && cursor.at(start + SECONDS_OFFSET - 1) == ':'
                ? Figure.at(cursor, start, start + SECONDS_OFFSET, ByteCursor.NANOS_PER_SECOND)
                : null;
        Figure uptime = timed ? Figure.at(cursor, start, uptimeStart, ByteCursor.NANOS_PER_SECOND) : null;
        boolean isUsual = (seconds != null || !dated) && (uptime != null || !timed);
        return isUsual ? new KnownPrefix(cursor, start, seconds, uptime, prefix) : null;
    }

    /** Whether it comes next, with any digits in its seconds and its uptime; and is not just the date before an uptime. */
    boolean isNext(ByteCursor cursor) {
        return outline.isAt(cursor.bytes(), cursor.position(), cursor.end())
                && (uptime != null || !ByteCursor.isDigit(cursor.at(cursor.position() + outline.length() + 1)));
    }

    /** The date that comes next; or {@link ByteCursor#NONE} if it has none, or is past the end of the minute. */
    long epochNanos(ByteCursor cursor) {
        long nanos = seconds == null ? NANOS_PER_MINUTE : seconds.in(cursor.bytes(), cursor.position());
        return nanos < NANOS_PER_MINUTE ? minuteNanos + nanos : ByteCursor.NONE;
    }

    long uptimeNanos(ByteCursor cursor) {
        return uptime == null ? ByteCursor.NONE : uptime.in(cursor.bytes(), cursor.position());
    }

    boolean isDated() {
        return seconds != null;
    }

    /** Its length without the last colon. */
    int length() {
        return outline.length() - 1;
    }
}
