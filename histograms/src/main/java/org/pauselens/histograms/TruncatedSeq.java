package org.pauselens.histograms;

import java.util.Arrays;

/**
 * Statistics of the newest samples. The decaying figures alone cover every sample ever added. Not thread-safe.
 *
 * <p>Adding takes constant time. Each figure is worked out from the window when it is asked for, so none drifts.
 */
public final class TruncatedSeq extends AbsSeq {
    private final double[] window;
    private int size;
    private int next;

    /** Makes a window of ten samples. */
    public TruncatedSeq() {
        this(10);
    }

    /**
     * Makes a window of the given length.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public TruncatedSeq(int length) {
        this(length, DEFAULT_ALPHA);
    }

    /**
     * Makes a window of the given length, whose newest sample weighs alpha in the decaying figures.
     *
     * @throws IllegalArgumentException if the length is below 1, or unless alpha is above 0 and at most 1
     */
    public TruncatedSeq(int length, double alpha) {
        super(alpha);
        if (length < 1) {
            throw new IllegalArgumentException("length must be at least 1: " + length);
        }
        window = new double[length];
    }

    @Override
    public void add(double sample) {
        requireFinite(sample);
        if (size == 0) {
            restartDecay(sample, 0);
        }
        decay(sample);
        window[next] = sample;
        next = next + 1 == window.length ? 0 : next + 1;
        size = Math.min(size + 1, window.length);
    }

    @Override
    public long num() {
        return size;
    }

    @Override
    public double sum() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += sample(i);
        }
        return sum;
    }

    @Override
    public double variance() {
        double mean = avg();
        double squares = 0;
        for (int i = 0; i < size; i++) {
            squares += (window[i] - mean) * (window[i] - mean);
        }
        return size <= 1 ? 0 : squares / size;
    }

    @Override
    public double minimum() {
        return Arrays.stream(window, 0, size).min().orElse(0);
    }

    @Override
    public double maximum() {
        return Arrays.stream(window, 0, size).max().orElse(0);
    }

    @Override
    public double last() {
        return size == 0 ? 0 : sample(size - 1);
    }

    /** {@return the oldest sample in the window; 0 if there are none} */
    public double oldest() {
        return sample(0);
    }

    /**
     * {@return the next point of the least-squares line through the window} It can be negative. With one sample it is
     * that sample, and with none 0.
     */
    public double predictNext() {
        double mean = avg();
        if (size <= 1) {
            return mean;
        }
        double middle = (size - 1) / 2.0;
        double covariance = 0;
        double spread = 0;
        for (int i = 0; i < size; i++) {
            covariance += (i - middle) * (sample(i) - mean);
            spread += (i - middle) * (i - middle);
        }
        return mean + covariance / spread * (size - middle);
    }

    private double sample(int fromOldest) {
        return window[size < window.length ? fromOldest : (next + fromOldest) % size];
    }
}
