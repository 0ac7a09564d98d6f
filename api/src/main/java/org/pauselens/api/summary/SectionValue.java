package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Secrets;

/**
 * A value in a {@link SectionContent}: an amount, text, or absent. Formats write an amount with its unit, and keep text
 * from becoming markup. Immutable.
 *
 * @since 1.1
 */
public final class SectionValue {
    /** Longer text is cut off, here and in every name and title of a section. */
    public static final int MAX_TEXT_CHARS = 500;

    private static final SectionValue ABSENT = new SectionValue(null, 0, null);

    private final @Nullable SectionUnit unit;
    private final double amount;
    private final @Nullable String text;

    private SectionValue(@Nullable SectionUnit unit, double amount, @Nullable String text) {
        this.unit = unit;
        this.amount = amount;
        this.text = text;
    }

    /** {@return an amount in the unit: nanoseconds, bytes or a fraction; absent if it is not finite} */
    public static SectionValue of(SectionUnit unit, double amount) {
        return Double.isFinite(amount) ? new SectionValue(requireNonNull(unit, "unit"), amount, null) : ABSENT;
    }

    /** {@return plain text} */
    public static SectionValue of(String text) {
        return new SectionValue(null, 0, bounded(text));
    }

    /** {@return the value for what the input does not say} */
    public static SectionValue absent() {
        return ABSENT;
    }

    static String bounded(String text) {
        String shown = Secrets.withheldFrom(requireNonNull(text, "text"));
        return shown.length() <= MAX_TEXT_CHARS ? shown : shown.substring(0, MAX_TEXT_CHARS - "...".length()) + "...";
    }

    /** {@return what it is an amount of, if it is one} */
    public Optional<SectionUnit> unit() {
        return Optional.ofNullable(unit);
    }

    /** {@return the amount, if it is one} */
    public OptionalDouble amount() {
        return unit == null ? OptionalDouble.empty() : OptionalDouble.of(amount);
    }

    /** {@return the text, if it is text} */
    public Optional<String> text() {
        return Optional.ofNullable(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SectionValue that
                && unit == that.unit
                && Double.compare(amount, that.amount) == 0
                && Objects.equals(text, that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(unit, amount, text);
    }

    @Override
    public String toString() {
        return unit == null ? String.valueOf(text) : amount + " " + unit;
    }
}
