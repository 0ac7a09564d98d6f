package org.pauselens.tuning.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;

/**
 * Screens flags with single runs. It tries each collector once, and then climbs: it takes the next idea from the log of a
 * collector's best trial, and keeps a step that gains more than noise. A collector loses its turn as its ideas fail.
 */
final class FlagClimb {
    /** What a step must take off the score. Single runs of the same flags often differ by half as much. */
    private static final double GAIN = 0.08;

    /** What each failed idea adds to a collector's score when the next turn is given. */
    private static final double DISCOURAGEMENT = 0.06;

    private static final int MOST_PRUNING_RUNS = 3;

    /** One collector's best trial so far, and the ideas that have failed on top of it. */
    private static final class Ascent {
        Trial best;
        final Set<Action> failed = new HashSet<>();
        int failuresInARow;

        Ascent(Trial best) {
            this.best = best;
        }
    }

    private final TestBench bench;
    private final SearchTarget target;
    private final Trial baseline;
    private final int reservedRuns;
    private final Map<String, Ascent> ascents = new LinkedHashMap<>();
    private final List<LiveSet> liveSets = new ArrayList<>();

    FlagClimb(TestBench bench, SearchTarget target, Trial baseline, int reservedRuns) {
        this.bench = bench;
        this.target = target;
        this.baseline = baseline;
        this.reservedRuns = reservedRuns;
        consider(baseline);
    }

    /** The best trial, which is the baseline if nothing beat it. */
    Trial search() throws IOException {
        Setup common = Setup.ORIGINAL;
        if (target.mostHeapBytes() > 1.05 * baseline.figures().heapBytes()) {
            common = common.with(
                    JvmSettings.of(baseline.summary().run()).resizeHeap("a larger heap", helpfulHeapBytes()));
            tryOnce(common);
        }
        for (Setup setup : CollectorIdeas.of(common, baseline, target)) {
            tryOnce(setup);
        }
        List<Ascent> hopeful = new ArrayList<>(ascents.values());
        while (!hopeful.isEmpty()
                && runsLeft()
                        > Math.min(MOST_PRUNING_RUNS, best().setup().steps().size() - 2)
                && runsLeft() > 0) {
            Ascent next = Collections.min(
                    hopeful,
                    Comparator.comparingDouble(ascent -> score(ascent.best) + DISCOURAGEMENT * ascent.failuresInARow));
            if (!step(next)) {
                hopeful.remove(next);
            }
        }
        return pruned(best());
    }

    /** The smallest heap that is forecast to pause hardly longer than the largest allowed. */
    private long helpfulHeapBytes() {
        List<Forecast> allowed = baseline.summary().whatIfs().stream()
                .filter(forecast -> forecast.totalPauseNanos().isPresent())
                .filter(forecast ->
                        forecast.heapBytes().orElse(0) > baseline.figures().heapBytes())
                .filter(forecast -> forecast.heapBytes().orElse(0) <= target.mostHeapBytes())
                .toList();
        ToLongFunction<Forecast> pauses =
                forecast -> forecast.totalPauseNanos().orElseThrow().expected();
        long leastNanos = allowed.stream().mapToLong(pauses).min().orElse(0);
        return allowed.stream()
                .filter(forecast -> pauses.applyAsLong(forecast) <= 1.1 * leastNanos)
                .mapToLong(forecast -> forecast.heapBytes().orElseThrow())
                .min()
                .orElse(target.mostHeapBytes());
    }

    /** Returns false if the collector has no idea left. */
    private boolean step(Ascent ascent) throws IOException {
        Trial before = ascent.best;
        for (Action idea : StepIdeas.after(before, target, liveBytes())) {
            if (!ascent.failed.contains(idea) && tryOnce(before.setup().with(idea))) {
                boolean gained = ascent.best.number() != before.number();
                ascent.failuresInARow = gained ? 0 : ascent.failuresInARow + 1;
                ascent.failed.add(idea);
                return true;
            }
        }
        return false;
    }

    private boolean tryOnce(Setup setup) throws IOException {
        if (runsLeft() <= 0 || !bench.isWorthRunning(setup)) {
            return false;
        }
        consider(bench.run(setup, setup.steps().get(setup.steps().size() - 1).text()));
        return true;
    }

    private void consider(Trial trial) {
        if (trial.isLost()) {
            return;
        }
        trial.summary().liveSet().ifPresent(liveSets::add);
        Ascent ascent = ascents.computeIfAbsent(trial.figures().collector(), collector -> new Ascent(trial));
        if (score(trial) < score(ascent.best) - GAIN) {
            ascent.best = trial;
        }
    }

    /** A later step can make an earlier one needless. The last step has shown its worth beside all the others. */
    private Trial pruned(Trial winner) throws IOException {
        Trial lean = winner;
        List<Action> steps = winner.setup().steps();
        for (Action step : steps.subList(0, Math.max(0, steps.size() - 1))) {
            Setup fewer = lean.setup().without(step);
            if (!CollectorIdeas.changesCollector(step) && runsLeft() > 0 && bench.isWorthRunning(fewer)) {
                Trial trial = bench.run(
                        fewer, "without " + String.join(" ", step.add().isEmpty() ? step.remove() : step.add()));
                lean = !trial.isLost() && score(trial) < score(winner) + GAIN ? trial : lean;
            }
        }
        return lean;
    }

    /** The largest real figure, or else the least bound. */
    private long liveBytes() {
        return liveSets.stream()
                .filter(live -> !live.isUpperBound())
                .mapToLong(LiveSet::bytes)
                .max()
                .orElse(liveSets.stream().mapToLong(LiveSet::bytes).min().orElse(0));
    }

    private Trial best() {
        Trial best = ascents.values().stream()
                .map(ascent -> ascent.best)
                .min(Comparator.comparingDouble(this::score))
                .orElseThrow();
        return score(best) < score(baseline) - GAIN ? best : baseline;
    }

    /** A slower program could not be confirmed, so that counts against a trial beyond its score. */
    private double score(Trial trial) {
        double slowdown = Math.log(
                (double) trial.figures().timeNanos() / baseline.figures().timeNanos());
        return target.score(trial.figures(), baseline.figures())
                + 4 * Math.max(0, slowdown - Confirmation.mostSlowdown(target));
    }

    private int runsLeft() {
        return bench.runsLeft() - reservedRuns;
    }
}
