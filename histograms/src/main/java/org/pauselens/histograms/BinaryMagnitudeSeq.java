package org.pauselens.histograms;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Counts samples by bit length: level 0 holds 0, and level k holds 2^(k-1) to 2^k - 1.
 *
 * <p>Any number of threads may add at once, without locks, and nothing is lost. Reads made meanwhile are no snapshot, and
 * {@link #clear()} is not atomic.
 */
public final class BinaryMagnitudeSeq {
    private static final int LEVELS = 64;

    private final AtomicLongArray counts = new AtomicLongArray(LEVELS);
    private final AtomicLong sum = new AtomicLong();
    private volatile boolean sumOverflowed;

    /** Makes an empty sequence. */
    public BinaryMagnitudeSeq() {}

    static int levelOf(long sample) {
        return Long.SIZE - Long.numberOfLeadingZeros(sample);
    }

    /**
     * Adds a sample.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public void add(long sample) {
        if (sample < 0) {
            throw new IllegalArgumentException("sample must not be negative: " + sample);
        }
        counts.incrementAndGet(levelOf(sample));
        if (sum.addAndGet(sample) < 0) {
            sumOverflowed = true;
        }
    }

    /** {@return how many samples there are} */
    public long num() {
        long num = 0;
        for (int level = 0; level < LEVELS; level++) {
            num += counts.get(level);
        }
        return num;
    }

    /**
     * {@return their sum}
     *
     * @throws ArithmeticException if it has passed {@link Long#MAX_VALUE}; the levels are still right
     */
    public long sum() {
        long total = sum.get();
        if (total < 0 || sumOverflowed) {
            throw new ArithmeticException("the sum of " + num() + " samples has passed 2^63 - 1");
        }
        return total;
    }

    /** {@return how many samples are at a level; 0 for one outside 0 to 63} */
    public long level(int level) {
        return level >= 0 && level < LEVELS ? counts.get(level) : 0;
    }

    /** {@return the lowest level with a sample; 63 if there are none} */
    public int minLevel() {
        int level = 0;
        while (level < LEVELS - 1 && counts.get(level) == 0) {
            level++;
        }
        return level;
    }

    /** {@return the highest level with a sample; 0 if there are none} */
    public int maxLevel() {
        int level = LEVELS - 1;
        while (level > 0 && counts.get(level) == 0) {
            level--;
        }
        return level;
    }

    /** Forgets every sample. */
    public void clear() {
        for (int level = 0; level < LEVELS; level++) {
            counts.set(level, 0);
        }
        sum.set(0);
        sumOverflowed = false;
    }
}
