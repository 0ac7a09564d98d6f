package org.pauselens.histograms;

/**
 * A {@link NumberSeq} with HotSpot's decimal histogram of 24 × 512 cells. Not thread-safe.
 *
 * <p>The cells cover 10^-13 to 10^11. Smaller samples count as 0 and larger ones in the last cell; {@link #minimum()} and
 * {@link #maximum()} are exact for all.
 */
public final class HdrSeq extends NumberSeq {
    private final CellCounters cells = new CellCounters();

    /** Makes an empty histogram. */
    public HdrSeq() {}

    /**
     * Adds a sample.
     *
     * @throws IllegalArgumentException if it is negative, infinite or NaN
     */
    @Override
    public void add(double sample) {
        if (sample < 0) {
            throw new IllegalArgumentException("sample must not be negative: " + sample);
        }
        super.add(sample);
        cells.increment(DecimalScale.cellOf(sample));
    }

    /**
     * {@return the lower edge of the cell that holds the given percentile; 0 if there are no samples} It is up to 2%
     * low. As in HotSpot the rank is rounded down, to max(1, floor(level × n / 100)), which hides the tail of a small
     * sample: the 99th percentile of three samples is the second.
     *
     * @throws IllegalArgumentException if the level is outside 0 to 100
     */
    public double percentile(double level) {
        if (!(level >= 0 && level <= 100)) {
            throw new IllegalArgumentException("level must be from 0 to 100: " + level);
        }
        long rank = Math.max(1, (long) (level * (double) num() / 100));
        return num() == 0 ? 0 : DecimalScale.lowerEdge(cells.atRank(Math.min(rank, num())));
    }

    /**
     * Adds the samples of another, which stays as it is, and takes its last one. The decaying figures depend on the order
     * of samples, so unless the other is empty they are NaN from now until {@link #clear()}.
     */
    public void merge(HdrSeq other) {
        mergeFigures(other);
        other.cells.forEach((cell, count) -> cells.add((int) cell, count));
    }

    @Override
    public void clear() {
        super.clear();
        cells.clear();
    }
}
