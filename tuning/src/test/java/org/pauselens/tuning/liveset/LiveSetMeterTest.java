package org.pauselens.tuning.liveset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.tuning.HeapHistory.MB;
import static org.pauselens.tuning.HeapHistory.heap;
import static org.pauselens.tuning.HeapHistory.pause;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.tuning.HeapHistory;

class LiveSetMeterTest {
    private static Optional<LiveBytes> read(HeapHistory history) {
        LiveSetMeter meter = new LiveSetMeter(Run.builder("gc.log").build());
        history.feed(meter);
        return meter.read();
    }

    private static void assertLive(HeapHistory history, long peakMb, long mostMb, boolean isUpperBound) {
        assertThat(read(history).orElseThrow())
                .extracting(LiveBytes::peak, LiveBytes::most, LiveBytes::isUpperBound)
                .containsExactly(peakMb * MB, mostMb * MB, isUpperBound);
    }

    private static ConcurrentPhase.Builder cycle() {
        return ConcurrentPhase.builder("Cycle").isCycle(true);
    }

    @Test
    void isTheHighestThatAFullCollectionLeft() {
        assertLive(
                new HeapHistory("Serial")
                        .full(900, 200)
                        .young(800, 600)
                        .full(900, 250)
                        .full(900, 220),
                250,
                250,
                false);
    }

    @Test
    void reachesUpToTheLimitWhenFloorsAreFew() {
        assertLive(new HeapHistory("Serial").young(800, 600).full(900, 250), 250, 600, false);
    }

    @Test
    void isAtLeastWhatOneYoungCollectionCopied() {
        Pause.Builder burst = pause("Young", 50, 300, 120).space("Young", Occupancy.of(300 * MB, 30 * MB));
        assertLive(new HeapHistory("Serial").add(burst).full(900, 1), 120, 120, false);
    }

    @Test
    void isOnlyALimitWithoutAFloorAfterStartUp() {
        assertLive(
                new HeapHistory("Parallel").full(100, 5).repeat(9, (run, i) -> run.young(700, 300 + i)),
                308,
                308,
                true);
    }

    @Test
    void isAbsentWithoutSizes() {
        assertThat(read(new HeapHistory("G1").add(Pause.builder("Young", 1)))).isEmpty();
    }

    @Test
    void isLimitedByWhatEpsilonHasHandedOut() {
        assertLive(new HeapHistory("Epsilon").add(HeapSample.builder(300 * MB).build()), 300, 300, true);
    }

    @Test
    void leavesOutWhatWasPromotedDuringMarking() {
        assertLive(new HeapHistory("G1").repeat(3, (run, i) -> run.marking(500, 200)), 300, 300, false);
    }

    @Test
    void takesOffWhatMixedPausesFreedAndWhatTheyLeft() {
        HeapHistory history = new HeapHistory("G1")
                .repeat(
                        3,
                        (run, i) -> run.add(pause(Names.Kind.YOUNG_CONCURRENT_START, 10, 800, 700))
                                .add(pause(Names.Kind.REMARK, 1, 720, 720))
                                .add(pause(Names.Kind.CLEANUP, 1, 730, 730))
                                .young(800, 710)
                                .add(pause(Names.Kind.YOUNG_MIXED, 10, 760, 510))
                                .young(700, 520));
        assertLive(history, 450, 450, false);
    }

    @Test
    void trustsNoCycleThatWasUndoneOrHasAGap() {
        assertLive(
                new HeapHistory("G1")
                        .repeat(5, (run, i) -> run.add(pause(Names.Kind.YOUNG_CONCURRENT_START, 1, 600, 400))),
                400,
                400,
                true);
        HeapHistory broken = new HeapHistory("G1")
                .add(pause(Names.Kind.YOUNG_CONCURRENT_START, 10, 800, 700))
                .add(Gap.builder().build())
                .add(pause(Names.Kind.REMARK, 1, 720, 100))
                .add(pause(Names.Kind.CLEANUP, 1, 100, 100))
                .repeat(3, (run, i) -> run.young(300, 100));
        assertLive(broken, 700, 700, true);
    }

    @Test
    void seesWhatCmsSweptBetweenYoungPauses() {
        HeapHistory history = new HeapHistory("CMS")
                .repeat(
                        3,
                        (run, i) -> run.young(800, 600)
                                .add(pause(Names.Kind.INITIAL_MARK, 1, 650, 650))
                                .add(pause(Names.Kind.REMARK, 1, 700, 700))
                                .add(cycle())
                                .young(400, 200)
                                .young(400, 210));
        assertLive(history, 200, 200, false);
    }

    @Test
    void leavesOutWhatWasAllocatedDuringACycleOfZgc() {
        assertLive(
                new HeapHistory("ZGC")
                        .repeat(
                                3,
                                (run, i) -> run.add(cycle().heap(heap(900, 500)).reclaimedBytes(700 * MB))),
                200,
                200,
                false);
    }

    @Test
    void takesShenandoahsCyclesAsALimitAndItsFullCollectionsAsFloors() {
        HeapHistory history = new HeapHistory("Shenandoah")
                .repeat(
                        3,
                        (run, i) -> run.add(ConcurrentPhase.builder("Concurrent cleanup")
                                        .heap(heap(900, 880)))
                                .add(ConcurrentPhase.builder("Concurrent cleanup")
                                        .heap(heap(900, 400)))
                                .add(cycle()));
        assertLive(history, 400, 400, true);
        assertLive(history.repeat(3, (run, i) -> run.full(950, 300)), 300, 300, false);
    }
}
