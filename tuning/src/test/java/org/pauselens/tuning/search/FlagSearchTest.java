package org.pauselens.tuning.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.histograms.ExactProvider;
import org.pauselens.summary.compare.Comparison;
import org.pauselens.summary.fold.Summariser;
import org.pauselens.tuning.trial.TrialFigures;

/** The search's decisions, on a bench whose program is a formula. */
class FlagSearchTest {
    private static final long MB = 1 << 20;
    private static final long MS = 1_000_000;

    /** What a run costs: its time beside the collector, the collector's, and whether the heap was too small. */
    private record RunCost(double ownMs, double collectorMs, boolean hasTrouble) {}

    private static final class FormulaBench implements TestBench {
        final List<Trial> trials = new ArrayList<>();
        final BiFunction<List<String>, Integer, RunCost> program;
        int runs = 30;

        FormulaBench(BiFunction<List<String>, Integer, RunCost> program) {
            this.program = program;
        }

        @Override
        public Trial run(Setup setup, String reason) {
            List<String> flags = setup.change(List.of()).add();
            String collector = Stream.of("Parallel", "Serial", "ZGC")
                    .filter(name -> flags.toString().contains("Use" + name))
                    .findFirst()
                    .orElse("G1");
            Run run = Run.builder("trial")
                    .collector(collector)
                    .jdkFeature(17)
                    .maxHeapBytes(heapOf(flags))
                    .initialHeapBytes(heapOf(flags))
                    .arguments(flags)
                    .build();
            RunCost cost = program.apply(flags, trials.size() + 1);
            long collectorNanos = Math.round(cost.collectorMs * MS);
            long nanos = Math.round(cost.ownMs * MS) + collectorNanos;
            TrialFigures figures = new TrialFigures(
                    collector,
                    heapOf(flags),
                    nanos,
                    nanos,
                    collectorNanos,
                    collectorNanos,
                    collectorNanos / 10,
                    Optional.of("stalls").filter(trouble -> cost.hasTrouble));
            trials.add(new Trial(
                    trials.size() + 1,
                    setup,
                    reason,
                    Optional.of(new Trial.Result(figures, new Summariser(run, new ExactProvider()).finish())),
                    ""));
            return trials.get(trials.size() - 1);
        }

        @Override
        public int runsLeft() {
            return runs - trials.size();
        }

        @Override
        public boolean isWorthRunning(Setup setup) {
            Action change = setup.change(List.of());
            return !change.add().toString().contains("ConcMarkSweep")
                    && trials.stream()
                            .noneMatch(trial -> trial.setup().change(List.of()).equals(change));
        }

        @Override
        public DiffVerdict compare(List<Double> base, List<Double> candidate) {
            return Comparison.ofFigure(base, candidate);
        }

        SearchOutcome search(Objective objective) throws IOException {
            return new FlagSearch(
                            this, new SearchTarget(objective, 20 * MS, 600 * MB), run(Setup.ORIGINAL, "the original"))
                    .run();
        }
    }

    private static long heapOf(List<String> flags) {
        return flags.stream()
                .filter(flag -> flag.startsWith("-Xmx"))
                .mapToLong(flag -> JvmArguments.number(flag.substring(4)).orElseThrow())
                .findFirst()
                .orElse(600 * MB);
    }

    private static List<String> flagsOf(SearchOutcome outcome) {
        return outcome.best().orElseThrow().change(List.of()).add();
    }

    @Test
    void theWinnerHasOnlyTheFlagsThatHelpAndIsConfirmedInTurns() throws IOException {
        FormulaBench bench = new FormulaBench((flags, number) -> new RunCost(
                1000,
                !flags.contains("-XX:+UseSerialGC") ? 1000 : flags.contains("-XX:MaxTenuringThreshold=1") ? 200 : 600,
                false));

        SearchOutcome outcome = bench.search(Objective.THROUGHPUT);

        assertThat(outcome.isBetter()).isTrue();
        assertThat(flagsOf(outcome)).containsExactly("-XX:+UseSerialGC", "-XX:MaxTenuringThreshold=1");
        assertThat(bench.trials)
                .hasSizeLessThanOrEqualTo(30)
                .map(trial -> trial.setup().equals(Setup.ORIGINAL))
                .endsWith(true, false, true, false, true, false, true, false);
    }

    @Test
    void aFlagThatALaterOneMakesNeedlessIsDropped() throws IOException {
        FormulaBench bench = new FormulaBench((flags, number) -> new RunCost(
                1000,
                !flags.contains("-XX:+UseSerialGC")
                        ? 1000
                        : flags.contains("-XX:MaxTenuringThreshold=1")
                                ? 100
                                : flags.toString().contains("-Xmn") ? 400 : 700,
                false));

        assertThat(flagsOf(bench.search(Objective.THROUGHPUT)))
                .containsExactly("-XX:+UseSerialGC", "-XX:MaxTenuringThreshold=1");
        assertThat(bench.trials).anyMatch(trial -> trial.reason().startsWith("without -Xmn"));
    }

    @Test
    void oneLuckyRunIsNotRecommended() throws IOException {
        SearchOutcome outcome = new FormulaBench(
                        (flags, number) -> new RunCost(1000, number == 2 ? 300 : 1000 + 10 * (number % 3), false))
                .search(Objective.THROUGHPUT);

        assertThat(outcome.best()).isPresent();
        assertThat(outcome.objection()).get().asString().contains("identical runs");
    }

    @Test
    void lessCollectionInASlowerProgramIsNoWin() throws IOException {
        BiFunction<List<String>, Integer, RunCost> slower = (flags, number) ->
                flags.isEmpty() ? new RunCost(1000, 1000, false) : new RunCost(number == 2 ? 1000 : 2400, 10, false);

        assertThat(new FormulaBench(slower).search(Objective.THROUGHPUT).objection())
                .get()
                .asString()
                .contains("slower");
        assertThat(new FormulaBench(slower).search(Objective.LATENCY).objection())
                .get()
                .asString()
                .contains("slower");
    }

    @Test
    void forLatencyAProgramWithinItsGoalIsLeftAlone() throws IOException {
        FormulaBench calm = new FormulaBench((flags, number) -> new RunCost(1000, 150, false));
        assertThat(calm.search(Objective.LATENCY).isBetter()).isFalse();
        assertThat(calm.trials).hasSize(1);

        FormulaBench tense = new FormulaBench((flags, number) ->
                flags.contains("-XX:+UseZGC") ? new RunCost(1500, 10, false) : new RunCost(1000, 500, false));
        assertThat(flagsOf(tense.search(Objective.LATENCY))).containsExactly("-XX:+UseZGC");
    }

    @Test
    void theFootprintIsJustAboveTheEdgeAlsoIfThatMoves() throws IOException {
        SearchOutcome steady = new FormulaBench((flags, number) -> new RunCost(1000, 100, heapOf(flags) < 200 * MB))
                .search(Objective.FOOTPRINT);
        assertThat(heapOf(flagsOf(steady))).isBetween(200 * MB, 220 * MB);

        SearchOutcome shifting = new FormulaBench(
                        (flags, number) -> new RunCost(1000, 100, heapOf(flags) < (number > 9 ? 230 : 200) * MB))
                .search(Objective.FOOTPRINT);
        assertThat(shifting.isBetter()).isTrue();
        assertThat(heapOf(flagsOf(shifting))).isBetween(230 * MB, 260 * MB);
    }

    @Test
    void afterAnInterruptTheBestSoFarIsUnconfirmed() throws IOException {
        List<FormulaBench> bench = new ArrayList<>();
        bench.add(new FormulaBench((flags, number) -> {
            bench.get(0).runs = number == 3 ? 3 : 30;
            return new RunCost(1000, number == 2 ? 100 : 1000, false);
        }));

        SearchOutcome outcome = bench.get(0).search(Objective.THROUGHPUT);

        assertThat(flagsOf(outcome)).containsExactly("-XX:+UseParallelGC");
        assertThat(outcome.isBetter()).isFalse();
        assertThat(outcome.confirmation()).isEmpty();
    }
}
