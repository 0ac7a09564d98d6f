package org.pauselens.api.advice;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link org.pauselens.api.spi.FlagCatalog} knows of one flag. Immutable.
 *
 * @since 1.1
 */
public final class JvmFlag {
    /** A flag that takes any value, needs no unlocking, and whose default is not known. */
    public static final JvmFlag PLAIN = new JvmFlag(null, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, null);

    private final @Nullable String defaultValue;
    private final double least;
    private final double most;
    private final @Nullable String unlockedBy;

    private JvmFlag(@Nullable String defaultValue, double least, double most, @Nullable String unlockedBy) {
        this.defaultValue = defaultValue;
        this.least = least;
        this.most = most;
        this.unlockedBy = unlockedBy;
    }

    /** {@return this flag with the value that it has on every machine unless it is set} */
    public JvmFlag withDefault(String value) {
        return new JvmFlag(value, least, most, unlockedBy);
    }

    /** {@return this flag with the least and the greatest number that it takes} */
    public JvmFlag withRange(double lowest, double highest) {
        return new JvmFlag(defaultValue, lowest, highest, unlockedBy);
    }

    /** {@return this flag with the argument that must come before it} */
    public JvmFlag behind(String argument) {
        return new JvmFlag(defaultValue, least, most, argument);
    }

    /** {@return the value that it has unless it is set, written as by {@link JvmSettings#value}} */
    public Optional<String> defaultValue() {
        return Optional.ofNullable(defaultValue);
    }

    /** {@return the argument that must come before it} */
    public Optional<String> unlockedBy() {
        return Optional.ofNullable(unlockedBy);
    }

    /** {@return whether a number is within its range} */
    public boolean takes(double number) {
        return least <= number && number <= most;
    }
}
