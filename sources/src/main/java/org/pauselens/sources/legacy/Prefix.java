package org.pauselens.sources.legacy;

import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.DateReader;
import org.pauselens.sources.text.Token;

/**
 * The date, uptime and GC id that stand right before the piece being read. Each is a write of its own, and before JDK 8
 * so is the colon after it, so those of two threads can come in any order and run together. The latest of each is kept.
 */
final class Prefix {
    private static final int UPTIME_DECIMALS = 3;
    private static final int LONGEST_NUMBER = 24;
    private static final Token SEPARATOR = Token.of(": ");

    private final DateReader dates = new DateReader();
    private long uptimeNanos = ByteCursor.NONE;
    private long epochNanos = ByteCursor.NONE;
    private long id = ByteCursor.NONE;
    private ZoneOffset offset = ZoneOffset.UTC;
    private boolean mixed;
    private boolean followsText;

    /** A log with dates also has lines with an uptime alone. */
    private @Nullable KnownPrefix knownDated;

    private @Nullable KnownPrefix knownUndated;

    /**
     * Forgets what was read: something else has come between it and the next piece.
     *
     * @param isText whether that may be the program's
     */
    void clear(boolean isText) {
        followsText = isText;
        uptimeNanos = ByteCursor.NONE;
        epochNanos = ByteCursor.NONE;
        id = ByteCursor.NONE;
        mixed = false;
    }

    /** Steps over a date, an uptime or an id if one comes next; or over a date and the uptime that belongs to it. */
    boolean read(ByteCursor cursor) {
        boolean isFirst = !hasTime();
        if (isFirst && readKnown(cursor)) {
            return true;
        }
        int start = cursor.position();
        boolean found = parse(cursor);
        if (isFirst && hasTime()) {
            learn(cursor, start);
        }
        return found;
    }

    /** Steps over the stamps that begin a line, up to their last colon, if they are like the last ones. */
    boolean readKnownAlone(ByteCursor cursor) {
        clear(false);
        return readKnown(cursor);
    }

    private boolean parse(ByteCursor cursor) {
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

    private boolean readKnown(ByteCursor cursor) {
        KnownPrefix last = cursor.at(cursor.position() + "2024".length()) == '-' ? knownDated : knownUndated;
        if (last == null || !last.isNext(cursor)) {
            return false;
        }
        epochNanos = last.epochNanos(cursor);
        if (last.isDated() && epochNanos == ByteCursor.NONE) {
            return false;
        }
        uptimeNanos = last.uptimeNanos(cursor);
        offset = last.offset;
        cursor.skip(last.length());
        return true;
    }

    private void learn(ByteCursor cursor, int start) {
        boolean dated = epochNanos != ByteCursor.NONE;
        int end = cursor.position();
        int uptimeStart = dated ? end + SEPARATOR.length() : start;
        if (dated && !(cursor.take(SEPARATOR) && readUptime(cursor))) {
            cursor.moveTo(end);
        }
        KnownPrefix learnt = cursor.peek() == ':' ? KnownPrefix.of(this, cursor, start, uptimeStart) : null;
        if (dated) {
            knownDated = learnt;
        } else {
            knownUndated = learnt;
        }
    }

    /** Steps over all of them, with their colons. */
    void readAll(ByteCursor cursor) {
        while (parse(cursor) || (hasTime() && cursor.take(':'))) {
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

    boolean hasTime() {
        return uptimeNanos != ByteCursor.NONE || epochNanos != ByteCursor.NONE;
    }

    /** Whether more than one thread wrote it, so that it may not be the next piece's own. */
    boolean isMixed() {
        return mixed;
    }

    boolean followsText() {
        return followsText;
    }

    boolean isUptimeAlone() {
        return uptimeNanos != ByteCursor.NONE && epochNanos == ByteCursor.NONE;
    }

    void correctUptime(long nanos) {
        uptimeNanos = nanos;
    }

    long uptimeNanos() {
        return uptimeNanos;
    }

    long epochNanos() {
        return epochNanos;
    }

    ZoneOffset offset() {
        return offset;
    }

    long id() {
        return id;
    }

    @Nullable
    Timestamp time() {
        if (epochNanos == ByteCursor.NONE) {
            return uptimeNanos == ByteCursor.NONE ? null : Timestamp.ofUptime(uptimeNanos);
        }
        return uptimeNanos == ByteCursor.NONE
                ? Timestamp.ofEpoch(epochNanos, offset())
                : Timestamp.of(uptimeNanos, epochNanos, offset());
    }
}
