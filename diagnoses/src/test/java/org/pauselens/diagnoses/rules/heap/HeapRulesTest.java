package org.pauselens.diagnoses.rules.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.MB;
import static org.pauselens.diagnoses.rules.Scenario.full;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.heap;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.diagnoses.rules.Scenario;
import org.pauselens.diagnoses.rules.causes.ExplicitGcRule;

class HeapRulesTest {
    private static final String NO_ROOM = "Allocation Failure";

    private static Pause.Builder failed() {
        return young(50).marks(Set.of(Names.Mark.EVACUATION_FAILURE)).heap(heap(990, 980));
    }

    @Test
    void threeFutileFullCollectionsThrashEvenIfTheLastFreesEverything() {
        Finding finding = Scenario.of("Parallel")
                .add(3, full(100, NO_ROOM).heap(heap(950, 940)))
                .add(full(10, NO_ROOM).heap(heap(950, 1)))
                .fires(new ThrashingRule(), CRITICAL);
        assertThat(finding.message()).contains("3 full collections in a row each freed under 2.0%");
        assertThat(finding.gcIds()).containsExactly(0L, 1L, 2L);
        assertThat(finding.atStakeNanos()).hasValue(ms(300));
        assertThat(finding.explains()).contains("full-gc", "gc-overhead");
    }

    @Test
    void futileCollectionsDoNotThrashIfInterruptedRequestedOrInAnEmptyHeap() {
        Pause.Builder futile = full(100, NO_ROOM).heap(heap(950, 940));
        g1().add(2, futile).add(young(5).heap(heap(990, 900))).add(2, futile).isClear(new ThrashingRule());
        g1().add(2, futile).add(Gap.builder().build()).add(2, futile).isClear(new ThrashingRule());
        g1().add(5, full(100, "System.gc()").heap(heap(950, 950))).isClear(new ThrashingRule());
        g1().add(5, full(100, NO_ROOM).heap(heap(50, 50))).isClear(new ThrashingRule());
    }

    @Test
    void fullCollectionsThatTakeHalfOfTenSecondsThrash() {
        Pause.Builder slow = full(3000, NO_ROOM).heap(heap(990, 900));
        assertThat(g1().every(1000)
                        .add(4, slow)
                        .fires(new ThrashingRule(), CRITICAL)
                        .message())
                .contains("4 full collections", "80.0% of 15.0 s");
        g1().every(3100).add(4, slow).isClear(new ThrashingRule());
        g1().add(4, full(3000, NO_ROOM).heap(heap(990, 200))).isClear(new ThrashingRule());
        g1().add(full(60_000, NO_ROOM).heap(heap(990, 100))).isClear(new ThrashingRule());
    }

    @Test
    void aHeapThatEveryOtherFullCollectionEmptiesIsNotExhausted() {
        g1().repeat(6, (run, index) -> run.add(full(3000, NO_ROOM).heap(heap(990, index % 2 == 0 ? 800 : 250))))
                .isClear(new ThrashingRule());
    }

    @Test
    void fullGcAdviceDependsOnWhatIsStillLive() {
        Supplier<Scenario> fixedStart =
                () -> g1().arguments("-XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=90");
        assertThat(fixedStart.get().add(full(100, NO_ROOM).heap(heap(990, 800))).prescribes(new FullGcRule()))
                .isEqualTo("-Xmx1500m");
        assertThat(fixedStart.get().add(full(100, NO_ROOM).heap(heap(990, 300))).prescribes(new FullGcRule()))
                .isEqualTo("/ -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=90");
    }

    @Test
    void aHeapThatStartedAtItsMaximumGoesOnDoingSo() {
        Scenario run = g1().jvm(jvm -> jvm.initialHeapBytes(1000 * MB))
                .add(full(100, NO_ROOM).heap(heap(990, 800)));
        assertThat(run.prescribes(new FullGcRule())).isEqualTo("-Xms1500m -Xmx1500m");
    }

    @Test
    void fullGcWithoutACauseInAHalfEmptyHeapIsNotBlamedOnMarking() {
        Scenario run = g1().add(Pause.builder("Full", ms(900)).heap(heap(300, 100)));
        run.isClear(new FullGcRule());
        assertThat(run.fires(new ExplicitGcRule(), WARNING).advice())
                .singleElement()
                .asString()
                .contains("System.gc()");
    }

    private static Scenario youngOf(int... megabytes) {
        Scenario run = g1();
        for (int size : megabytes) {
            run.add(failed().heap(heap(990, 200))
                    .spaces(Map.of("Eden", Occupancy.of(size * MB, 0, (size - 10) * MB), "Survivor", heap(10, 10))));
        }
        return run;
    }

    @Test
    void aPinnedYoungGenerationIsToldByItsSizes() {
        Rule rule = new EvacuationFailureRule();
        Scenario large = youngOf(700, 760, 700, 710, 790, 700, 720, 700);
        assertThat(large.fires(rule, WARNING).message())
                .startsWith("The young generation is pinned at 70.0% of the heap");
        assertThat(large.prescribes(rule)).isEqualTo("/ -Xmn700m");
        assertThat(large.live(600, 1600).prescribes(rule)).isEqualTo("-Xmx1600m / -Xmn700m");
        assertThat(youngOf(400, 400, 400, 400, 400, 400, 400, 400).prescribes(rule))
                .isEqualTo("/ -Xmn400m");
        assertThat(youngOf(600, 600, 600, 600, 600, 600, 600, 600).prescribes(rule))
                .as("G1's own limit")
                .isEqualTo("-Xmx1500m");
        assertThat(youngOf(400, 420, 400, 380, 400, 400, 390, 400).prescribes(rule))
                .isEqualTo("-Xmx1500m");
        assertThat(youngOf(400, 400, 400, 400, 400, 400, 400, 400)
                        .arguments("-Xmx1000m")
                        .prescribes(rule))
                .as("known to be absent")
                .isEqualTo("-Xmx1500m");
        assertThat(youngOf(400).arguments("-XX:NewSize=400m").prescribes(rule)).isEqualTo("/ -XX:NewSize=400m");
    }

    private static Scenario promotionFailing(long oldMb, long survivingMb) {
        return Scenario.of("CMS")
                .jvm(run -> run.jdkFeature(8))
                .arguments("-XX:+UseConcMarkSweepGC -XX:CMSInitiatingOccupancyFraction=75")
                .add(full(900, NO_ROOM)
                        .marks(Set.of(Names.Mark.PROMOTION_FAILED))
                        .spaces(Map.of("Old", heap(oldMb, survivingMb), "Young", heap(500, 0))));
    }

    @Test
    void promotionThatFailsWithRoomIsFragmentation() {
        Rule rule = new FragmentationRule();
        assertThat(promotionFailing(630, 100).fires(rule, WARNING).explains()).contains("full-gc", "pause-goal");
        assertThat(promotionFailing(630, 100).prescribes(rule))
                .isEqualTo("-XX:CMSInitiatingOccupancyFraction=45 -XX:+UseCMSInitiatingOccupancyOnly");
        assertThat(promotionFailing(450, 400).prescribes(rule)).isEqualTo("-XX:+UseG1GC / -XX:+UseConcMarkSweepGC");
        promotionFailing(900, 100).isClear(rule);
        promotionFailing(630, 900).isClear(rule);
    }

    @Test
    void anEarlierStartAlsoShortensPrecleaningIfTheRoomLeftFillsInSeconds() {
        Scenario promotingFast = promotionFailing(630, 100)
                .every(100)
                .add(200, young(10).heap(heap(500, 400)).spaces(Map.of("Old", heap(100, 200))));

        assertThat(promotingFast.prescribes(new FragmentationRule()))
                .containsPattern("-XX:CMSMaxAbortablePrecleanTime=1\\d0$");
    }

    @Test
    void aLargeObjectThatFindsNoPlaceInAHalfEmptyHeapIsFragmentation() {
        g1().add(full(100, "G1 Humongous Allocation").heap(heap(600, 500))).fires(new FragmentationRule(), WARNING);
        g1().add(full(100, "G1 Humongous Allocation").heap(heap(950, 500))).isClear(new FragmentationRule());
    }

    @Test
    void fullGcCoversConcurrentModeFailure() {
        Finding finding = Scenario.of("CMS")
                .jvm(run -> run.jdkFeature(8))
                .add(full(900, NO_ROOM)
                        .marks(Set.of(Names.Mark.CONCURRENT_MODE_FAILURE))
                        .spaces(Map.of("Old", heap(990, 300))))
                .fires(new FullGcRule(), WARNING);
        assertThat(finding.advice().toString())
                .contains("CMSInitiatingOccupancyFraction")
                .doesNotContain("G1");
        assertThat(finding.explains()).contains("pause-goal");
    }

    @Test
    void fullGcLeavesRequestsMetaspaceAndThroughputCollectorsAlone() {
        g1().add(full(100, "System.gc()"))
                .add(full(100, "Metadata GC Threshold"))
                .isClear(new FullGcRule());
        Scenario.of("Parallel").add(full(100, "Ergonomics")).isClear(new FullGcRule());
    }

    @Test
    void evacuationFailureIsCriticalOnlyIfAFullCollectionFollowsSoon() {
        Finding finding = g1().add(failed())
                .add(2, young(5))
                .add(full(100, NO_ROOM))
                .fires(new EvacuationFailureRule(), CRITICAL);
        assertThat(finding.atStakeNanos()).hasValue(ms(150));
        g1().add(failed()).add(3, young(5)).add(full(100, NO_ROOM)).fires(new EvacuationFailureRule(), WARNING);
        g1().add(failed()).add(full(100, "System.gc()")).fires(new EvacuationFailureRule(), WARNING);
        g1().add(young(5).marks(Set.of(Names.Mark.PINNED))).isClear(new EvacuationFailureRule());
    }

    @Test
    void stallsAreCriticalWhenLongOrWhenTheyAddUp() {
        Function<Double, Event> stall =
                millis -> AllocationStall.builder(ms(millis)).thread("main").build();
        Supplier<Scenario> zgc = () -> Scenario.of("ZGC").add(20, Pause.builder("Mark Start", ms(0.01)));
        Finding finding = zgc.get().add(stall.apply(99.0)).fires(new AllocationStallRule(), WARNING);
        assertThat(finding.gcIds()).containsExactly(19L);
        assertThat(finding.advice().toString()).doesNotContain("ZGenerational");
        zgc.get().add(stall.apply(101.0)).fires(new AllocationStallRule(), CRITICAL);
        zgc.get().repeat(3, (s, i) -> s.add(stall.apply(90.0))).fires(new AllocationStallRule(), CRITICAL);
        zgc.get().isClear(new AllocationStallRule());
    }

    @Test
    void degeneratedCyclesAreCriticalWhenCommonOrFull() {
        Pause.Builder degenerated =
                Pause.builder(Names.Kind.DEGENERATED, ms(30)).cause("Mark");
        Supplier<Scenario> cycles = () -> Scenario.of("Shenandoah").add(20, Pause.builder("Init Mark", ms(0.1)));
        assertThat(cycles.get()
                        .add(degenerated)
                        .fires(new DegeneratedGcRule(), WARNING)
                        .message())
                .contains("1 of 20 cycles");
        cycles.get().add(2, degenerated).fires(new DegeneratedGcRule(), CRITICAL);
        cycles.get()
                .add(Pause.builder(Names.Kind.DEGENERATED, ms(90)).marks(Set.of(Names.Mark.UPGRADED_TO_FULL)))
                .fires(new DegeneratedGcRule(), CRITICAL);
        cycles.get().add(Pause.builder("Full", ms(90))).fires(new DegeneratedGcRule(), CRITICAL);
        cycles.get().add(full(90, "System.gc()")).isClear(new DegeneratedGcRule());
        g1().add(full(90, NO_ROOM)).isClear(new DegeneratedGcRule());
    }

    @Test
    void aRecordingOfJdk11CannotShowStalls() {
        Scenario.of("ZGC")
                .jvm(run -> run.format("jfr").jdkFeature(11))
                .needs(new AllocationStallRule(), LogDetail.STALLS);
        Scenario.of("ZGC").jvm(run -> run.format("jfr").jdkFeature(17)).isClear(new AllocationStallRule());
    }
}
