package org.pauselens.acceptance.othervms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Each rule on a written log of its problem, and on a near miss. */
class OpenJ9FindingsTest {
    private final VerboseGcText log = VerboseGcText.gencon();

    private RunSummary read() throws IOException {
        return new TextReading(log.toString()).only();
    }

    private void assertNoFinding(String rule) throws IOException {
        assertThat(read().findings())
                .filteredOn(finding -> finding.severity() != Severity.NOTE)
                .extracting(Finding::rule)
                .doesNotContain(rule);
    }

    private Action prescribedFor(String rule) throws IOException {
        RunSummary run = read();
        assertThat(run.findings().get(0).rule()).isEqualTo(rule);
        return run.prescription().orElseThrow().change();
    }

    @Test
    void routineGlobalCollectionsAreNoFinding() throws IOException {
        log.scavenges(20)
                .collect(10, "global", "mark", 30, "<percolate-collect reason=\"concurrent mark exhausted\" />");

        assertThat(read().findings()).isEmpty();
        assertThat(read().missingDetail()).isEmpty();
    }

    @Test
    void threeGlobalCollectionsThatFreeNothingExhaustTheHeap() throws IOException {
        log.oldMegabytes = 760;
        log.collect(2, "global", "mark", 30, "");
        assertNoFinding("openj9-heap-exhausted");

        log.collect(1, "global", "mark", 30, "");
        assertThat(prescribedFor("openj9-heap-exhausted").add())
                .singleElement()
                .asString()
                .startsWith("-Xmx");
    }

    @Test
    void failedPromotionsAskForMoreHeapAndSurvivorOverflowDoesNot() throws IOException {
        log.collect(3, "scavenge", "scavenge", 10, "<copy-failed type=\"nursery\" />");
        assertNoFinding("openj9-aborted-copy");

        log.collect(2, "scavenge", "scavenge", 10, "<copy-failed type=\"tenure\" />");
        assertThat(prescribedFor("openj9-aborted-copy").add()).containsExactly("-Xmx1536m");
    }

    @Test
    void markingIsLateIfItIsHaltedTwiceForRoom() throws IOException {
        log.collect(2, "global", "mark", 30, "<concurrent-halted />");
        log.trigger = "<af-start type=\"tenure\" />";
        log.collect(1, "global", "mark", 30, "<concurrent-halted />");
        assertNoFinding("openj9-late-marking");

        log.collect(1, "global", "mark", 30, "<concurrent-halted />");
        assertThat(prescribedFor("openj9-late-marking").add()).containsExactly("-Xmx1536m");
    }

    @Test
    void frequentScavengesAskForALargerNursery() throws IOException {
        log.intervalMillis = 210;
        log.scavenges(20);
        assertNoFinding("openj9-nursery-size");

        log.intervalMillis = 50;
        log.scavenges(20);
        Action change = prescribedFor("openj9-nursery-size");
        assertThat(change.add()).containsExactly("-Xmn512m");
        assertThat(change.remove()).containsExactly("-Xmnx256m");
    }

    @Test
    void requestsCountAndIdleCollectionsDoNot() throws IOException {
        log.trigger = "<sys-start reason=\"vm idle\" />";
        log.collect(3, "global", "mark", 30, "");
        assertNoFinding("openj9-explicit-gc");

        log.trigger = "<sys-start reason=\"explicit\" />";
        log.collect(3, "global", "mark", 30, "");
        assertThat(prescribedFor("openj9-explicit-gc").add()).containsExactly("-Xdisableexplicitgc");
    }

    @Test
    void compactionForContractionAsksForALargerInitialHeap() throws IOException {
        String reason = "<compact-info reason=\"compact to aid heap contraction\" />";
        log.collect(1, "global", "compact", 150, reason);
        assertNoFinding("openj9-compaction");

        log.collect(1, "global", "compact", 400, reason);
        assertThat(prescribedFor("openj9-compaction").add()).containsExactly("-Xms1g");
    }

    @Test
    void compactionInARequestedCollectionAsksForNoHeap() throws IOException {
        log.scavenges(400).trigger = "<sys-start reason=\"explicit\" />";
        log.collect(1, "global", "compact", 300, "<compact-info reason=\"compact on aggressive collection\" />");

        assertNoFinding("openj9-compaction");
        assertThat(read().prescription()).isEmpty();
    }

    @Test
    void aHeapThatNeverGrewToItsMaximumGetsALargerStart() throws IOException {
        log.collect(2, "scavenge", "scavenge", 10, "<copy-failed type=\"tenure\" />");

        RunSummary run = new TextReading(log.toString().replace("0x40000000", "0x100000000")).only();

        assertThat(run.prescription().orElseThrow().change().add()).containsExactly("-Xms2g");
    }

    @Test
    void aLargerNurseryRaisesAnInitialHeapThatItWouldNotFit() throws IOException {
        log.intervalMillis = 50;
        log.scavenges(20);

        RunSummary run = new TextReading(log.toString().replace("-Xmnx256m", "-Xms300m")).only();

        assertThat(run.prescription().orElseThrow().change().add()).containsExactlyInAnyOrder("-Xms1g", "-Xmn512m");
    }

    private Action prescribedWith(String option, String maxHeap) throws IOException {
        String text = log.toString().replace("-Xmnx256m", option).replace("0x40000000", maxHeap);
        return new TextReading(text).only().prescription().orElseThrow().change();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Xsoftmx1g", "-Xmox8m", "-Xmo8m"})
    void anOptionThatHoldsTheHeapBelowItsMaximumIsTakenAway(String cap) throws IOException {
        log.oldMegabytes = 760;
        log.collect(3, "global", "mark", 30, "");

        Action change = prescribedWith(cap, "0x100000000");

        assertThat(change.add()).isEmpty();
        assertThat(change.remove()).containsExactly(cap);
    }

    @Test
    void aMemoryLimitLowersTheInitialHeapAndTheNurseryWithTheMaximum() throws IOException {
        log.intervalMillis = 50;
        log.oldMegabytes = 600;
        log.scavenges(20);
        String header =
                "<attribute name=\"initialHeapSize\" value=\"0x40000000\" /><attribute name=\"physicalMemory\" value=\"1650000000\" /><vmargs>";

        Action change = new TextReading(log.toString().replace("<vmargs>", header))
                .only()
                .prescription()
                .orElseThrow()
                .change();

        JvmSettings after =
                JvmSettings.of(Run.builder("").arguments(change.add()).build());
        long heapBytes = after.number("MaxHeapSize").orElseThrow();
        assertThat(heapBytes).isBetween(1025L << 20, 1279L << 20);
        assertThat(after.number("InitialHeapSize")).hasValue(heapBytes);
        assertThat(after.number("NewSize").orElseThrow()).isBetween(257L << 20, (long) (0.4 * heapBytes));
    }

    @Test
    void frequentGlobalCollectionsAskForMoreHeap() throws IOException {
        log.collect(10, "global", "mark", 40, "");
        assertNoFinding("openj9-heap-size");

        log.collect(10, "global", "mark", 150, "");
        assertThat(prescribedFor("openj9-heap-size").add()).containsExactly("-Xmx1536m");
    }

    @Test
    void oneHugeRequestIsBlamedOnTheCode() throws IOException {
        log.stop(30, () -> {
            log.collection("global", "mark", 30, "");
            log.line("<allocation-unsatisfied id=\"0\" bytesRequested=\"8589934592\" />");
        });

        assertThat(read().findings().get(0).advice()).singleElement().asString().contains("8.00 GB");
        assertThat(read().prescription()).isEmpty();
    }

    @Test
    void anIdleJvmMissesNoAssumedGoal() throws IOException {
        log.intervalMillis = 60_000;
        log.scavenges(10).trigger = "<sys-start reason=\"vm idle\" />";
        log.collect(3, "global", "compact", 400, "");

        assertThat(read().findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[SQL@1] alter user hunter2|[SQL@1]", "pool-7, for hunter2|pool-7", "pool-7 @@ hunter2|pool-7"})
    void whatAThreadIsServingIsLeftOutOfItsName(String name, String shown) throws IOException {
        log.reachingMillis = 60;
        log.scavenges(1);

        RunSummary run = new TextReading(log.toString().replace("worker <7>", name)).only();

        assertThat(run.findings().get(0).evidence().get(0)).contains('"' + shown + '"');
    }

    @Test
    void aSlowStopNamesTheThread() throws IOException {
        log.reachingMillis = 9;
        log.scavenges(3);
        assertNoFinding("openj9-slow-stop");

        log.reachingMillis = 60;
        log.scavenges(1);
        assertThat(read().findings().get(0).evidence())
                .singleElement()
                .asString()
                .contains("worker <7>");
    }

    @Test
    void starvedWorkersAreMatchedToTheCpus() throws IOException {
        log.collect(3, "scavenge", "scavenge", 80, "");
        assertNoFinding("openj9-machine");

        log.cores = 1;
        log.collect(3, "scavenge", "scavenge", 80, "");
        assertThat(prescribedFor("openj9-machine").add()).containsExactly("-Xgcmaxthreads2");
    }

    @Test
    void timeOutsideTheCollectionIsBlamedOnTheLog() throws IOException {
        log.outsideMillis = 290;
        log.collect(3, "scavenge", "scavenge", 300, "");

        assertNoFinding("pause-goal");

        assertThat(prescribedFor("openj9-machine").add()).containsExactly("-Xgc:bufferedLogging");
    }
}
