package org.pauselens.api.spi;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.SectionValue;

/**
 * Writes amounts for people to read, the same in every locale. Use it in a rule or a report format, so that a figure
 * reads as it does in the rest of the report. {@link Quantity} reads the amounts that users write.
 *
 * <p>A duration or share that is too small to show is written as {@code <0.001 ms} or {@code <0.01%}, never as 0. Later
 * releases may change the wording, so do not parse it.
 *
 * @since 1.1
 */
public final class Amounts {
    private static final String SIZE_PREFIXES = "KMGTPE";

    private Amounts() {}

    /** {@return a section's value as a report writes it, such as {@code 2.50 ms}; a dash if it is absent} */
    public static String value(SectionValue value) {
        if (value.unit().isEmpty()) {
            return value.text().orElse("-");
        }
        double amount = value.amount().orElseThrow();
        if (Math.abs(amount) >= (double) Long.MAX_VALUE) {
            return String.format(Locale.ROOT, "%.2e", amount);
        }
        return switch (value.unit().get()) {
            case NUMBER -> amount == Math.rint(amount) ? count((long) amount) : threeDigits(amount);
            case SHARE -> percent(amount);
            case DURATION -> duration(Math.round(amount));
            case BYTES -> size(amount);
        };
    }

    /** {@return a whole number, such as {@code 1,024}} */
    public static String count(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** {@return a count with a noun that takes an s in the plural, such as {@code 1 pause} or {@code 1,024 pauses}} */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** {@return a duration, such as {@code 0.250 ms}, {@code 12.5 ms}, {@code 150 s} or {@code 2 h 30 min}} */
    public static String duration(long nanos) {
        if (nanos == 0) {
            return "0 ms";
        }
        if (nanos < 0) {
            return (nanos > -500 ? "" : "-") + duration(-Math.max(nanos, -Long.MAX_VALUE));
        }
        if (nanos < 500) {
            return "<0.001 ms";
        }
        if (nanos < 999_500_000) {
            return (nanos < 999_500 ? fixed(nanos / 1e6, 3) : threeDigits(nanos / 1e6)) + " ms";
        }
        long seconds = Math.round(nanos / 1e9);
        if (seconds < 3600) {
            return seconds < 600 ? threeDigits(nanos / 1e9) + " s" : twoUnits(seconds, 60, " min", " s");
        }
        long hours = Math.round(nanos / 3600e9);
        return hours < 72 ? twoUnits(Math.round(nanos / 60e9), 60, " h", " min") : twoUnits(hours, 24, " days", " h");
    }

    /** {@return a duration with the digits that a GC log gives it, such as {@code 12.480 ms}, to search the log by} */
    public static String exactDuration(long nanos) {
        return fixed(nanos / 1e6, 3) + " ms";
    }

    /**
     * {@return a moment to the millisecond, as <code>--from</code> reads it} That is the clock time, such as {@code
     * 2026-03-01 14:32:10.250+01:00}, or without one the position on the run's clock, such as {@code 12.480 s}.
     */
    public static String moment(Timestamp moment) {
        OffsetDateTime time = moment.dateTime().orElse(null);
        if (time == null) {
            return seconds(moment.nanos());
        }
        String offset = time.getOffset().equals(ZoneOffset.UTC)
                ? "+00:00"
                : time.getOffset().getId();
        return time.toLocalDate() + " " + padded(time.getHour(), 2) + ":" + padded(time.getMinute(), 2) + ":"
                + padded(time.getSecond(), 2) + "." + padded(time.getNano() / 1_000_000, 3)
                + (moment.isOffsetKnown() ? offset : "");
    }

    /** {@return an uptime, rounded down to the millisecond as a clock time is, such as {@code 12.480 s}} */
    public static String seconds(long nanos) {
        return fixed(Math.floorDiv(nanos, 1_000_000) / 1e3, 3) + " s";
    }

    private static String padded(int value, int digits) {
        String text = Integer.toString(value);
        return "0".repeat(digits - text.length()) + text;
    }

    private static String twoUnits(long amount, int perLarge, String large, String small) {
        return count(amount / perLarge) + large + (amount % perLarge == 0 ? "" : " " + amount % perLarge + small);
    }

    /** {@return a size in powers of 1,024, as the JVM counts them, such as {@code 512 B} or {@code 1.50 GB}} */
    public static String size(long bytes) {
        return size((double) bytes);
    }

    /** {@return a size that need not be whole, such as an average, written as by {@link #size(long)}} */
    public static String size(double bytes) {
        int power = 0;
        double scaled = bytes;
        for (; power < SIZE_PREFIXES.length() && Math.abs(scaled) >= 1023.5; power++) {
            scaled /= 1024;
        }
        return power == 0 ? fixed(bytes, 0) + " B" : threeDigits(scaled) + " " + SIZE_PREFIXES.charAt(power - 1) + "B";
    }

    /** {@return a fraction as a percentage: 0.126 is {@code 12.6%}} */
    public static String percent(double fraction) {
        double percent = 100 * fraction;
        double size = Math.abs(percent);
        if (size == 0) {
            return "0%";
        }
        return size < 0.005 ? "<0.01%" : fixed(percent, size < 0.095 ? 2 : size < 99.95 ? 1 : 0) + "%";
    }

    /** {@return a number with three significant digits, such as {@code 0.980}, and every digit before the point} */
    public static String threeDigits(double value) {
        int decimals = 0;
        for (double size = Math.abs(value); size > 0 && size < 99.95 && decimals < 9; size *= 10) {
            decimals++;
        }
        return fixed(value, decimals);
    }

    /** {@return a number with up to three decimals and no trailing zeros, such as {@code 2} or {@code 99.9}} */
    public static String plain(double value) {
        return fixed(value, 3).replaceFirst("\\.?0+$", "");
    }

    /** {@return a number rounded to the given decimals, with a point and no grouping} Its digits must fit a long. */
    public static String fixed(double value, int decimals) {
        StringBuilder digits = new StringBuilder().append(Math.round(Math.abs(value) * Math.pow(10, decimals)));
        while (digits.length() <= decimals) {
            digits.insert(0, '0');
        }
        if (decimals > 0) {
            digits.insert(digits.length() - decimals, '.');
        }
        return value < 0 ? "-" + digits : digits.toString();
    }
}
