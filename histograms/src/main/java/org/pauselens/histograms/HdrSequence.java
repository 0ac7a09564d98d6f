package org.pauselens.histograms;

/** The cells of {@link HdrSeq}, with values scaled down so that every long is in their range. */
final class HdrSequence extends CellSequence {
    static final String NAME = "hdr";
    private static final double SCALE = 1e9;

    @Override
    String name() {
        return NAME;
    }

    @Override
    long cellOf(long value) {
        return DecimalScale.cellOf((double) value / SCALE);
    }

    @Override
    long valueOf(int cell) {
        return Math.round(DecimalScale.leastValue(cell) * SCALE);
    }

    /** A cell is at most 1/52 of its values wide, and rounding to a whole number can reach a little further down. */
    @Override
    public double relativeError() {
        return 0.02;
    }
}
