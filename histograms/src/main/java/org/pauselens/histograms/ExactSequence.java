package org.pauselens.histograms;

import java.util.Arrays;

/** Keeps every value, at eight bytes each, and sorts a copy when it is read. */
final class ExactSequence extends AbstractSequence {
    static final String NAME = "exact";

    private long[] values = new long[0];
    private int size;
    private volatile long[] sorted = values;

    @Override
    String name() {
        return NAME;
    }

    @Override
    public void add(long value) {
        tally(value);
        addToCell(value, 1);
    }

    @Override
    long cellOf(long value) {
        return value;
    }

    @Override
    void addToCell(long cell, long repeats) {
        // Each value is saved by itself, so that a small file cannot ask for a huge array.
        if (repeats != 1) {
            throw new IllegalArgumentException("values come one by one, not " + repeats + " at once");
        }
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.addExact(size, size / 2 + 8));
        }
        values[size++] = cell;
    }

    @Override
    void forEachCell(CellCounters.Visitor visitor) {
        for (long value : sorted()) {
            visitor.visit(value, 1);
        }
    }

    @Override
    long estimate(long rank) {
        return sorted()[(int) rank - 1];
    }

    private long[] sorted() {
        long[] copy = sorted;
        if (copy.length != size) {
            copy = Arrays.copyOf(values, size);
            Arrays.sort(copy);
            sorted = copy;
        }
        return copy;
    }

    @Override
    public double relativeError() {
        return 0;
    }
}
