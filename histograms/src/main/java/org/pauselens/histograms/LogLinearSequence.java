package org.pauselens.histograms;

/**
 * Splits each power of two into 1,024 equal cells, as HdrHistogram does; values below 2,048 have a cell each.
 *
 * <p>Any value of a cell is within 1/1,024 of any other, so the one with the most trailing decimal zeros stands for it:
 * a median of times logged as 5.7 ms is then 5.7 ms exactly. Memory is at most 1.4 KB for each power of two in use, until
 * a cell counts past 255.
 */
final class LogLinearSequence extends CellSequence {
    static final String NAME = "loglinear";
    private static final int CELL_BITS = 10;

    @Override
    String name() {
        return NAME;
    }

    @Override
    long cellOf(long value) {
        // The 53 bits that are left fit a double exactly, and its exponent is their logarithm.
        int shift = (int) (Double.doubleToRawLongBits((double) (value >>> CELL_BITS | 1)) >>> 52) - Double.MAX_EXPONENT;
        return ((long) shift << CELL_BITS) + (value >>> shift);
    }

    @Override
    long valueOf(int cell) {
        int shift = Math.max(0, (cell >>> CELL_BITS) - 1);
        long lowest = (long) (cell - (shift << CELL_BITS)) << shift;
        long highest = lowest + ((1L << shift) - 1);
        long unit = 1;
        while (unit <= highest / 10 && highest - highest % (unit * 10) >= lowest) {
            unit *= 10;
        }
        return highest - highest % unit;
    }

    @Override
    public double relativeError() {
        return 0.001;
    }
}
