package org.pauselens.histograms;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.pauselens.api.event.Ages;

/**
 * The size of a young collection's survivors at each age from 0 to 15, and the tenuring threshold that follows from it.
 *
 * <p>Sizes are bytes, as in logs, where HotSpot counts heap words. Age 0 is accepted, and left out of thresholds and
 * printed totals. A table is not thread-safe: give each worker its own, and {@link #merge} them into a global one.
 */
public final class AgeTable {
    /** How many ages there are. As a threshold, it means that no survivor is promoted for its age. */
    public static final int TABLE_SIZE = 16;

    private static final int WORD_BYTES = 8;
    private static final long LEAST_COHORT_BYTES = 4096L * WORD_BYTES;
    private static final double LEAST_MORTALITY = 0.1;
    private static final String COUNTERS = "sun.gc.generation.0.agetable.";

    /** How the threshold is chosen. */
    public enum Policy {
        /** From the table, up to the maximum. */
        ADAPTIVE,
        /** {@code -XX:+AlwaysTenure}: it is always 0. */
        ALWAYS_TENURE,
        /** {@code -XX:+NeverTenure}: it is always 16. */
        NEVER_TENURE
    }

    private final long[] sizes = new long[TABLE_SIZE];
    private final int maxThreshold;
    private final Policy policy;
    private long totalBytes;

    /** Makes an empty table with HotSpot's default maximum threshold, 15. */
    public AgeTable() {
        this(TABLE_SIZE - 1);
    }

    /**
     * Makes an empty table for {@code -XX:MaxTenuringThreshold}.
     *
     * @throws IllegalArgumentException if the maximum is outside 0 to 16
     */
    public AgeTable(int maxThreshold) {
        this(maxThreshold, Policy.ADAPTIVE);
    }

    /**
     * Makes an empty table with a policy.
     *
     * @throws IllegalArgumentException if the maximum is outside 0 to 16, or is not the threshold that the policy fixes
     */
    public AgeTable(int maxThreshold, Policy policy) {
        requireThreshold("maxThreshold", maxThreshold);
        int fixed = switch (policy) {
            case ADAPTIVE -> maxThreshold;
            case ALWAYS_TENURE -> 0;
            case NEVER_TENURE -> TABLE_SIZE;
        };
        if (maxThreshold != fixed) {
            throw new IllegalArgumentException(
                    "maxThreshold must be " + fixed + " with " + policy + ": " + maxThreshold);
        }
        this.maxThreshold = maxThreshold;
        this.policy = policy;
    }

    /**
     * {@return the bytes of a survivor space that the threshold aims to fill, in whole heap words}
     *
     * @param capacityBytes the size of the survivor space
     * @param targetSurvivorRatio a percentage; HotSpot's default is 50
     * @throws IllegalArgumentException if the capacity is negative or the ratio is outside 0 to 100
     */
    public static long desiredSurvivorSize(long capacityBytes, int targetSurvivorRatio) {
        requireSize("capacityBytes", capacityBytes);
        if (targetSurvivorRatio < 0 || targetSurvivorRatio > 100) {
            throw new IllegalArgumentException("targetSurvivorRatio must be from 0 to 100: " + targetSurvivorRatio);
        }
        long words = capacityBytes / WORD_BYTES;
        return Math.min(words, (long) ((double) words * targetSurvivorRatio / 100)) * WORD_BYTES;
    }

    /**
     * Enters survivors of the given size in bytes, at their age after this collection.
     *
     * @throws IllegalArgumentException if the age is outside 0 to 15 or the size is negative
     * @throws ArithmeticException if the table's total would overflow; it stays as it was
     */
    public void add(int age, long size) {
        requireAge(age);
        requireSize("size", size);
        grow(size);
        sizes[age] += size;
    }

    /**
     * Adds the sizes of another table, which stays as it is.
     *
     * @throws ArithmeticException if this table's total would overflow; it stays as it was
     */
    public void merge(AgeTable other) {
        grow(other.totalBytes);
        for (int age = 0; age < TABLE_SIZE; age++) {
            sizes[age] += other.sizes[age];
        }
    }

    /** Empties the table. */
    public void clear() {
        Arrays.fill(sizes, 0);
        totalBytes = 0;
    }

    /**
     * {@return the bytes at an age}
     *
     * @throws IllegalArgumentException if it is outside 0 to 15
     */
    public long size(int age) {
        requireAge(age);
        return sizes[age];
    }

    /** {@return the most that the threshold may be} */
    public int maxThreshold() {
        return maxThreshold;
    }

    /**
     * {@return the first age at which the running total exceeds the desired bytes, or the maximum if that is lower}
     *
     * @throws IllegalArgumentException if the desired size is negative
     */
    public int computeTenuringThreshold(long desiredSurvivorSize) {
        requireSize("desiredSurvivorSize", desiredSurvivorSize);
        long total = 0;
        for (int age = 1; policy == Policy.ADAPTIVE && age < maxThreshold; age++) {
            total += sizes[age];
            if (total > desiredSurvivorSize) {
                return age;
            }
        }
        return maxThreshold;
    }

    /**
     * {@return the threshold that generational Shenandoah chooses with its default flags} That is one more than the
     * oldest age whose cohort, of over 32 KB in the previous table, has since lost more than a tenth. It rises by at most
     * one a collection.
     *
     * @throws IllegalArgumentException if the last threshold is outside 0 to 16
     */
    public int computeMortalityThreshold(AgeTable previous, int lastThreshold) {
        requireThreshold("lastThreshold", lastThreshold);
        if (policy != Policy.ADAPTIVE) {
            return maxThreshold;
        }
        int highest = Math.min(Math.min(maxThreshold, TABLE_SIZE - 1), lastThreshold + 1);
        for (int age = highest; age >= 1; age--) {
            long cohort = previous.sizes[age - 1];
            if (cohort > LEAST_COHORT_BYTES && 1 - (double) sizes[age] / (double) cohort > LEAST_MORTALITY) {
                return Math.min(age + 1, highest);
            }
        }
        return Math.min(1, highest);
    }

    /** Gives the name and value of each counter that a JVM publishes for its global table, as {@code jstat} sees them. */
    public void publish(ObjLongConsumer<String> counters) {
        for (int age = 0; age < TABLE_SIZE; age++) {
            counters.accept(COUNTERS + (age < 10 ? "bytes.0" : "bytes.") + age, sizes[age]);
        }
        counters.accept(COUNTERS + "size", TABLE_SIZE);
    }

    /**
     * {@return the table with the threshold computed from it, to be put in a pause}
     *
     * @throws IllegalArgumentException if the desired size is negative
     */
    public Ages toAges(long desiredSurvivorSize) {
        return Ages.builder()
                .threshold(computeTenuringThreshold(desiredSurvivorSize))
                .maxThreshold(maxThreshold)
                .desiredSurvivorBytes(desiredSurvivorSize)
                .bytesByAge(Arrays.stream(sizes).boxed().toList())
                .build();
    }

    /**
     * Prints HotSpot's {@code gc,age} lines, without line ends, for the threshold computed from this table.
     *
     * @throws IllegalArgumentException if the desired size is negative
     */
    public void print(long desiredSurvivorSize, Consumer<String> lines) {
        print(toAges(desiredSurvivorSize), lines, lines);
    }

    /** Prints HotSpot's {@code gc,age} lines for as much as is known of a collection's ages, each at its log level. */
    public static void print(Ages ages, Consumer<String> debug, Consumer<String> trace) {
        String threshold = ages.threshold().isPresent() && ages.maxThreshold().isPresent()
                ? "threshold " + ages.threshold().getAsInt() + " (max threshold "
                        + ages.maxThreshold().getAsInt() + ")"
                : null;
        if (threshold != null && ages.desiredSurvivorBytes().isPresent()) {
            debug.accept(
                    "Desired survivor size " + ages.desiredSurvivorBytes().getAsLong() + " bytes, new " + threshold);
        } else if (threshold == null) {
            ages.threshold().ifPresent(age -> debug.accept("New tenuring threshold " + age));
        }
        if (!ages.hasTable()) {
            return;
        }
        trace.accept(threshold == null ? "Age table:" : "Age table with " + threshold);
        long total = 0;
        for (int age = 1; age < ages.tableSize(); age++) {
            long size = ages.bytesAt(age);
            total += size;
            if (size > 0) {
                trace.accept("- age " + padded(age, 3) + ": " + padded(size, 10) + " bytes, " + padded(total, 10)
                        + " total");
            }
        }
    }

    private static String padded(long number, int width) {
        String digits = Long.toString(number);
        return " ".repeat(Math.max(0, width - digits.length())) + digits;
    }

    private void grow(long bytes) {
        if (totalBytes + bytes < 0) {
            throw new ArithmeticException(
                    "adding " + bytes + " bytes to a table of " + totalBytes + " would pass 2^63 - 1");
        }
        totalBytes += bytes;
    }

    private static void requireAge(int age) {
        if (age < 0 || age >= TABLE_SIZE) {
            throw new IllegalArgumentException("age must be from 0 to 15: " + age);
        }
    }

    private static void requireThreshold(String name, int threshold) {
        if (threshold < 0 || threshold > TABLE_SIZE) {
            throw new IllegalArgumentException(name + " must be from 0 to 16: " + threshold);
        }
    }

    private static void requireSize(String name, long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException(name + " must not be negative: " + bytes);
        }
    }
}
