package org.pauselens.reports.page;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.spi.Amounts;

/** What a table adds to {@link Amounts}: a dash for an absent figure, a sign for a change, and sizes for narrow columns. */
public final class CellText {
    /** Stands for a figure that the input does not hold. */
    public static final String ABSENT = "-";

    private CellText() {}

    public static String duration(OptionalLong nanos) {
        return nanos.isPresent() ? Amounts.duration(nanos.getAsLong()) : ABSENT;
    }

    public static String durationChange(long nanos) {
        return (nanos >= 500 ? "+" : "") + Amounts.duration(nanos);
    }

    public static String size(OptionalLong bytes) {
        return bytes.isPresent() ? Amounts.size(bytes.getAsLong()) : ABSENT;
    }

    /** A size in at most four characters, such as {@code 2.1M}. */
    public static String shortSize(long bytes) {
        int power = 0;
        double scaled = (double) bytes;
        for (; Math.abs(scaled) >= 999.5; power++) {
            scaled /= 1024;
        }
        return Amounts.fixed(scaled, power > 0 && scaled < 9.95 ? 1 : 0) + "BKMGTPE".charAt(power);
    }

    public static String percent(OptionalDouble fraction) {
        return fraction.isPresent() ? Amounts.percent(fraction.getAsDouble()) : ABSENT;
    }

    public static String share(long part, long whole) {
        return whole <= 0 ? ABSENT : Amounts.percent((double) part / whole);
    }

    public static String percentChange(double fraction) {
        return (fraction >= 0.00005 ? "+" : "") + Amounts.percent(fraction);
    }

    public static String ratio(OptionalDouble times) {
        return times.isPresent() ? Amounts.fixed(times.getAsDouble(), 1) + "x" : ABSENT;
    }
}
