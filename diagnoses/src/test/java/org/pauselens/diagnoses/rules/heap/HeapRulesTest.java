package org.pauselens.diagnoses.rules.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.full;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.heap;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Finding;
import org.pauselens.diagnoses.rules.Scenario;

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
        assertThat(g1().add(full(100, NO_ROOM).heap(heap(990, 800)))
                        .fires(new FullGcRule(), WARNING)
                        .advice())
                .singleElement()
                .asString()
                .startsWith("Raise -Xmx (now 1000 MB)");
        assertThat(g1().add(full(100, NO_ROOM).heap(heap(990, 300)))
                        .fires(new FullGcRule(), WARNING)
                        .advice()
                        .toString())
                .contains("G1ReservePercent", "G1UseAdaptiveIHOP")
                .doesNotContain("CMS");
    }

    @Test
    void fullGcWithoutACauseInAHalfEmptyHeapIsNotBlamedOnMarking() {
        Finding finding =
                g1().add(Pause.builder("Full", ms(90)).heap(heap(300, 100))).fires(new FullGcRule(), WARNING);
        assertThat(finding.advice()).singleElement().asString().contains("System.gc()");
    }

    @Test
    void fullGcCoversConcurrentModeFailure() {
        Finding finding = Scenario.of("CMS")
                .jvm(run -> run.jdkFeature(8))
                .add(full(900, NO_ROOM).marks(Set.of(Names.Mark.CONCURRENT_MODE_FAILURE)))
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
        Scenario.of("ZGC").jvm(run -> run.format("jfr").jdkFeature(11)).needs(new AllocationStallRule(), "-Xlog:gc");
        Scenario.of("ZGC").jvm(run -> run.format("jfr").jdkFeature(17)).isClear(new AllocationStallRule());
    }
}
