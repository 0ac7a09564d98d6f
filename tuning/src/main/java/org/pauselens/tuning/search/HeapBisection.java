package org.pauselens.tuning.search;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;

/** Finds the smallest heap that stays free of trouble, by halving the ratio between one that did and one that did not. */
final class HeapBisection {
    private static final long MB = 1 << 20;
    private static final long LEAST_BYTES = 4 * MB;
    private static final double CLOSE_ENOUGH = 1.08;

    private final TestBench bench;
    private final Trial baseline;

    HeapBisection(TestBench bench, Trial baseline) {
        this.bench = bench;
        this.baseline = baseline;
    }

    /** The smallest trial that was free of trouble, or the baseline. */
    Trial search(int reservedRuns) throws IOException {
        Trial smallestCalm = baseline;
        long largeBytes = baseline.figures().heapBytes();
        long smallBytes = Math.max(
                LEAST_BYTES,
                baseline.summary()
                        .liveSet()
                        .filter(live -> !live.isUpperBound())
                        .map(LiveSet::bytes)
                        .orElse(0L));
        long bytes = forecastBytes(smallBytes, largeBytes);
        while (bench.runsLeft() > reservedRuns
                && largeBytes > CLOSE_ENOUGH * smallBytes
                && smallBytes < bytes
                && bytes < largeBytes) {
            Setup setup = withHeap(bytes);
            Optional<Trial> trial = bench.isWorthRunning(setup)
                    ? Optional.of(bench.run(setup, "between too small and enough"))
                    : Optional.empty();
            if (trial.filter(HeapBisection::isCalm).isPresent()) {
                smallestCalm = trial.get();
                largeBytes = bytes;
            } else {
                smallBytes = bytes;
            }
            bytes = between(smallBytes, largeBytes);
        }
        return smallestCalm;
    }

    static boolean isCalm(Trial trial) {
        return !trial.isLost() && trial.figures().trouble().isEmpty();
    }

    /** The smallest heap for which no full collection is forecast, or else the middle. */
    private long forecastBytes(long smallBytes, long largeBytes) {
        return baseline.summary().whatIfs().stream()
                .filter(forecast -> forecast.fullCollections()
                        .filter(fulls -> fulls.expected() == 0)
                        .isPresent())
                .mapToLong(forecast -> forecast.heapBytes().orElse(0))
                .filter(bytes -> smallBytes < bytes && bytes < largeBytes)
                .min()
                .orElse(between(smallBytes, largeBytes));
    }

    /** A JVM rounds its heap up to 2 MB. */
    private static long between(long smallBytes, long largeBytes) {
        return Math.round(Math.sqrt((double) smallBytes * largeBytes) / (2 * MB)) * 2 * MB;
    }

    /** Trouble comes by chance near the edge, so a heap that had it in a later run gives way to one a tenth larger. */
    Setup larger(long bytes) {
        return withHeap((long) Math.ceil(1.1 * bytes / (2 * MB)) * 2 * MB);
    }

    private Setup withHeap(long bytes) {
        JvmSettings settings = JvmSettings.of(baseline.summary().run());
        Action resize = settings.resizeHeap("a smaller heap", bytes);
        // A young size that was chosen for the large heap could leave no old generation in this one.
        boolean isYoungTooLarge = settings.number("NewSize").orElse(0) > bytes / 2;
        return Setup.ORIGINAL.with(resize.removing(Stream.concat(
                        resize.remove().stream(),
                        isYoungTooLarge ? settings.argumentsFor("NewSize", "MaxNewSize").stream() : Stream.empty())
                .toList()));
    }
}
