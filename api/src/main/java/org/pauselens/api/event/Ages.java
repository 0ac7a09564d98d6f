package org.pauselens.api.event;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The survivors of a young collection by age, and the threshold at which they are promoted. */
public final class Ages {
    private final long @Nullable [] bytesByAge;
    private final int threshold;
    private final int maxThreshold;
    private final long desiredSurvivorBytes;
    private final boolean thresholdApplied;

    private Ages(Builder builder) {
        bytesByAge = builder.bytesByAge == null ? null : Arrays.copyOf(builder.bytesByAge, builder.tableSize);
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
        builder.bytesByAge = bytesByAge == null ? null : bytesByAge.clone();
        builder.tableSize = tableSize();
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
        if (bytesByAge == null) {
            return Optional.empty();
        }
        Long[] boxed = new Long[bytesByAge.length];
        for (int age = 0; age < boxed.length; age++) {
            boxed[age] = bytesByAge[age];
        }
        return Optional.of(List.of(boxed));
    }

    /** {@return whether {@link #bytesByAge()} is present} This and the next two methods read it without making a list. */
    public boolean hasTable() {
        return bytesByAge != null;
    }

    /** {@return the size of {@link #bytesByAge()}; 0 if there is no table} */
    public int tableSize() {
        return bytesByAge == null ? 0 : bytesByAge.length;
    }

    /**
     * {@return the bytes at an age}
     *
     * @throws IndexOutOfBoundsException unless the age is from 0 and below {@link #tableSize()}
     */
    public long bytesAt(int age) {
        if (bytesByAge == null) {
            throw new IndexOutOfBoundsException(age);
        }
        return bytesByAge[age];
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
                && Arrays.equals(bytesByAge, that.bytesByAge)
                && threshold == that.threshold
                && maxThreshold == that.maxThreshold
                && desiredSurvivorBytes == that.desiredSurvivorBytes
                && thresholdApplied == that.thresholdApplied;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(bytesByAge), threshold, maxThreshold, desiredSurvivorBytes);
    }

    @Override
    public String toString() {
        return "threshold " + threshold() + " " + Arrays.toString(bytesByAge);
    }

    /** Collects the parts of an {@link Ages}. What is never set is absent. Not thread-safe. */
    public static final class Builder {
        private static final long[] NO_BYTES = {};
        private static final int SPARE_AGES = 4;

        /** Past {@link #tableSize} it holds zeros. */
        private long @Nullable [] bytesByAge;

        private int tableSize;
        private int threshold = Values.ABSENT_INT;
        private int maxThreshold = Values.ABSENT_INT;
        private long desiredSurvivorBytes = Values.ABSENT;
        private boolean thresholdApplied;

        private Builder() {}

        /** Sets {@link Ages#bytesByAge()}. */
        public Builder bytesByAge(List<Long> value) {
            long[] table = new long[value.size()];
            int age = 0;
            for (long bytes : value) {
                table[age++] = bytes;
            }
            bytesByAge = table;
            tableSize = age;
            return this;
        }

        /**
         * Sets one element of {@link Ages#bytesByAge()}. Younger ages that have not been set are empty.
         *
         * @throws IndexOutOfBoundsException if the age is negative
         */
        public Builder bytesAt(int age, long bytes) {
            long[] table = bytesByAge == null ? NO_BYTES : bytesByAge;
            if (age >= table.length) {
                table = Arrays.copyOf(table, Math.max(2 * table.length, age + SPARE_AGES));
            }
            table[age] = bytes;
            bytesByAge = table;
            tableSize = Math.max(tableSize, age + 1);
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
