package org.pauselens.api.spi;

import static java.util.Objects.requireNonNull;

/** A limit of a {@link Rule}, which users set as {@code --threshold RULE.KEY=VALUE}. */
public final class Threshold {
    private final String key;
    private final Quantity quantity;
    private final String defaultText;
    private final String description;

    private Threshold(String key, Quantity quantity, String defaultText, String description) {
        this.key = requireNonNull(key, "key");
        this.quantity = quantity;
        this.defaultText = defaultText;
        this.description = requireNonNull(description, "description");
    }

    /**
     * {@return a threshold whose default is written as a user would write it, such as "20%"}
     *
     * @throws OptionException if the default is no such quantity
     */
    public static Threshold of(String key, Quantity quantity, String defaultText, String description) {
        quantity.parse(defaultText);
        return new Threshold(key, quantity, defaultText, description);
    }

    /** {@return its name within the rule} */
    public String key() {
        return key;
    }

    /** {@return what sort of amount it is} */
    public Quantity quantity() {
        return quantity;
    }

    /** {@return its default, as a user would write it} */
    public String defaultText() {
        return defaultText;
    }

    /** {@return what it limits} */
    public String description() {
        return description;
    }
}
