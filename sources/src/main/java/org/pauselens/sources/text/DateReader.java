package org.pauselens.sources.text;

import java.time.LocalDate;
import java.time.ZoneOffset;

/** Reads HotSpot's dates, {@code 2024-05-17T09:30:12.345+0200}; also with {@code Z} or {@code +02:00} at the end. */
public final class DateReader {
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int LAST_YEAR_IN_NANOS = 2261;

    private final RememberedBytes lastMinute = new RememberedBytes();
    private long localSecondsAtMinute;
    private ZoneOffset offset = ZoneOffset.UTC;
    private boolean isOffsetKnown = true;

    /** Whether what comes next has the outline of a date. */
    public static boolean isAtDate(ByteCursor cursor) {
        int start = cursor.position();
        return cursor.at(start + 4) == '-' && cursor.at(start + 7) == '-' && cursor.at(start + 10) == 'T';
    }

    /** Steps over a date and returns it as nanoseconds since 1970; or stays and returns {@link ByteCursor#NONE}. */
    public long read(ByteCursor cursor) {
        int start = cursor.position();
        long epochNanos = isAtDate(cursor) ? readFields(cursor) : ByteCursor.NONE;
        if (epochNanos == ByteCursor.NONE) {
            cursor.moveTo(start);
        }
        return epochNanos;
    }

    /** The offset in which the last date was written. */
    public ZoneOffset offset() {
        return offset;
    }

    /** False after {@code -0000}, by which RFC 3339 and the sink {@code hotspot} mark a local time. No JVM writes it. */
    public boolean isOffsetKnown() {
        return isOffsetKnown;
    }

    private long readFields(ByteCursor cursor) {
        if (!lastMinute.takeAt(cursor, cursor.position()) && !readMinute(cursor)) {
            return ByteCursor.NONE;
        }
        long nanos = cursor.decimal(ByteCursor.NANOS_PER_SECOND);
        if (nanos < 0 || nanos >= 61 * ByteCursor.NANOS_PER_SECOND || !readOffset(cursor)) {
            return ByteCursor.NONE;
        }
        return (localSecondsAtMinute - offset.getTotalSeconds()) * ByteCursor.NANOS_PER_SECOND + nanos;
    }

    private boolean readMinute(ByteCursor cursor) {
        int start = cursor.position();
        int year = field(cursor, '-', 1970, LAST_YEAR_IN_NANOS);
        int month = field(cursor, '-', 1, 12);
        int day = field(cursor, 'T', 1, 31);
        int hour = field(cursor, ':', 0, 23);
        int minute = field(cursor, ':', 0, 59);
        if ((year | month | day | hour | minute) < 0) {
            return false;
        }
        long days = LocalDate.of(year, month, 1).toEpochDay() + day - 1;
        localSecondsAtMinute = days * SECONDS_PER_DAY + hour * 3600L + minute * 60L;
        lastMinute.remember(cursor, start, cursor.position());
        return true;
    }

    private static int field(ByteCursor cursor, char separator, int least, int most) {
        long value = cursor.integer();
        return value >= least && value <= most && cursor.take(separator) ? (int) value : -1;
    }

    private boolean readOffset(ByteCursor cursor) {
        int seconds = 0;
        boolean isBehind = cursor.peek() == '-';
        if (!cursor.take('Z')) {
            int sign = cursor.take('-') ? -1 : cursor.take('+') ? 1 : 0;
            int hours = twoDigits(cursor);
            cursor.take(':');
            int minutes = twoDigits(cursor);
            if (sign == 0 || hours < 0 || hours > 17 || minutes < 0 || minutes > 59) {
                return false;
            }
            seconds = sign * (hours * 3600 + minutes * 60);
        }
        isOffsetKnown = seconds != 0 || !isBehind;
        if (seconds != offset.getTotalSeconds()) {
            offset = ZoneOffset.ofTotalSeconds(seconds);
        }
        return true;
    }

    private static int twoDigits(ByteCursor cursor) {
        int tens = cursor.peek();
        int ones = cursor.at(cursor.position() + 1);
        if (!ByteCursor.isDigit(tens) || !ByteCursor.isDigit(ones)) {
            return -1;
        }
        cursor.skip(2);
        return (tens - '0') * 10 + (ones - '0');
    }
}
