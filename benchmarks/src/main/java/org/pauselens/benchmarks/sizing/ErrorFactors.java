package org.pauselens.benchmarks.sizing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The errors of some estimates, each as the factor by which it was too high or too low. */
public final class ErrorFactors {
    private final List<Double> factors = new ArrayList<>();

    public void add(double estimate, double truth) {
        factors.add(Math.max(estimate / truth, truth / estimate));
    }

    public int count() {
        return factors.size();
    }

    /** The median and the 80th percentile. */
    @Override
    public String toString() {
        return factors.isEmpty()
                ? "     -     "
                : String.format(Locale.ROOT, "%.2f / %.2f", quantile(0.5), quantile(0.8));
    }

    private double quantile(double level) {
        return factors.stream().sorted().toList().get((int) Math.ceil(level * factors.size()) - 1);
    }
}
