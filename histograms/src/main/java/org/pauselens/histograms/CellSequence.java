package org.pauselens.histograms;

/** A sequence that counts its values in a fixed scale of cells. */
abstract class CellSequence extends AbstractSequence {
    private final CellCounters cells = new CellCounters();

    /** The value that is reported for everything in a cell. A higher cell never has a lower value. */
    abstract long valueOf(int cell);

    @Override
    public final void add(long value) {
        tally(value);
        cells.increment((int) cellOf(value));
    }

    @Override
    public final void add(long value, long count) {
        if ((value | count) < 0) {
            throw new IllegalArgumentException("neither value nor count may be negative: " + value + ", " + count);
        } else if (count > 0) {
            tally(count, Math.multiplyExact(value, count), value, value);
            addToCell(cellOf(value), count);
        }
    }

    @Override
    final void addToCell(long cell, long values) {
        cells.add((int) cell, values);
    }

    @Override
    final void forEachCell(CellCounters.Visitor visitor) {
        cells.forEach(visitor);
    }

    @Override
    final long estimate(long rank) {
        return valueOf(cells.atRank(rank));
    }
}
