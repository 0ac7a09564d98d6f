package org.pauselens.diagnoses.facts;

/** Division that gives 0 where there is nothing to divide by. */
public final class Ratio {
    private Ratio() {}

    public static double of(long part, long whole) {
        return of((double) part, (double) whole);
    }

    public static double of(double part, double whole) {
        return whole > 0 ? part / whole : 0;
    }
}
