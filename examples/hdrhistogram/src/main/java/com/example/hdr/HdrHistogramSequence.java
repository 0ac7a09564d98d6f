package com.example.hdr;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.NoSuchElementException;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;
import org.HdrHistogram.PackedHistogram;
import org.pauselens.api.spi.Sequence;

/** HdrHistogram rounds every figure, so the sum and the extremes, which must be exact, are kept beside it. */
final class HdrHistogramSequence implements Sequence {
    private static final int SIGNIFICANT_DIGITS = 3;

    /** Packed, as a run has hundreds of sequences and most hold few distinct values. */
    private final Histogram histogram = new PackedHistogram(SIGNIFICANT_DIGITS);

    private long sum;
    private long min = Long.MAX_VALUE;
    private long max;

    static HdrHistogramSequence load(DataInput in) throws IOException {
        HdrHistogramSequence loaded = new HdrHistogramSequence();
        loaded.sum = in.readLong();
        loaded.min = in.readLong();
        loaded.max = in.readLong();
        for (long count = in.readLong(); count != 0; count = in.readLong()) {
            long value = in.readLong();
            if (count < 0 || value < 0 || value > loaded.max) {
                throw new IOException("a saved hdrhistogram is damaged: " + count + " values of " + value);
            }
            loaded.histogram.recordValueWithCount(value, count);
        }
        return loaded;
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeLong(sum);
        out.writeLong(min);
        out.writeLong(max);
        for (HistogramIterationValue cell : histogram.recordedValues()) {
            out.writeLong(cell.getCountAtValueIteratedTo());
            out.writeLong(histogram.lowestEquivalentValue(cell.getValueIteratedTo()));
        }
        out.writeLong(0);
    }

    @Override
    public void add(long value) {
        if (value < 0) {
            throw new IllegalArgumentException("negative value: " + value);
        }
        histogram.recordValue(value);
        sum += value;
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    @Override
    public void merge(Sequence other) {
        if (!(other instanceof HdrHistogramSequence same)) {
            throw new IllegalArgumentException("not an hdrhistogram: " + other.getClass());
        }
        histogram.add(same.histogram);
        sum += same.sum;
        min = Math.min(min, same.min);
        max = Math.max(max, same.max);
    }

    @Override
    public long count() {
        return histogram.getTotalCount();
    }

    @Override
    public long sum() {
        return sum;
    }

    @Override
    public long min() {
        requireValues();
        return min;
    }

    @Override
    public long max() {
        requireValues();
        return max;
    }

    @Override
    public long valueAtRank(long rank) {
        if (rank < 1 || rank > count()) {
            throw new IllegalArgumentException("rank must be from 1 to " + count() + ": " + rank);
        }
        if (rank == 1 || rank == count()) {
            return rank == 1 ? min : max;
        }
        // Half a rank below, as the library rounds the percentile's place up.
        long value = histogram.getValueAtPercentile(100 * (rank - 0.5) / count());
        return Math.max(min, Math.min(max, histogram.medianEquivalentValue(value)));
    }

    @Override
    public double relativeError() {
        return Math.pow(10, -SIGNIFICANT_DIGITS);
    }

    private void requireValues() {
        if (count() == 0) {
            throw new NoSuchElementException("no values");
        }
    }
}
