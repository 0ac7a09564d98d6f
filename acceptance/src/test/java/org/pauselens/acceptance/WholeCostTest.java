package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Stop;
import org.pauselens.api.event.StopFinder;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** Stops, stalls, pacing, cycles and CPU time, in the logs of samples/faults. */
class WholeCostTest {
    private static final long MILLI = 1_000_000;
    private static final PauseLens LENS = PauseLens.create();
    private static final Path PACING = Samples.own("faults/shenandoah-pacing.log.gz");
    private static final Path RELOCATING = Samples.own("faults/zgc-relocation-stalls.log.gz");
    private static final Path BACK_TO_BACK = Samples.own("faults/back-to-back-pauses.log.gz");

    @TempDir
    Path folder;

    @AfterAll
    static void close() {
        LENS.close();
    }

    private static RunSummary read(Path input) throws IOException {
        return LENS.read(input).runs().get(0);
    }

    private Path without(Path log, String word) throws IOException {
        String text = new String(Samples.bytes(log), StandardCharsets.UTF_8);
        return Files.write(
                folder.resolve("less.log"),
                text.lines().filter(line -> !line.contains(word)).toList());
    }

    private static List<Stop> stops(Path log) throws IOException {
        List<Stop> stops = new ArrayList<>();
        StopFinder finder = new StopFinder(stops::add);
        LENS.analysis().input(log).listener(run -> finder).run();
        finder.flush();
        return stops;
    }

    private static List<Long> ids(Stop stop) {
        return stop.pauses().stream().map(pause -> pause.id().orElseThrow()).toList();
    }

    @Test
    void pacingIsStalledTimeAndAFinding() throws IOException {
        RunSummary run = read(PACING);

        assertThat(run.cost().stalledNanos()).hasValue(1_090 * MILLI);
        assertThat(run.allocationStalls()).isEmpty();
        assertThat(run.cost().slowestStalls().get(0).stall().durationNanos()).isEqualTo(136 * MILLI);
        assertThat(run.cost().cycleCauses()).containsEntry("Warmup", 5L);
        Finding finding = run.findings().get(0);
        assertThat(finding.rule()).isEqualTo("pacing");
        assertThat(finding.evidence()).anyMatch(line -> line.contains("thread main"));
        assertThat(finding.advice()).isNotEmpty().noneMatch(line -> line.contains("ShenandoahPacing"));
    }

    @Test
    void pacingThatWasNotLoggedIsUnknown() throws IOException {
        RunSummary run = read(without(PACING, "gc,stats"));

        assertThat(run.cost().stalledNanos()).isEmpty();
        assertThat(run.missingDetail()).anyMatch(detail -> detail.rules().contains("pacing"));
    }

    @Test
    void pacingIsReadFromJdk8Too() throws IOException {
        Cost cost =
                read(Samples.shared("samples/public/garbagecat/dataset259.txt")).cost();

        assertThat(cost.stalledNanos()).hasValue(8 * MILLI);
    }

    @Test
    void aProgramThatIdlesFirstHasACrowdedPart() throws IOException {
        Cost.CrowdedPart part = read(PACING).cost().crowdedPart().orElseThrow();

        assertThat(part.start().nanos()).isGreaterThan(4_000 * MILLI);
        assertThat(part.stalledShare()).isBetween(0.5, 0.8);
        assertThat(read(Samples.own("faults/hole.log.gz")).cost().crowdedPart()).isEmpty();
    }

    @Test
    void relocationStallsAreAmongTheStallsButAreNoAllocationStalls() throws IOException {
        RunSummary run = read(RELOCATING);
        Distribution relocations = run.cost().stalls().get(ThreadDelay.RELOCATION_STALL);

        assertThat(relocations.count()).isEqualTo(7);
        assertThat(relocations.sum()).isCloseTo(26_870_000, within(10_000L));
        assertThat(run.cost().stalledNanos())
                .hasValue(
                        relocations.sum() + run.allocationStalls().orElseThrow().sum());
    }

    @Test
    void relocationStallsAloneAreReported() throws IOException {
        assertThat(read(without(RELOCATING, "Allocation Stall (")).findings())
                .anyMatch(finding -> finding.rule().equals("allocation-stall")
                        && finding.message().contains("7 times"));
    }

    @Test
    void cyclesAreCountedByCause() throws IOException {
        assertThat(read(Samples.own("faults/zgc-cycle-causes.log")).cost().cycleCauses())
                .containsExactly(
                        entry("Allocation Rate", 2L),
                        entry("Metadata GC Threshold", 1L),
                        entry("Proactive", 1L),
                        entry("Warmup", 1L));
    }

    @Test
    void pausesInOneSafepointAreOneStop() throws IOException {
        assertThat(stops(BACK_TO_BACK))
                .filteredOn(stop -> ids(stop).equals(List.of(29L, 30L, 31L)))
                .extracting(Stop::durationNanos)
                .containsExactly(64_689_679L);
    }

    @Test
    void theyAreOneStopAlsoWithoutSafepointLines() throws IOException {
        assertThat(stops(without(BACK_TO_BACK, "[safepoint")))
                .filteredOn(stop -> ids(stop).equals(List.of(29L, 30L, 31L)))
                .extracting(Stop::durationNanos)
                .containsExactly(64_573_000L);
    }

    @Test
    void theGoalIsJudgedByStops() throws IOException {
        long longestPauseNanos = read(BACK_TO_BACK).pauses().orElseThrow().max();
        RunSummary run = LENS.analysis()
                .input(BACK_TO_BACK)
                .goal(Duration.ofNanos(longestPauseNanos))
                .run()
                .runs()
                .get(0);

        assertThat(run.findings())
                .anyMatch(finding ->
                        finding.rule().equals("pause-goal") && finding.message().contains("stops exceeded"));
    }

    @Test
    void theHeadlineLeadsWithWhatCostsMost() throws Exception {
        assertThat(Product.run("report", PACING).out().replaceAll("\\s+", " "))
                .containsSubsequence(
                        "Threads waited for 1.09 s",
                        "15 cycles ran",
                        "pauses took",
                        "The longest stop took 40.6 ms",
                        "Most of the cost falls in",
                        "Slowest stalls");
        assertThat(Product.run("report", BACK_TO_BACK).out().replaceAll("\\s+", " "))
                .containsSubsequence("pauses took", "CPU time", "without concurrent marking");
    }

    @Test
    void cpuTimeSaysWhatItLeavesOut() throws IOException {
        RunSummary g1 = read(BACK_TO_BACK);
        long nanos = g1.cpu().orElseThrow().userNanos() + g1.cpu().orElseThrow().systemNanos();

        assertThat(g1.cost().cpuNanos()).hasValue(nanos);
        assertThat(g1.cost().cpuCores())
                .hasValue((double) nanos / g1.elapsedNanos().orElseThrow());
        assertThat(g1.cost().cpuLeavesOut()).hasValue("concurrent marking and refinement");
        assertThat(read(RELOCATING).cost().cpuNanos()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"shenandoah-pacing.log.gz", "zgc-relocation-stalls.log.gz", "back-to-back-pauses.log.gz"})
    void theCostSurvivesSavingAndConverting(String name) throws Exception {
        Path log = Samples.own("faults/" + name);
        Path saved = folder.resolve("saved");
        Path recording = folder.resolve("converted.jfr");
        assertThat(Product.run("report", "--save", saved, log).status()).isZero();
        LENS.analysis()
                .input(log)
                .sink("jfr", Options.of("file", recording.toString()))
                .run();

        assertThat(figures(read(saved).cost())).isEqualTo(figures(read(log).cost()));
        assertThat(figures(read(recording).cost())).isEqualTo(figures(read(log).cost()));
    }

    private static List<Object> figures(Cost cost) {
        return List.of(
                cost.longestStop(),
                cost.stoppedNanos(),
                cost.stalledNanos(),
                cost.cpuNanos(),
                cost.cpuLeavesOut(),
                cost.cycleCauses(),
                cost.crowdedPart(),
                cost.slowestStalls().stream().map(Cost.SlowStall::stall).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "shenandoah-pacing.log.gz, stalled>10%, 1",
        "shenandoah-pacing.log.gz, stalled>20%, 0",
        "back-to-back-pauses.log.gz, stop>60ms, 1",
        "back-to-back-pauses.log.gz, stop>1s, 0",
        "back-to-back-pauses.log.gz, gc-cpu>0.01, 1",
        "back-to-back-pauses.log.gz, gc-cpu>2, 0"
    })
    void conditionsCanNameTheCost(String log, String condition, int status) throws Exception {
        assertThat(Product.run("report", "--fail-on", condition, Samples.own("faults/" + log))
                        .status())
                .isEqualTo(status);
    }
}
