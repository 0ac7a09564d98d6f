package org.pauselens.histograms;

/**
 * Statistics of all the samples added, in constant memory. Not thread-safe.
 *
 * <p>The variance is kept by Welford's method, so it does not cancel out when samples are large and close together.
 */
public sealed class NumberSeq extends AbsSeq permits HdrSeq {
    private long num;
    private double sum;
    private double mean;
    private double squaredDeviations;
    private double minimum;
    private double maximum;
    private double last;

    /** Makes an empty sequence whose newest sample weighs 0.3 in the decaying figures. */
    public NumberSeq() {
        this(DEFAULT_ALPHA);
    }

    /**
     * Makes an empty sequence whose newest sample weighs alpha in the decaying figures.
     *
     * @throws IllegalArgumentException unless alpha is above 0 and at most 1
     */
    public NumberSeq(double alpha) {
        super(alpha);
    }

    @Override
    public void add(double sample) {
        requireFinite(sample);
        if (num == 0) {
            restartDecay(sample, 0);
            minimum = sample;
            maximum = sample;
        } else if (sample > maximum) {
            maximum = sample;
        } else if (sample < minimum) {
            minimum = sample;
        }
        decay(sample);
        num++;
        sum += sample;
        last = sample;
        double deviation = sample - mean;
        // The reciprocal does not wait for the previous mean, as a division of the deviation would.
        mean += deviation * (1.0 / (double) num);
        squaredDeviations += deviation * (sample - mean);
    }

    /** Forgets every sample. */
    public void clear() {
        num = 0;
        sum = 0;
        mean = 0;
        squaredDeviations = 0;
        minimum = 0;
        maximum = 0;
        last = 0;
        restartDecay(0, 0);
    }

    final void mergeFigures(NumberSeq other) {
        if (other.num == 0) {
            return;
        }
        minimum = num == 0 ? other.minimum : Math.min(minimum, other.minimum);
        maximum = num == 0 ? other.maximum : Math.max(maximum, other.maximum);
        double share = (double) other.num / (double) (num + other.num);
        double gap = other.mean - mean;
        squaredDeviations += other.squaredDeviations + gap * gap * (double) num * share;
        mean += gap * share;
        num += other.num;
        sum += other.sum;
        last = other.last;
        restartDecay(Double.NaN, Double.NaN);
    }

    @Override
    public final long num() {
        return num;
    }

    @Override
    public final double sum() {
        return sum;
    }

    @Override
    public final double variance() {
        return num <= 1 ? 0 : squaredDeviations / (double) num;
    }

    @Override
    public final double minimum() {
        return minimum;
    }

    @Override
    public final double maximum() {
        return maximum;
    }

    @Override
    public final double last() {
        return last;
    }
}
