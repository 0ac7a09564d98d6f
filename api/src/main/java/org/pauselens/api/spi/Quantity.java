package org.pauselens.api.spi;

import java.util.Locale;
import java.util.Map;

/** The ways in which users write amounts, in thresholds, conditions and options. Later releases may add some. */
public enum Quantity {
    /** A plain number, such as {@code 3} or {@code 1.5}. */
    NUMBER("a number such as 1.5", Map.of("", 1.0)),
    /** A fraction, written {@code 20%} or {@code 0.2}. */
    SHARE("a share such as 20%", Map.of("%", 0.01, "", 1.0)),
    /** Nanoseconds, written with {@code ns}, {@code us}, {@code ms}, {@code s}, {@code m} or {@code h}. */
    DURATION(
            "a duration such as 200ms (ns, us, ms, s, m or h)",
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "m", 60e9, "h", 3600e9)),
    /** Bytes, written plain or with {@code k}, {@code m} or {@code g} for powers of 1,024; {@code b} may follow. */
    BYTES(
            "a size such as 64m (k, m or g)",
            Map.of("", 1.0, "b", 1.0, "k", 0x1p10, "kb", 0x1p10, "m", 0x1p20, "mb", 0x1p20, "g", 0x1p30, "gb", 0x1p30));

    private final String expected;

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, Double> units;

    Quantity(String expected, Map<String, Double> units) {
        this.expected = expected;
        this.units = units;
    }

    /**
     * {@return the amount that the text stands for, which is never negative}
     *
     * @throws OptionException if it is no amount of this sort
     */
    public double parse(String text) {
        int unitStart = 0;
        while (unitStart < text.length() && "0123456789.".indexOf(text.charAt(unitStart)) >= 0) {
            unitStart++;
        }
        String number = text.substring(0, unitStart);
        Double unit = units.get(text.substring(unitStart).strip().toLowerCase(Locale.ROOT));
        if (unit == null || number.replace(".", "").isEmpty() || number.indexOf('.') != number.lastIndexOf('.')) {
            throw new OptionException("'" + text + "' is not " + expected);
        }
        double amount = Double.parseDouble(number) * unit;
        return this == DURATION ? Math.rint(amount) : amount;
    }
}
