package org.pauselens.histograms;

/** The levels of {@link BinaryMagnitudeSeq}. Four thirds of a level's lower edge is within a third of all its values. */
final class BinarySequence extends CellSequence {
    static final String NAME = "binary";

    @Override
    String name() {
        return NAME;
    }

    @Override
    long cellOf(long value) {
        return BinaryMagnitudeSeq.levelOf(value);
    }

    @Override
    long valueOf(int cell) {
        long lowest = cell == 0 ? 0 : 1L << (cell - 1);
        return lowest + lowest / 3;
    }

    @Override
    public double relativeError() {
        return 0.34;
    }
}
