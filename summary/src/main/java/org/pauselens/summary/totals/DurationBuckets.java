package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.Arrays;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/**
 * The pauses of one kind, counted by duration: 16 buckets to each doubling, so a bucket is at most 6% wide.
 *
 * <p>Each bucket in use has a slot, numbered in order of first use, under which every phase sums its time. Adding up
 * the slots of the top buckets and of the middle ones then compares slow pauses with typical ones, in one pass and in
 * memory that depends only on the spread of the durations.
 */
final class DurationBuckets {
    static final int COUNT = Long.SIZE * 16;

    private final short[] slotPlusOne = new short[COUNT];
    private long[] pauses = new long[8];
    private long[] nanos = new long[8];
    private int slots;

    static int bucketOf(long durationNanos) {
        int shift = Math.max(0, 59 - Long.numberOfLeadingZeros(durationNanos));
        return shift * 16 + (int) (durationNanos >>> shift);
    }

    /** Counts pauses into a bucket and returns its slot. */
    int add(int bucket, long pauseCount, long totalNanos) {
        if (slotPlusOne[bucket] == 0) {
            if (slots == pauses.length) {
                pauses = Arrays.copyOf(pauses, slots * 2);
                nanos = Arrays.copyOf(nanos, slots * 2);
            }
            slotPlusOne[bucket] = (short) ++slots;
        }
        int slot = slotPlusOne[bucket] - 1;
        pauses[slot] += pauseCount;
        nanos[slot] += totalNanos;
        return slot;
    }

    /** Adds another's buckets and returns, for each of its slots, the slot here. */
    int[] merge(DurationBuckets other) {
        int[] slotsHere = new int[other.slots];
        for (int bucket = 0; bucket < COUNT; bucket++) {
            int slot = other.slotPlusOne[bucket] - 1;
            if (slot >= 0) {
                slotsHere[slot] = add(bucket, other.pauses[slot], other.nanos[slot]);
            }
        }
        return slotsHere;
    }

    long pausesIn(int bucket) {
        return slotPlusOne[bucket] == 0 ? 0 : pauses[slotPlusOne[bucket] - 1];
    }

    /** The buckets from one up to, but without, another. */
    Band band(int fromBucket, int toBucket) {
        int[] found = new int[slots];
        int size = 0;
        long bandPauses = 0;
        long bandNanos = 0;
        for (int bucket = fromBucket; bucket < toBucket; bucket++) {
            int slot = slotPlusOne[bucket] - 1;
            if (slot >= 0) {
                found[size++] = slot;
                bandPauses += pauses[slot];
                bandNanos += nanos[slot];
            }
        }
        return new Band(Arrays.copyOf(found, size), bandPauses, bandNanos);
    }

    /** The bucket that holds the pause of the given rank, counted from 1 upward. */
    int bucketAtRank(long rank) {
        long seen = 0;
        for (int bucket = 0; bucket < COUNT; bucket++) {
            seen += pausesIn(bucket);
            if (seen >= rank) {
                return bucket;
            }
        }
        throw new IllegalArgumentException("no pause of rank " + rank);
    }

    /** Writes the buckets in ascending order, and returns their slots in that order. */
    int[] write(Encoder out) throws IOException {
        out.number(slots);
        for (int bucket = 0; bucket < COUNT; bucket++) {
            int slot = slotPlusOne[bucket] - 1;
            if (slot >= 0) {
                out.numbers(bucket, pauses[slot], nanos[slot]);
            }
        }
        return band(0, COUNT).slots;
    }

    /** Reads the buckets, and returns their slots in the order read. */
    int[] read(Decoder in) throws IOException {
        in.repeat(() -> add(in.integer(), in.number(), in.number()));
        return band(0, COUNT).slots;
    }

    /** Neighbouring buckets, taken together. */
    static final class Band {
        final int[] slots;
        final long pauses;
        final long nanos;

        Band(int[] slots, long pauses, long nanos) {
            this.slots = slots;
            this.pauses = pauses;
            this.nanos = nanos;
        }
    }
}
