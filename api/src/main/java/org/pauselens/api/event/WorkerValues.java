package org.pauselens.api.event;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One value per worker, summarised: nanoseconds for a {@link Phase}, counts for a {@link WorkItem}. A JVM rounds each
 * figure on its own, so the sum need not lie between {@code workers × min} and {@code workers × max}.
 */
public final class WorkerValues {
    private static final long[] NO_SLOTS = {};

    private final int workers;
    private final long min;
    private final long max;
    private final long sum;
    private final long[] slots;

    private WorkerValues(int workers, long min, long max, long sum, long[] slots) {
        requireAny(workers);
        this.workers = workers;
        this.min = min;
        this.max = max;
        this.sum = sum;
        this.slots = slots;
    }

    static void requireAny(int workers) {
        if (workers < 1) {
            throw new IllegalArgumentException("workers must be at least 1: " + workers);
        }
    }

    /** {@return a summary without each worker's own value} */
    public static WorkerValues of(int workers, long min, long max, long sum) {
        return new WorkerValues(workers, min, max, sum, NO_SLOTS);
    }

    /**
     * {@return the summary of the given values, which it keeps} The list has a slot per worker, empty for one that took
     * no part.
     *
     * @throws IllegalArgumentException if every slot is empty
     */
    public static WorkerValues of(List<OptionalLong> slots) {
        int workers = 0;
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        long sum = 0;
        for (OptionalLong slot : slots) {
            if (slot.isPresent()) {
                workers++;
                min = Math.min(min, slot.getAsLong());
                max = Math.max(max, slot.getAsLong());
                sum += slot.getAsLong();
            }
        }
        return of(workers, min, max, sum).withSlots(slots);
    }

    /** {@return this summary, unchanged, with a slot per worker that is empty for one that took no part} */
    public WorkerValues withSlots(List<OptionalLong> values) {
        long[] copy = new long[values.size()];
        for (int worker = 0; worker < copy.length; worker++) {
            copy[worker] = values.get(worker).orElse(Values.ABSENT);
        }
        return new WorkerValues(workers, min, max, sum, copy);
    }

    /** {@return how many workers took part, at least one} */
    public int workers() {
        return workers;
    }

    /** {@return the least value} */
    public long min() {
        return min;
    }

    /** {@return the greatest value} */
    public long max() {
        return max;
    }

    /** {@return the sum over the workers} */
    public long sum() {
        return sum;
    }

    /** {@return the sum divided by the workers} */
    public double average() {
        return (double) sum / workers;
    }

    /** {@return a slot per worker, empty for one that took no part; no slots if the input gave only the summary} */
    public List<OptionalLong> slots() {
        OptionalLong[] values = new OptionalLong[slots.length];
        for (int worker = 0; worker < values.length; worker++) {
            values[worker] = Values.optional(slots[worker]);
        }
        return List.of(values);
    }

    boolean hasSlots() {
        return slots.length > 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WorkerValues that
                && workers == that.workers
                && min == that.min
                && max == that.max
                && sum == that.sum
                && Arrays.equals(slots, that.slots);
    }

    @Override
    public int hashCode() {
        return Objects.hash(workers, min, max, sum, Arrays.hashCode(slots));
    }

    @Override
    public String toString() {
        return "min=" + min + " max=" + max + " sum=" + sum + " workers=" + workers;
    }
}
