package org.pauselens.sources.log.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;

/**
 * Finds the time in a wrapper's prefix: a date with the year first, taken as UTC if it names no offset; or syslog's
 * {@code Mar  1 09:15:02}, which has no year and so gives only the time between lines.
 */
public final class WrapperClock {
    private static final int LONGEST_TIME_CHARS = 40;

    /** Seconds, or thousandths, millionths or billionths of them, from 2001 to 2033. */
    private static final Pattern SINCE_1970 = Pattern.compile("1\\d{9}(\\d{3}){0,3}(\\.\\d{1,9})?");

    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
    private static final int NANOS_DIGITS = 19;
    private static final int COMMON_YEAR = 1970;
    private static final long NANOS_PER_DAY = 86_400 * ByteCursor.NANOS_PER_SECOND;

    private final ByteCursor cursor = new ByteCursor();
    private int from = -1;
    private int to = -1;
    private int lastMonth;
    private long daysBeforeThisYear;
    private boolean sawLeapDay;

    /** The time that a field of a record gives, if that is all that it holds: a date, or a count since 1970. */
    public @Nullable Timestamp readWhole(String text) {
        if (text.length() > LONGEST_TIME_CHARS) {
            return null;
        }
        if (SINCE_1970.matcher(text).matches()) {
            BigDecimal count = new BigDecimal(text);
            int wholeDigits = count.precision() - count.scale();
            return Timestamp.ofEpoch(
                    count.movePointRight(NANOS_DIGITS - wholeDigits).longValue(), ZoneOffset.UTC);
        }
        byte[] bytes = text.getBytes(UTF_8);
        Timestamp time = find(bytes, 0, bytes.length);
        return from == 0 && to >= bytes.length - " UTC".length() ? time : null;
    }

    /** The first time between two indexes. */
    public @Nullable Timestamp find(byte[] bytes, int start, int end) {
        for (int i = start; i < end; i++) {
            if (i == start || !Character.isLetterOrDigit(bytes[i - 1])) {
                cursor.reset(bytes, i, end);
                Timestamp time = ByteCursor.isDigit(bytes[i]) ? date() : syslogDate();
                if (time != null) {
                    from = i;
                    to = cursor.position();
                    return time;
                }
            }
        }
        from = -1;
        to = -1;
        return null;
    }

    /** Where the last time found began, or -1. */
    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    private @Nullable Timestamp date() {
        int year = number(1971, 2261);
        int month = takeEither('-', '/') ? number(1, 12) : -1;
        int day = takeEither('-', '/') ? number(1, 31) : -1;
        long nanos = (year | month | day) >= 0 && takeEither('T', ' ') ? timeOfDay() : -1;
        if (nanos < 0) {
            return null;
        }
        ZoneOffset offset = offset();
        long days = LocalDate.of(year, month, 1).toEpochDay() + day - 1;
        return Timestamp.ofEpoch(
                days * NANOS_PER_DAY + nanos - offset.getTotalSeconds() * ByteCursor.NANOS_PER_SECOND, offset);
    }

    private @Nullable Timestamp syslogDate() {
        int start = cursor.position();
        int name = cursor.at(start + 3) == ' ' ? MONTHS.indexOf(cursor.text(start, start + 3)) : -1;
        if (name < 0 || name % 3 != 0) {
            return null;
        }
        cursor.skip(3);
        cursor.skipSpaces();
        int day = number(1, 31);
        long nanos = day > 0 && cursor.take(' ') ? timeOfDay() : -1;
        if (nanos < 0) {
            return null;
        }
        int month = name / 3 + 1;
        if (month < lastMonth - 6) {
            daysBeforeThisYear = (daysBeforeThisYear + (sawLeapDay ? 366 : 365)) % 36_500;
            sawLeapDay = false;
        }
        lastMonth = month;
        sawLeapDay |= month == 2 && day == 29;
        long days = LocalDate.of(COMMON_YEAR, month, 1).toEpochDay() + day - (sawLeapDay && month > 2 ? 0 : 1);
        return Timestamp.ofTicks((daysBeforeThisYear + days) * NANOS_PER_DAY + nanos);
    }

    private long timeOfDay() {
        int hour = number(0, 23);
        int minute = cursor.take(':') ? number(0, 59) : -1;
        long nanos = cursor.take(':') ? cursor.decimal(ByteCursor.NANOS_PER_SECOND) : -1;
        boolean valid = (hour | minute) >= 0 && nanos >= 0 && nanos < 61 * ByteCursor.NANOS_PER_SECOND;
        return valid ? (hour * 3600L + minute * 60L) * ByteCursor.NANOS_PER_SECOND + nanos : -1;
    }

    private ZoneOffset offset() {
        int start = cursor.position();
        int sign = cursor.take('+') ? 1 : cursor.take('-') ? -1 : 0;
        int digits = number(0, 1759);
        int hoursAndMinutes = digits >= 0 && cursor.take(':') ? digits * 100 + number(0, 59) : digits;
        if (sign == 0 || hoursAndMinutes < 0 || hoursAndMinutes > 1759 || hoursAndMinutes % 100 > 59) {
            cursor.moveTo(start);
            cursor.take('Z');
            return ZoneOffset.UTC;
        }
        return ZoneOffset.ofHoursMinutes(sign * (hoursAndMinutes / 100), sign * (hoursAndMinutes % 100));
    }

    private boolean takeEither(char one, char other) {
        return cursor.take(one) || cursor.take(other);
    }

    private int number(int least, int most) {
        long value = cursor.integer();
        return value >= least && value <= most ? (int) value : -1;
    }
}
