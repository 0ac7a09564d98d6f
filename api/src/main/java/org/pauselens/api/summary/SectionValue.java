package org.pauselens.api.summary;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Secrets;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;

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

    private final @Nullable Quantity quantity;
    private final double amount;
    private final @Nullable String text;

    private SectionValue(@Nullable Quantity quantity, double amount, @Nullable String text) {
        this.quantity = quantity;
        this.amount = amount;
        this.text = text;
    }

    /** {@return an amount in the quantity's unit: nanoseconds, bytes or a fraction; absent if it is not finite} */
    public static SectionValue of(Quantity quantity, double amount) {
        return Double.isFinite(amount) ? new SectionValue(requireNonNull(quantity, "quantity"), amount, null) : ABSENT;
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
    public Optional<Quantity> quantity() {
        return Optional.ofNullable(quantity);
    }

    /** {@return the amount, if it is one} */
    public OptionalDouble amount() {
        return quantity == null ? OptionalDouble.empty() : OptionalDouble.of(amount);
    }

    /** {@return the text, if it is text} */
    public Optional<String> text() {
        return Optional.ofNullable(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SectionValue that
                && quantity == that.quantity
                && Double.compare(amount, that.amount) == 0
                && Objects.equals(text, that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(quantity, amount, text);
    }

    /** {@return the value as a report writes it, such as <code>2.50 ms</code>; a dash if it is absent} */
    @Override
    public String toString() {
        if (quantity == null) {
            return text == null ? "-" : text;
        }
        return switch (quantity) {
            case NUMBER -> amount == Math.rint(amount) ? Amounts.count((long) amount) : Amounts.threeDigits(amount);
            case SHARE -> Amounts.percent(amount);
            case DURATION -> Amounts.duration(Math.round(amount));
            case BYTES -> Amounts.size(amount);
        };
    }
}
