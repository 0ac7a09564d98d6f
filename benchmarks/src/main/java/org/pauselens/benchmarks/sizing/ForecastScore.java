package org.pauselens.benchmarks.sizing;

import java.util.Locale;
import org.pauselens.api.advice.Estimate;
import org.pauselens.api.advice.Forecast;

/** How close the forecasts for some pairs of runs came, beside the guess that all scales with 1/heap. */
public final class ForecastScore {
    /** The heading of the lines that {@link #line} gives. */
    public static final String HEADING = String.format(
            Locale.ROOT,
            "%-22s %5s %7s  %-11s  %-11s  %-11s  %-11s  %s",
            "",
            "pairs",
            "refused",
            "collections",
            "by 1/heap",
            "total pause",
            "by 1/heap",
            "in range: counts, totals");

    private final ErrorFactors counts = new ErrorFactors();
    private final ErrorFactors totals = new ErrorFactors();
    private final ErrorFactors scaledCounts = new ErrorFactors();
    private final ErrorFactors scaledTotals = new ErrorFactors();
    private int refused;
    private int countsInRange;
    private int totalsInRange;

    public void add(SizedRun from, SizedRun to, double fromCollections, double toCollections, Forecast forecast) {
        double scale = (double) from.heapBytes() / (double) to.heapBytes();
        refused += forecast.collections().isEmpty() ? 1 : 0;
        forecast.collections().ifPresent(count -> {
            counts.add((double) count.expected(), toCollections);
            scaledCounts.add(fromCollections * scale, toCollections);
            countsInRange += holds(count, toCollections) ? 1 : 0;
        });
        forecast.totalPauseNanos().ifPresent(nanos -> {
            totals.add((double) nanos.expected() / 1e6, to.pauseMs());
            scaledTotals.add(from.pauseMs() * scale, to.pauseMs());
            totalsInRange += holds(nanos, to.pauseMs() * 1e6) ? 1 : 0;
        });
    }

    private static boolean holds(Estimate estimate, double value) {
        return estimate.low() <= value && value <= estimate.high();
    }

    public String line(String title) {
        return String.format(
                Locale.ROOT,
                "%-22s %5d %7d  %s  %s  %s  %s  %.0f%%, %.0f%%",
                title,
                counts.count() + refused,
                refused,
                counts,
                scaledCounts,
                totals,
                scaledTotals,
                100.0 * countsInRange / Math.max(1, counts.count()),
                100.0 * totalsInRange / Math.max(1, totals.count()));
    }
}
