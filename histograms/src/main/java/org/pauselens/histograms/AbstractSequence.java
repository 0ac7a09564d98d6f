package org.pauselens.histograms;

import java.io.DataOutput;
import java.io.IOException;
import java.util.NoSuchElementException;
import org.pauselens.api.spi.Sequence;

/** What every sequence shares: exact totals, the checks, and merging and saving as ascending (cell, count) pairs. */
abstract class AbstractSequence implements Sequence {
    private long count;
    private long sum;
    private long min = Long.MAX_VALUE;
    private long max;

    /** The name of the provider. */
    abstract String name();

    /** The cell of a value. A larger value never has a lower cell. */
    abstract long cellOf(long value);

    abstract void addToCell(long cell, long values);

    /** Visits the cells in ascending order. The visitor may add to the cell that it is given. */
    abstract void forEachCell(CellCounters.Visitor visitor);

    /** A value within the stated error of the one at the rank. */
    abstract long estimate(long rank);

    /** Adds a value to the totals, or throws and changes nothing. */
    final void tally(long value) {
        long newSum = sum + value;
        if ((value | newSum) < 0) {
            throw value < 0 ? new IllegalArgumentException("value must not be negative: " + value) : overflow(value);
        }
        sum = newSum;
        count++;
        if (value < min) {
            min = value;
        }
        if (value > max) {
            max = value;
        }
    }

    final void tally(long values, long theirSum, long theirMin, long theirMax) {
        if (sum + theirSum < 0) {
            throw overflow(theirSum);
        }
        count = Math.addExact(count, values);
        sum += theirSum;
        min = Math.min(min, theirMin);
        max = Math.max(max, theirMax);
    }

    private ArithmeticException overflow(long added) {
        return new ArithmeticException("adding " + added + " to a sum of " + sum + " would pass 2^63 - 1");
    }

    @Override
    public final void merge(Sequence other) {
        if (!(other instanceof AbstractSequence that) || !that.name().equals(name())) {
            throw new IllegalArgumentException("cannot merge "
                    + (other instanceof AbstractSequence ours
                            ? ours.name()
                            : other.getClass().getName())
                    + " into sequence " + name());
        }
        tally(that.count, that.sum, that.min, that.max);
        that.forEachCell(this::addToCell);
    }

    @Override
    public final void save(DataOutput out) throws IOException {
        SequenceCodec.write(this, out);
    }

    @Override
    public final long count() {
        return count;
    }

    @Override
    public final long sum() {
        return sum;
    }

    @Override
    public final long min() {
        requireValues();
        return min;
    }

    @Override
    public final long max() {
        requireValues();
        return max;
    }

    @Override
    public final long valueAtRank(long rank) {
        if (rank < 1 || rank > count) {
            throw new IllegalArgumentException("rank must be from 1 to " + count + ": " + rank);
        }
        if (rank == 1) {
            return min;
        }
        return rank == count ? max : Math.max(min, Math.min(max, estimate(rank)));
    }

    private void requireValues() {
        if (count == 0) {
            throw new NoSuchElementException("no values");
        }
    }
}
