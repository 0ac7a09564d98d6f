package org.pauselens.tuning.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.pauselens.tuning.HeapHistory.MB;
import static org.pauselens.tuning.HeapHistory.heap;
import static org.pauselens.tuning.HeapHistory.pause;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Prescriber;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.HeapHistory;
import org.pauselens.tuning.HeapPrescriber;

class ForecasterTest {
    private static final List<String> COLLECTORS =
            List.of("Serial", "Parallel", "CMS", "G1", "ZGC", "Shenandoah", "Epsilon");

    /** Serial in 1,000 MB with 300 MB live: each eden of 266 MB promotes 20 MB, so every 18th collection is a full one. */
    private static HeapHistory serial(int rounds) {
        return new HeapHistory("Serial")
                .repeat(
                        rounds,
                        (run, round) -> run.repeat(17, (same, i) -> run.young(566 + 20 * i, 320 + 20 * i))
                                .full(906, 300));
    }

    private static Forecast forecast(HeapHistory history, long heapMb) {
        Prescriber.Study study =
                new HeapPrescriber().start(Run.builder("gc.log").build());
        return study.forecast(history.feed(study), heapMb * MB).orElseThrow();
    }

    private static long collections(HeapHistory history, long heapMb) {
        return forecast(history, heapMb).collections().orElseThrow().expected();
    }

    private static void assertRefused(Forecast forecast, String reason) {
        assertThat(List.of(forecast.collections(), forecast.fullCollections(), forecast.totalPauseNanos()))
                .allMatch(Optional::isEmpty);
        assertThat(forecast.remark()).contains(reason);
    }

    @Test
    void twiceTheHeapHalvesTheCollectionsAndSavesMoreOfTheFullOnes() {
        Forecast forecast = forecast(serial(20), 2000);
        assertThat(forecast.collections().orElseThrow().expected()).isEqualTo(180);
        assertThat(forecast.fullCollections().orElseThrow().expected()).isBetween(5L, 8L);
    }

    @Test
    void aVeryLongRunIsForecastAsItsPartsAre() {
        assertThat(collections(serial(8000), 2000)).isCloseTo(72_000, withinPercentage(1));
        assertThat(forecast(serial(8000), 2000).fullCollections().orElseThrow().expected())
                .isBetween(2000L, 3200L);
    }

    @Test
    void aFixedYoungGenerationKeepsItsCollections() {
        HeapHistory pinned = serial(20).jvm(run -> run.arguments(List.of("-Xmn333m")));
        assertThat(collections(pinned, 2000)).isEqualTo(360);
        assertThat(forecast(pinned, 2000).remark()).contains("stay at 333 MB");
    }

    @Test
    void aHigherLimitChangesNothingForAHeapThatNeverReachedItsOwn() {
        HeapHistory roomy = new HeapHistory("G1")
                .jvm(run -> run.maxHeapBytes(8000 * MB))
                .repeat(50, (run, i) -> run.young(700, 100));
        assertThat(collections(roomy, 16_000)).isEqualTo(50);
    }

    @Test
    void requestedCollectionsStay() {
        HeapHistory timed = new HeapHistory("Parallel")
                .repeat(
                        10,
                        (run, i) -> run.young(400, 100)
                                .add(pause("Full", 200, 150, 100).cause("System.gc()")));
        assertThat(forecast(timed, 64_000).fullCollections().orElseThrow().expected())
                .isEqualTo(10);
    }

    @Test
    void concurrentCyclesGoWithTheRoomBesideTheLiveSet() {
        HeapHistory cycles = new HeapHistory("ZGC")
                .repeat(
                        40,
                        (run, i) -> run.add(ConcurrentPhase.builder("Cycle")
                                .isCycle(true)
                                .cause(i < 10 ? "Timer" : "Allocation Rate")
                                .heap(heap(900, 300))
                                .reclaimedBytes(700 * MB)));
        assertThat(collections(cycles, 1800)).isEqualTo(25);
    }

    @Test
    void refusesWhereNoForecastIsHonest() {
        assertRefused(forecast(serial(5), 320), "about 300 MB is live");
        assertRefused(forecast(new HeapHistory("G1").repeat(9, (run, i) -> run.young(900, 400)), 600), "only a limit");
        assertRefused(forecast(serial(5).repeat(3, (run, i) -> run.full(960, 959)), 4000), "exhausted");
        assertRefused(forecast(new HeapHistory("G1").young(900, 400), 4000), "under 3 collections");
        assertRefused(forecast(serial(5).jvm(run -> run.arguments(List.of("-Xmn600m"))), 620), "fixed at 600 MB");
    }

    @Test
    void saysThatItCoversOnlyWhatTheInputHolds() {
        assertThat(forecast(serial(5).add(Gap.builder().build()).young(900, 600), 2000)
                        .remark())
                .contains("only the part of the run");
    }

    private static HeapHistory arbitrary(String collector, long seed) {
        Random random = new Random(seed);
        List<String> kinds = List.of(
                "Young",
                "Young",
                "Young",
                "Young (Concurrent Start)",
                "Young (Mixed)",
                "Remark",
                "Cleanup",
                "Initial Mark",
                "Full");
        return new HeapHistory(collector).repeat(20 + random.nextInt(600), (run, i) -> {
            int afterMb = random.nextInt(800);
            run.add(pause(
                    kinds.get(random.nextInt(kinds.size())),
                    2 + random.nextInt(300),
                    afterMb + 30 + random.nextInt(170),
                    afterMb));
        });
    }

    @Property(tries = 60, seed = "19")
    void theRunsOwnHeapIsForecastAsItWent(@ForAll @IntRange(max = 3) int collector, @ForAll long seed) {
        HeapHistory history = arbitrary(COLLECTORS.get(collector), seed);
        RunSummary summary = history.feed(new RunListener() {});
        long collections = summary.kinds().stream()
                .filter(kind -> kind.name().matches("Young.*|Full"))
                .mapToLong(kind -> kind.durations().count())
                .sum();
        Forecast forecast = forecast(history, 1000);
        assertThat(forecast.collections().orElseThrow().expected()).isEqualTo(collections);
        assertThat(forecast.totalPauseNanos().orElseThrow().expected())
                .isCloseTo(summary.pauses().orElseThrow().sum(), withinPercentage(1));
    }

    @Property(tries = 100, seed = "19")
    void anyRunAndHeapGetFiniteFiguresOrAReason(
            @ForAll @IntRange(max = 6) int collector,
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 100_000) int heapMb) {
        Forecast forecast = forecast(arbitrary(COLLECTORS.get(collector), seed), heapMb);
        forecast.totalPauseNanos()
                .ifPresentOrElse(
                        nanos -> assertThat(nanos.expected()).isBetween(1L, 1_000_000_000_000_000L),
                        () -> assertThat(forecast.remark()).startsWith("No forecast: "));
    }
}
