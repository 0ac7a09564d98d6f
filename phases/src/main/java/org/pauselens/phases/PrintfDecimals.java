package org.pauselens.phases;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes numbers as C's {@code printf} does: ties go by the exact binary value, and the point is always a point. */
final class PrintfDecimals {
    /** Six decimals of a millisecond are whole nanoseconds, so more are never needed. */
    static final int MOST = 6;

    private static final long[] POWERS = {1, 10, 100, 1_000, 10_000, 100_000, 1_000_000};

    private PrintfDecimals() {}

    /** Milliseconds with one to six decimals. */
    static String millis(long nanos, int decimals) {
        return quotient(nanos, POWERS[MOST], decimals);
    }

    /** Seconds, exactly, with at least the given decimals. */
    static String seconds(long nanos, int leastDecimals) {
        BigDecimal seconds = BigDecimal.valueOf(nanos, 9).stripTrailingZeros();
        return seconds.setScale(Math.max(leastDecimals, seconds.scale()), RoundingMode.UNNECESSARY)
                .toPlainString();
    }

    /** The fewest decimals that show a time in milliseconds exactly. */
    static int needed(long nanos) {
        int decimals = 0;
        while (nanos % POWERS[MOST - decimals] != 0) {
            decimals++;
        }
        return decimals;
    }

    /** A fraction with one to six decimals. The divisor is positive. */
    static String quotient(long dividend, long divisor, int decimals) {
        double value = Math.abs((double) dividend / (double) divisor);
        double scaled = value * (double) POWERS[decimals];
        String sign = dividend < 0 ? "-" : "";
        if (scaled >= 1e12) {
            BigDecimal exact = BigDecimal.valueOf(dividend).abs();
            return sign
                    + exact.divide(BigDecimal.valueOf(divisor), decimals, RoundingMode.HALF_EVEN)
                            .toPlainString();
        }
        if (Math.abs(scaled - Math.floor(scaled) - 0.5) < 1e-3) {
            return sign
                    + new BigDecimal(value)
                            .setScale(decimals, RoundingMode.HALF_EVEN)
                            .toPlainString();
        }
        long units = Math.round(scaled);
        long power = POWERS[decimals];
        return sign + units / power + "." + Long.toString(power + units % power).substring(1);
    }
}
