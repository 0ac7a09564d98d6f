package org.pauselens.sources.legacy.model;

import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.DateReader;

/**
 * The date, uptime and GC id that stand right before the piece being read. Each is a write of its own, and before JDK 8
 * so is the colon after it, so those of two threads can come in any order and run together. The latest of each is kept.
 */
public final class RecordStamps {
    private static final int UPTIME_DECIMALS = 3;
    private static final int LONGEST_NUMBER = 24;

    private final DateReader dates = new DateReader();
    private long uptimeNanos = ByteCursor.NONE;
    private long epochNanos = ByteCursor.NONE;
    private long id = ByteCursor.NONE;
    private ZoneOffset offset = ZoneOffset.UTC;
    private boolean mixed;
    private boolean followsText;

    /**
     * Forgets what was read: something else has come between it and the next piece.
     *
     * @param isText whether that may be the program's
     */
    public void clear(boolean isText) {
        followsText = isText;
        uptimeNanos = ByteCursor.NONE;
        epochNanos = ByteCursor.NONE;
        id = ByteCursor.NONE;
        mixed = false;
    }

    /** Steps over a date, an uptime or an id, if one comes next. */
    public boolean read(ByteCursor cursor) {
        int start = cursor.position();
        boolean found;
        if (cursor.take('#')) {
            found = readId(cursor);
        } else {
            found = DateReader.isAtDate(cursor) ? readDate(cursor) : readUptime(cursor);
        }
        if (!found) {
            cursor.moveTo(start);
        }
        return found;
    }

    /** Steps over all of them, with their colons. */
    public void readAll(ByteCursor cursor) {
        while (read(cursor) || (hasTime() && cursor.take(':'))) {
            cursor.take(':');
            cursor.skipSpaces();
        }
    }

    private boolean readId(ByteCursor cursor) {
        long number = cursor.integer();
        if (number < 0 || cursor.peek() != ':') {
            return false;
        }
        id = number;
        return true;
    }

    private boolean readDate(ByteCursor cursor) {
        long date = dates.read(cursor);
        if (date == ByteCursor.NONE || cursor.peek() == ' ') { // With a space it is a wrapper's or an application's.
            return false;
        }
        mixed |= epochNanos != ByteCursor.NONE || uptimeNanos != ByteCursor.NONE;
        epochNanos = date;
        offset = dates.offset();
        return true;
    }

    private boolean readUptime(ByteCursor cursor) {
        int start = cursor.position();
        if (cursor.integer() < 0 || !cursor.atFraction()) {
            return false;
        }
        int decimalsStart = cursor.position() + 1;
        cursor.moveTo(start);
        long uptime = cursor.decimal(ByteCursor.NANOS_PER_SECOND);
        int decimals = cursor.position() - decimalsStart;
        if (uptime < 0 || decimals < UPTIME_DECIMALS || decimals > LONGEST_NUMBER) {
            return false;
        }
        if (decimals > UPTIME_DECIMALS && (cursor.atFraction() || cursor.peek() == '-')) {
            // Another thread's uptime or date follows with no colon between.
            cursor.moveTo(decimalsStart + UPTIME_DECIMALS);
            uptime -= uptime % ByteCursor.NANOS_PER_MILLI;
        } else if (cursor.peek() != ':' && cursor.peek() != '[') {
            return false;
        }
        mixed |= uptimeNanos != ByteCursor.NONE;
        uptimeNanos = uptime;
        return true;
    }

    public boolean hasTime() {
        return uptimeNanos != ByteCursor.NONE || epochNanos != ByteCursor.NONE;
    }

    /** Whether more than one thread wrote it, so that it may not be the next piece's own. */
    public boolean isMixed() {
        return mixed;
    }

    public boolean followsText() {
        return followsText;
    }

    public boolean isUptimeAlone() {
        return uptimeNanos != ByteCursor.NONE && epochNanos == ByteCursor.NONE;
    }

    public void correctUptime(long nanos) {
        uptimeNanos = nanos;
    }

    public long uptimeNanos() {
        return uptimeNanos;
    }

    public long epochNanos() {
        return epochNanos;
    }

    public ZoneOffset offset() {
        return offset;
    }

    public long id() {
        return id;
    }

    public @Nullable Timestamp time() {
        if (epochNanos == ByteCursor.NONE) {
            return uptimeNanos == ByteCursor.NONE ? null : Timestamp.ofUptime(uptimeNanos);
        }
        return uptimeNanos == ByteCursor.NONE
                ? Timestamp.ofEpoch(epochNanos, offset())
                : Timestamp.of(uptimeNanos, epochNanos, offset());
    }
}
