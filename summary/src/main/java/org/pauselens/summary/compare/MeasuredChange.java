package org.pauselens.summary.compare;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One figure in the runs of both sides, and whether it differs by more than chance.
 *
 * <p>Noise multiplies, so the test is on logarithms. The unit is a launch of the JVM, as in Georges, Buytaert and
 * Eeckhout (OOPSLA 2007): the pauses of one run vary far less than runs do. With six runs or more in all, their spread
 * decides, by Student's test at 2.5% on both sides. With fewer, the spread that identical runs usually have stands in.
 *
 * @param noiseFactor by how much two single runs must differ
 */
record MeasuredChange(List<Double> base, List<Double> candidate, double noiseFactor) {
    /** Runs that were made on different days differ by this much, however well those of one day agree. */
    static final double LEAST_FACTOR = 1.15;

    private static final int LEAST_DEGREES_OF_FREEDOM = 4;
    private static final int MOST_RUNS = 100;

    /** The normal distribution's quantile for 2.5% on both sides. */
    private static final double Z = 2.2414;

    /** The normal distribution's quantile for 80%: how often the runs that are asked for would show the change. */
    private static final double POWER_Z = 0.8416;

    double baseMean() {
        return mean(base);
    }

    double candidateMean() {
        return mean(candidate);
    }

    /** 1 if it rose beyond noise, -1 if it fell beyond noise, else 0. */
    int direction() {
        double difference = difference();
        boolean apart = Collections.min(candidate) > noiseFactor * Collections.max(base)
                || Collections.min(base) > noiseFactor * Collections.max(candidate);
        return apart || Math.abs(difference) > Math.log(margin()) ? (int) Math.signum(difference) : 0;
    }

    /** The factor by which these sides must differ. */
    double margin() {
        double error = Math.sqrt(1.0 / base.size() + 1.0 / candidate.size());
        double logMargin = degreesOfFreedom() >= LEAST_DEGREES_OF_FREEDOM
                ? student(degreesOfFreedom()) * deviation() * error
                : Z * deviation() * error;
        return Math.max(LEAST_FACTOR, Math.exp(logMargin));
    }

    /**
     * The runs a side that would show a change as large as the one seen, or the least that counts. Absent if there are as
     * many already, or if no practical number would do.
     */
    OptionalInt runsToSettle() {
        double sought = Math.max(Math.abs(difference()), Math.log(LEAST_FACTOR));
        double deviation = deviation();
        if (degreesOfFreedom() >= LEAST_DEGREES_OF_FREEDOM && margin() <= LEAST_FACTOR) {
            return OptionalInt.empty();
        }
        return IntStream.rangeClosed(Math.max(3, Math.min(base.size(), candidate.size()) + 1), MOST_RUNS)
                .filter(runs -> (student(2 * runs - 2) + POWER_Z) * deviation * Math.sqrt(2.0 / runs) < sought)
                .findFirst();
    }

    private double difference() {
        return mean(logarithms(candidate)) - mean(logarithms(base));
    }

    private int degreesOfFreedom() {
        return base.size() + candidate.size() - 2;
    }

    /** The standard deviation of one run's logarithm. A few runs can show it to be larger than usual, but not smaller. */
    private double deviation() {
        double squares = squares(logarithms(base)) + squares(logarithms(candidate));
        double seen = Math.sqrt(squares / Math.max(1, degreesOfFreedom()));
        double usual = Math.log(noiseFactor) / (Z * Math.sqrt(2));
        return degreesOfFreedom() >= LEAST_DEGREES_OF_FREEDOM ? seen : Math.max(seen, usual);
    }

    /** Zero has no logarithm, so it counts as a thousandth of the larger mean. */
    private List<Double> logarithms(List<Double> values) {
        double least = Math.max(Double.MIN_NORMAL, Math.max(baseMean(), candidateMean()) / 1000);
        return values.stream().map(value -> Math.log(Math.max(least, value))).toList();
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    private static double squares(List<Double> values) {
        double mean = mean(values);
        return values.stream().mapToDouble(value -> Math.pow(value - mean, 2)).sum();
    }

    /** Student's quantile for {@link #Z}, within 1% from four degrees on (Abramowitz and Stegun, 26.7.5). */
    static double student(int degrees) {
        double z2 = Z * Z;
        double first = (z2 + 1) / 4;
        double second = ((5 * z2 + 16) * z2 + 3) / 96;
        double third = (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384;
        return Z * (1 + (first + (second + third / degrees) / degrees) / degrees);
    }
}
