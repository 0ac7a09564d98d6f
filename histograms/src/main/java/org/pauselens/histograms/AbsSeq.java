package org.pauselens.histograms;

/**
 * A sequence of samples with their mean and variance, both plain and decaying. Not thread-safe.
 *
 * <p>The decaying figures are those of HotSpot from JDK 17: alpha is the weight of the newest sample.
 */
public abstract sealed class AbsSeq permits NumberSeq, TruncatedSeq {
    static final double DEFAULT_ALPHA = 0.3;

    private final double alpha;
    private double decayingAverage;
    private double decayingVariance;

    AbsSeq(double alpha) {
        if (!(alpha > 0 && alpha <= 1)) {
            throw new IllegalArgumentException("alpha must be above 0 and at most 1: " + alpha);
        }
        this.alpha = alpha;
    }

    /**
     * Adds a sample.
     *
     * @throws IllegalArgumentException if it is infinite or NaN
     */
    public abstract void add(double sample);

    /** {@return how many samples there are} */
    public abstract long num();

    /** {@return their sum} */
    public abstract double sum();

    /** {@return their population variance; 0 for fewer than two} */
    public abstract double variance();

    /** {@return the least sample; 0 if there are none} */
    public abstract double minimum();

    /** {@return the greatest sample; 0 if there are none} */
    public abstract double maximum();

    /** {@return the newest sample; 0 if there are none} */
    public abstract double last();

    /** {@return the mean; 0 if there are no samples} */
    public final double avg() {
        return num() == 0 ? 0 : sum() / (double) num();
    }

    /** {@return the root of {@link #variance()}} */
    public final double sd() {
        return Math.sqrt(variance());
    }

    /** {@return the decaying average of every sample ever added; 0 if there are none, and NaN after a merge} */
    public final double davg() {
        return decayingAverage;
    }

    /** {@return the decaying variance of every sample ever added; 0 for fewer than two, and NaN after a merge} */
    public final double dvariance() {
        return decayingVariance;
    }

    /** {@return the root of {@link #dvariance()}} */
    public final double dsd() {
        return Math.sqrt(decayingVariance);
    }

    final void decay(double sample) {
        double error = sample - decayingAverage;
        decayingAverage += alpha * error;
        decayingVariance = (1 - alpha) * (decayingVariance + alpha * error * error);
    }

    final void restartDecay(double average, double variance) {
        decayingAverage = average;
        decayingVariance = variance;
    }

    static void requireFinite(double sample) {
        if (!Double.isFinite(sample)) {
            throw new IllegalArgumentException("sample must be finite: " + sample);
        }
    }
}
