package org.pauselens.reports.page;

import java.util.OptionalDouble;
import java.util.OptionalLong;

/** Numbers as people read them, the same in every locale. Nothing but zero is ever shown as zero. */
public final class Amounts {
    /** Stands for a figure that the input does not hold. */
    public static final String ABSENT = "-";

    private static final String SIZE_PREFIXES = "KMGTPE";

    private Amounts() {}

    public static String count(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String count(OptionalLong value) {
        return value.isPresent() ? count(value.getAsLong()) : ABSENT;
    }

    /** A count with its noun, which takes an s in the plural. */
    public static String count(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    public static String duration(long nanos) {
        if (nanos == 0) {
            return "0 ms";
        }
        if (nanos < 0) {
            return "-" + duration(-Math.max(nanos, -Long.MAX_VALUE));
        }
        if (nanos < 500) {
            return "<0.001 ms";
        }
        if (nanos < 999_500_000) {
            return (nanos < 999_500 ? fixed(nanos / 1e6, 3) : threeDigits(nanos / 1e6)) + " ms";
        }
        long seconds = Math.round(nanos / 1e9);
        if (seconds < 600) {
            return threeDigits(nanos / 1e9) + " s";
        }
        long minutes = Math.round(nanos / 60e9);
        return seconds < 3600
                ? seconds / 60 + " min " + seconds % 60 + " s"
                : count(minutes / 60) + " h " + minutes % 60 + " min";
    }

    public static String duration(OptionalLong nanos) {
        return nanos.isPresent() ? duration(nanos.getAsLong()) : ABSENT;
    }

    public static String durationChange(long nanos) {
        return (nanos > 0 ? "+" : "") + duration(nanos);
    }

    /** A duration as a unified log prints it, so that it can be searched for. */
    public static String exactDuration(long nanos) {
        return fixed(nanos / 1e6, 3) + " ms";
    }

    /** A size, in powers of 1,024 as the JVM counts them. */
    public static String size(double bytes) {
        int power = sizePower(bytes);
        double scaled = Math.scalb(bytes, -10 * power);
        return power == 0 ? fixed(bytes, 0) + " B" : threeDigits(scaled) + " " + SIZE_PREFIXES.charAt(power - 1) + "B";
    }

    public static String size(OptionalLong bytes) {
        return bytes.isPresent() ? size((double) bytes.getAsLong()) : ABSENT;
    }

    /** A size in at most four characters, such as {@code 2.1M}. */
    public static String shortSize(long bytes) {
        int power = sizePower((double) bytes);
        double scaled = Math.scalb((double) bytes, -10 * power);
        return power == 0 ? bytes + "B" : fixed(scaled, scaled < 9.95 ? 1 : 0) + SIZE_PREFIXES.charAt(power - 1);
    }

    private static int sizePower(double bytes) {
        int power = 0;
        while (power < SIZE_PREFIXES.length() && Math.scalb(Math.abs(bytes), -10 * power) >= 999.5) {
            power++;
        }
        return power;
    }

    public static String percent(double fraction) {
        double percent = 100 * fraction;
        double size = Math.abs(percent);
        if (size == 0) {
            return "0%";
        }
        return size < 0.005 ? "<0.01%" : fixed(percent, size < 0.095 ? 2 : size < 99.95 ? 1 : 0) + "%";
    }

    public static String percent(OptionalDouble fraction) {
        return fraction.isPresent() ? percent(fraction.getAsDouble()) : ABSENT;
    }

    public static String share(long part, long whole) {
        return whole <= 0 ? ABSENT : percent((double) part / whole);
    }

    public static String percentChange(double fraction) {
        return (fraction >= 0.00005 ? "+" : "") + percent(fraction);
    }

    public static String ratio(OptionalDouble times) {
        return times.isPresent() ? fixed(times.getAsDouble(), 1) + "x" : ABSENT;
    }

    /** At least three significant digits, and every digit before the point. */
    public static String threeDigits(double value) {
        int decimals = 0;
        for (double size = Math.abs(value); size > 0 && size < 99.95 && decimals < 9; size *= 10) {
            decimals++;
        }
        return fixed(value, decimals);
    }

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
