package org.pauselens.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.benchmarks.sizing.ErrorFactors;
import org.pauselens.benchmarks.sizing.ForecastScore;
import org.pauselens.benchmarks.sizing.SizedRun;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;

/**
 * How close the live set and the forecasts come to the truth. The argument is a folder of logs of fixed work with a
 * {@code manifest.tsv}. Each run forecasts every other run of the same program that differs in its heap alone, where that
 * heap is at least twice the live set and a smaller heap is asked about only if the live set was measured.
 */
public final class SizingBenchmark {
    /** The heaps, in live sets, that the targets were set for. */
    private static final List<Double> TARGET_MULTIPLES = List.of(1.4, 2.0, 3.0, 6.0);

    private static final String TARGET_PAIRS = "1.4, 2, 3, 6 live sets";

    private final Map<String, ErrorFactors> liveErrors = new TreeMap<>();
    private final Map<String, ForecastScore> scores = new TreeMap<>();
    private final Map<SizedRun, RunSummary> summaries = new HashMap<>();
    private final List<SizedRun> runs;
    private int limits;
    private int limitsThatHeld;

    private SizingBenchmark(List<SizedRun> runs) {
        this.runs = runs;
    }

    /** Prints each error as a factor, at the median and the 80th percentile. {@code --pairs} after the folder lists each pair. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments.length > 0 ? arguments[0] : "../shared/samples/sizing");
        SizingBenchmark benchmark = new SizingBenchmark(SizedRun.readAll(folder));
        try (PauseLens lens = PauseLens.create()) {
            for (SizedRun run : benchmark.runs) {
                Analysis analysis = lens.analysis().input(run.log());
                benchmark.partners(run).forEach(other -> analysis.whatIfHeap(other.heapBytes()));
                benchmark.summaries.put(run, analysis.run().runs().get(0));
            }
        }
        benchmark.runs.forEach(run -> benchmark.score(run, List.of(arguments).contains("--pairs")));
        benchmark.print();
    }

    private List<SizedRun> partners(SizedRun run) {
        return runs.stream()
                .filter(other -> other.setup().equals(run.setup()) && !other.equals(run) && other.multiple() > 1.9)
                .toList();
    }

    private void score(SizedRun run, boolean listsPairs) {
        RunSummary summary = summaries.get(run);
        LiveSet live = summary.liveSet().orElseThrow();
        if (live.isUpperBound()) {
            limits++;
            limitsThatHeld += live.bytes() >= 0.95 * run.liveBytes() ? 1 : 0;
        } else {
            for (String group : List.of("All", run.collector())) {
                liveErrors.computeIfAbsent(group, key -> new ErrorFactors()).add((double) live.bytes(), (double)
                        run.liveBytes());
            }
        }
        List<SizedRun> partners = partners(run);
        for (int index = 0; index < partners.size(); index++) {
            SizedRun other = partners.get(index);
            Forecast forecast = summary.whatIfs().get(index);
            if (live.isUpperBound() && other.heapBytes() < run.heapBytes()) {
                continue;
            }
            for (String group : groups(run, other)) {
                scores.computeIfAbsent(group, key -> new ForecastScore())
                        .add(run, other, collections(run), collections(other), forecast);
            }
            if (listsPairs) {
                System.out.printf(
                        Locale.ROOT,
                        "%s to %d MB: %.0f collections for %.0f, %.0f ms for %.0f%n",
                        run.log().getFileName(),
                        other.heapBytes() >> 20,
                        forecast.collections()
                                .map(count -> (double) count.expected())
                                .orElse(Double.NaN),
                        collections(other),
                        forecast.totalPauseNanos()
                                .map(nanos -> nanos.expected() / 1e6)
                                .orElse(Double.NaN),
                        other.pauseMs());
            }
        }
    }

    /** A manifest counts pauses, of which ZGC and Shenandoah have several to a cycle. */
    private double collections(SizedRun run) {
        return run.isConcurrent()
                ? (double) summaries.get(run).concurrent().stream()
                        .filter(ConcurrentSummary::isCycle)
                        .mapToLong(ConcurrentSummary::count)
                        .sum()
                : run.collections();
    }

    private static List<String> groups(SizedRun from, SizedRun to) {
        if (from.isConcurrent()) {
            return List.of(from.collector());
        }
        return isTarget(from) && isTarget(to)
                ? List.of(TARGET_PAIRS, "All with young pauses", from.collector())
                : List.of("All with young pauses", from.collector());
    }

    private static boolean isTarget(SizedRun run) {
        return !run.setup().contains("RegionSize")
                && TARGET_MULTIPLES.stream().anyMatch(multiple -> Math.abs(run.multiple() / multiple - 1) < 0.05);
    }

    private void print() {
        System.out.println("Live set, where the old generation was collected (target 1.08 / 1.20)");
        liveErrors.forEach((group, errors) ->
                System.out.printf(Locale.ROOT, "%-22s %5d runs  %s%n", group, errors.count(), errors));
        System.out.printf(Locale.ROOT, "\"At most\" held, to 5%%, in %d of %d other runs%n%n", limitsThatHeld, limits);
        System.out.println(
                "Forecasts (targets for the first row: collections 1.12 / 1.40, total pause 1.35 / 1.90, four fifths of totals in range)");
        System.out.println(ForecastScore.HEADING);
        scores.forEach((group, score) -> System.out.println(score.line(group)));
    }
}
