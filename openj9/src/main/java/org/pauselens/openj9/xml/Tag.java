package org.pauselens.openj9.xml;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Map;

/**
 * One tag of a log. An attribute that is missing or cannot be read is an empty text or {@link #NONE}.
 *
 * @param line the number of its line, from 1
 */
public record Tag(String name, Form form, long line, Map<String, String> attributes) {
    /** No figure in a log is negative. */
    public static final long NONE = -1;

    private static final int MOST_DIGITS = 17;
    private static final int LONGEST_TEXT = 200;
    private static final int MOST_MILLIS_DIGITS = 10;
    private static final int DECIMALS_OF_A_MILLI = 6;
    private static final long LAST_EPOCH_SECOND = 7_000_000_000L;

    /** How a tag is written. */
    public enum Form {
        OPENING,
        EMPTY,
        CLOSING,
        /** Only its name could be read. */
        DAMAGED
    }

    public String text(String attribute) {
        String value = attributes.getOrDefault(attribute, "");
        return value.length() > LONGEST_TEXT ? value.substring(0, LONGEST_TEXT) : value;
    }

    /** A whole number, in decimal or after {@code 0x}. */
    public long number(String attribute) {
        String value = text(attribute);
        return value.startsWith("0x") ? digits(value.substring(2).replaceFirst("^0+(?=.)", ""), 16) : digits(value, 10);
    }

    /** A time that is written in milliseconds. */
    public long nanos(String attribute) {
        String value = text(attribute);
        int point = value.indexOf('.');
        String whole = point < 0 ? value : value.substring(0, point);
        String fraction = point < 0 ? "" : value.substring(point + 1);
        if (whole.isEmpty() || whole.length() > MOST_MILLIS_DIGITS) {
            return NONE;
        }
        return digits(whole + (fraction + "000000").substring(0, DECIMALS_OF_A_MILLI), 10);
    }

    /** Its local time, counted from 1970 as if it were UTC. */
    public long wallNanos() {
        try {
            Instant time = LocalDateTime.parse(text("timestamp")).toInstant(ZoneOffset.UTC);
            long seconds = time.getEpochSecond();
            return seconds < 0 || seconds > LAST_EPOCH_SECOND ? NONE : seconds * 1_000_000_000 + time.getNano();
        } catch (DateTimeParseException e) {
            return NONE;
        }
    }

    private static long digits(String text, int radix) {
        if (text.isEmpty() || text.length() > (radix == 10 ? MOST_DIGITS : MOST_DIGITS - 3)) {
            return NONE;
        }
        long value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) {
                return NONE;
            }
            value = value * radix + digit;
        }
        return value;
    }
}
