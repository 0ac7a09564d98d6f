package org.pauselens.api.event;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The survivors of a young collection by age, and the threshold at which they are promoted. */
public final class Ages {
    private final @Nullable List<Long> bytesByAge;
    private final int threshold;
    private final int maxThreshold;
    private final long desiredSurvivorBytes;
    private final boolean thresholdApplied;

    private Ages(Builder builder) {
        bytesByAge = builder.bytesByAge;
        threshold = builder.threshold;
        maxThreshold = builder.maxThreshold;
        desiredSurvivorBytes = builder.desiredSurvivorBytes;
        thresholdApplied = builder.thresholdApplied;
    }

    /** {@return a builder that holds only what every one must have} */
    public static Builder builder() {
        return new Builder();
    }

    /** {@return a builder that holds all of this one} */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.bytesByAge = bytesByAge;
        builder.threshold = threshold;
        builder.maxThreshold = maxThreshold;
        builder.desiredSurvivorBytes = desiredSurvivorBytes;
        builder.thresholdApplied = thresholdApplied;
        return builder;
    }

    /**
     * {@return the bytes at each age, indexed from age 0} Ages past the end of the list are empty. Parallel logs no
     * table.
     */
    public Optional<List<Long>> bytesByAge() {
        return Optional.ofNullable(bytesByAge);
    }

    /** {@return the age at which survivors are promoted} */
    public OptionalInt threshold() {
        return Values.optionalInt(threshold);
    }

    /** {@return the most that the threshold may be} */
    public OptionalInt maxThreshold() {
        return Values.optionalInt(maxThreshold);
    }

    /** {@return the survivor size that the threshold aims at} */
    public OptionalLong desiredSurvivorBytes() {
        return Values.optional(desiredSurvivorBytes);
    }

    /**
     * {@return whether the threshold was in force when this table was made, as with G1 from JDK 9} Otherwise it was
     * computed from this table and shapes the next one.
     */
    public boolean thresholdApplied() {
        return thresholdApplied;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ages that
                && Objects.equals(bytesByAge, that.bytesByAge)
                && threshold == that.threshold
                && maxThreshold == that.maxThreshold
                && desiredSurvivorBytes == that.desiredSurvivorBytes
                && thresholdApplied == that.thresholdApplied;
    }

    @Override
    public int hashCode() {
        return Objects.hash(bytesByAge, threshold, maxThreshold, desiredSurvivorBytes);
    }

    @Override
    public String toString() {
        return "threshold " + threshold() + " " + bytesByAge;
    }

    /** Collects the parts of an {@link Ages}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private @Nullable List<Long> bytesByAge;
        private int threshold = Values.ABSENT_INT;
        private int maxThreshold = Values.ABSENT_INT;
        private long desiredSurvivorBytes = Values.ABSENT;
        private boolean thresholdApplied;

        private Builder() {}

        /** Sets {@link Ages#bytesByAge()}. */
        public Builder bytesByAge(List<Long> value) {
            bytesByAge = FrozenList.copyOf(value);
            return this;
        }

        /** Sets {@link Ages#threshold()}. */
        public Builder threshold(int value) {
            threshold = Values.notNegativeInt("threshold", value);
            return this;
        }

        /** Sets {@link Ages#maxThreshold()}. */
        public Builder maxThreshold(int value) {
            maxThreshold = Values.notNegativeInt("maxThreshold", value);
            return this;
        }

        /** Sets {@link Ages#desiredSurvivorBytes()}. */
        public Builder desiredSurvivorBytes(long value) {
            desiredSurvivorBytes = Values.notNegative("desiredSurvivorBytes", value);
            return this;
        }

        /** Sets {@link Ages#thresholdApplied()}. */
        public Builder thresholdApplied(boolean value) {
            thresholdApplied = value;
            return this;
        }

        /** {@return an immutable copy of what has been set so far} */
        public Ages build() {
            return new Ages(this);
        }
    }
}
