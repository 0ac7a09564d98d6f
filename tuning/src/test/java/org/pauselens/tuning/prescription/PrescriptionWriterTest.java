package org.pauselens.tuning.prescription;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.tuning.HeapHistory.MB;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.HeapHistory;

class PrescriptionWriterTest {
    private static final Action DOUBLE_HEAP = adding("-Xms2000m", "-Xmx2000m");

    private static Action adding(String... arguments) {
        return Action.of("Do this.").adding(arguments);
    }

    private static Finding warning(Action... actions) {
        return Finding.builder("some-rule", Severity.WARNING, "It called System.gc() in 1.5 s. More follows.")
                .atStakeNanos(2_000_000_000)
                .actions(List.of(actions))
                .build();
    }

    /** A run with 400 MB live in 1,000 MB. */
    private static HeapHistory run(String collector, String... arguments) {
        return new HeapHistory(collector)
                .jvm(run -> run.arguments(List.of(arguments)))
                .repeat(
                        5,
                        (run, round) -> run.repeat(8, (same, i) -> run.young(650 + 25 * i, 425 + 25 * i))
                                .full(900, 400));
    }

    private static Optional<Prescription> prescribe(HeapHistory history, Finding... findings) {
        return history.prescription(List.of(findings));
    }

    private static Action change(HeapHistory history, Action... oneToAFinding) {
        return prescribe(
                        history,
                        Stream.of(oneToAFinding)
                                .map(PrescriptionWriterTest::warning)
                                .toArray(Finding[]::new))
                .orElseThrow()
                .change();
    }

    @Test
    void notesSymptomsAndSentencesGiveNoPrescription() {
        Finding finding = warning(DOUBLE_HEAP);
        assertThat(prescribe(
                        run("G1"),
                        finding.toBuilder().severity(Severity.NOTE).build(),
                        finding.toBuilder().symptomOf("other").build(),
                        warning(Action.of("Think."))))
                .isEmpty();
    }

    @Test
    void namesTheCauseInOneSentenceAndForecastsTheNewHeap() {
        Prescription prescription = prescribe(
                        run("G1"), warning(Action.of("Think."), DOUBLE_HEAP, adding("-XX:+Other")))
                .orElseThrow();
        assertThat(prescription.change().text()).isEqualTo("It called System.gc() in 1.5 s.");
        assertThat(prescription.change().add()).isEqualTo(DOUBLE_HEAP.add());
        assertThat(prescription.forecast().heapBytes()).hasValue(2000 * MB);
        assertThat(prescription.forecast().fullCollections().orElseThrow().expected())
                .isZero();
        assertThat(prescription.containerBytes().orElseThrow()).isBetween(2200 * MB, 2600 * MB);
    }

    @Test
    void aChangeThatCannotBeModelledKeepsTheHeapAndNamesTheStake() {
        Prescription prescription = prescribe(run("G1"), warning(adding("-XX:+ParallelRefProcEnabled")))
                .orElseThrow();
        assertThat(prescription.forecast().heapBytes()).hasValue(1000 * MB);
        assertThat(prescription.forecast().totalPauseNanos()).isEmpty();
        assertThat(prescription.forecast().remark()).contains("No forecast", "2.00 s at stake");
        assertThat(prescription.containerBytes()).isEmpty();
    }

    @Test
    void freeingTheYoungGenerationIsForecast() {
        Prescription prescription = prescribe(
                        run("Serial", "-Xmn100m"), warning(Action.of("Free it.").removing(List.of("-Xmn100m"))))
                .orElseThrow();
        assertThat(prescription.forecast().collections().orElseThrow().expected())
                .isBetween(12L, 15L);
    }

    @Test
    void anActionThatConflictsGivesWayToTheFindingsNext() {
        Prescription prescription = prescribe(
                        run("G1"), warning(DOUBLE_HEAP), warning(adding("-Xmx3g"), adding("-XX:ConcGCThreads=2")))
                .orElseThrow();
        assertThat(prescription.change().add()).containsExactly("-Xms2000m", "-Xmx2000m", "-XX:ConcGCThreads=2");
        assertThat(prescription.forecast().remark()).contains("not ConcGCThreads");
    }

    @Test
    void oneCollectorIsChosenWithoutTheOthersFlags() {
        Action toG1 = adding("-XX:+UseG1GC").removing(List.of("-XX:+UseConcMarkSweepGC"));
        Action scavenge = adding("-XX:+CMSScavengeBeforeRemark");
        HeapHistory cms = run("CMS", "-XX:+UseConcMarkSweepGC", "-XX:CMSInitiatingOccupancyFraction=70");
        Action change = change(cms, toG1, adding("-XX:+UseParallelGC"), scavenge, adding("-XX:SurvivorRatio=4"));
        assertThat(change.add()).containsExactly("-XX:+UseG1GC");
        assertThat(change.remove()).containsExactly("-XX:+UseConcMarkSweepGC", "-XX:CMSInitiatingOccupancyFraction=70");
        assertThat(change(cms, scavenge, toG1).add()).isEqualTo(scavenge.add());
    }

    @Test
    void aYoungSizeOrRegionMustFitTheHeapThatResults() {
        assertThat(prescribe(run("Parallel"), warning(adding("-Xmn900m")))).isEmpty();
        assertThat(prescribe(run("G1"), warning(adding("-XX:G1HeapRegionSize=128m"))))
                .isEmpty();
        assertThat(change(run("Parallel"), DOUBLE_HEAP, adding("-Xmn900m")).add())
                .contains("-Xmn900m");
    }

    @Test
    void aChosenYoungSizeStaysOnlyIfItSuitsTheNewHeap() {
        assertThat(change(run("G1", "-Xmn600m"), DOUBLE_HEAP).remove()).containsExactly("-Xmn600m");
        assertThat(change(run("Parallel", "-Xmn100m"), DOUBLE_HEAP).remove()).containsExactly("-Xmn100m");
        assertThat(change(run("Parallel", "-Xmn600m"), DOUBLE_HEAP).remove()).isEmpty();
    }

    @Test
    void whatDependsOnTheHeapFollowsIt() {
        assertThat(change(run("G1"), adding("-Xms1000m"), adding("-Xmx2000m")).add())
                .containsExactlyInAnyOrder("-Xms2000m", "-Xmx2000m");
        assertThat(change(run("G1"), adding("-Xmx800m")).add()).containsExactlyInAnyOrder("-Xms800m", "-Xmx800m");
        assertThat(change(run("ZGC", "-XX:SoftMaxHeapSize=768m"), DOUBLE_HEAP).add())
                .contains("-XX:SoftMaxHeapSize=1536m");
        assertThat(change(run("G1", "-XX:G1HeapRegionSize=1m"), adding("-Xmx8g"))
                        .add())
                .contains("-XX:G1HeapRegionSize=4m");
        assertThat(change(run("G1", "-XX:ConcGCThreads=8"), adding("-XX:ParallelGCThreads=4"))
                        .add())
                .contains("-XX:ConcGCThreads=1");
    }

    @Test
    void aLargerHeapIsLoweredToWhatTheMemoryHolds() {
        Prescription prescription = prescribe(run("G1").jvm(run -> run.memoryBytes(1800 * MB)), warning(DOUBLE_HEAP))
                .orElseThrow();
        assertThat(prescription.change().add()).containsExactlyInAnyOrder("-Xms1408m", "-Xmx1408m");
        assertThat(prescription.containerBytes().orElseThrow()).isLessThanOrEqualTo(1800 * MB);
    }

    @Test
    void theLimitMustRiseIfNoHelpfulHeapFits() {
        Prescription prescription = prescribe(run("ZGC").jvm(run -> run.memoryBytes(1300 * MB)), warning(DOUBLE_HEAP))
                .orElseThrow();
        assertThat(prescription.remarks().get(0))
                .startsWith("The memory limit must rise first, from 1.27 GB to 2.37 GB");
        assertThat(prescription.remarks().get(1)).contains("try G1");
    }

    @Test
    void noHeapIsShrunkOntoItsLiveSet() {
        Prescription prescription = prescribe(
                        run("G1").jvm(run -> run.memoryBytes(600 * MB)),
                        warning(adding("-Xmx420m")),
                        warning(adding("-XX:+Other")))
                .orElseThrow();
        assertThat(prescription.change().add()).containsExactly("-XX:+Other");
        assertThat(prescription.remarks().get(0)).startsWith("The memory limit must rise");
    }

    @Test
    void saysWhenAnotherCollectorIsFavoured() {
        Finding finding = warning(adding("-XX:+Other"));
        HeapHistory slow = run("Parallel").add(HeapHistory.pause("Full", 3000, 900, 400));
        assertThat(prescribe(slow, finding).orElseThrow().remarks())
                .singleElement()
                .asString()
                .contains("try G1", "3.00 s");
        assertThat(prescribe(slow.jvm(run -> run.availableCpus(1)), finding)
                        .orElseThrow()
                        .remarks())
                .isEmpty();
        HeapHistory busy = run("G1").every(10).repeat(1000, (run, i) -> run.young(700, 450));
        assertThat(prescribe(busy, finding).orElseThrow().remarks())
                .singleElement()
                .asString()
                .contains("try Parallel");
        assertThat(prescribe(run("CMS").jvm(run -> run.jdkFeature(11)), finding)
                        .orElseThrow()
                        .remarks())
                .singleElement()
                .asString()
                .contains("G1");
    }

    @Property(tries = 300, seed = "19")
    void anyFindingsJoinIntoArgumentsThatAJvmAccepts(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> old = List.of(
                "-XX:+UseParallelGC",
                "-Xms1000m",
                "-Xmx1000m",
                "-Xmn" + (100 + random.nextInt(800)) + "m",
                "-XX:SoftMaxHeapSize=900m");
        List<Action> actions = new ArrayList<>(List.of(
                adding("-Xmx" + (300 + random.nextInt(4000)) + "m"),
                DOUBLE_HEAP,
                adding("-Xms1000m"),
                adding("-Xmn" + (50 + random.nextInt(2000)) + "m"),
                adding("-XX:+UseG1GC").removing(List.of(old.get(0), old.get(3))),
                adding("-XX:+UseZGC").removing(List.of(old.get(0), old.get(3)))));
        Collections.shuffle(actions, random);
        long limitBytes = (1300 + random.nextInt(3000)) * MB;
        HeapHistory history = run("Parallel", old.toArray(String[]::new)).jvm(run -> run.memoryBytes(limitBytes));
        Prescription prescription = prescribe(
                        history,
                        actions.stream()
                                .limit(4)
                                .map(PrescriptionWriterTest::warning)
                                .toArray(Finding[]::new))
                .orElseThrow();

        List<String> pasted = new ArrayList<>(old);
        pasted.removeAll(prescription.change().remove());
        pasted.addAll(prescription.change().add());
        Map<String, String> flags = ArgumentEdits.settingsOf(pasted);
        long heapBytes = Long.parseLong(flags.get("MaxHeapSize"));
        assertThat(prescription.forecast().heapBytes()).hasValue(heapBytes);
        assertThat(flags.keySet()).filteredOn(flag -> flag.matches("Use.*GC")).hasSize(1);
        assertThat(List.of("InitialHeapSize", "NewSize", "SoftMaxHeapSize"))
                .allMatch(flag -> Long.parseLong(flags.getOrDefault(flag, "0")) <= heapBytes);
        assertThat(heapBytes < limitBytes || prescription.remarks().get(0).contains("must rise"))
                .isTrue();
    }
}
