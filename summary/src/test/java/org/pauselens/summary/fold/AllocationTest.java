package org.pauselens.summary.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.summary.Fixtures;

class AllocationTest {
    private static final long MB = 1 << 20;

    @ParameterizedTest
    @ValueSource(strings = {"G1", "Parallel", "Serial", "CMS", "Shenandoah"})
    void growthInsideAPauseIsNoAllocation(String collector) {
        HeapSummary heap = heap(
                collector,
                pause("Young", 100, 0, 100, 100),
                pause("Young", 100, 110, 100, 190),
                pause("Full", 110, 0, 190, 100),
                pause("Young", 100, 0, 100, 100));
        assertThat(heap.allocatedBytes()).hasValue(200 * MB);
        assertThat(heap.allocationIsLowerBound()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"G1", "Parallel", "Serial", "CMS"})
    void countsWhatIsAllocatedStraightInTheOldGeneration(String collector) {
        HeapSummary heap = heap(collector, pause("Young", 50, 0, 0, 5), pause("Young", 50, 0, 105, 110));
        assertThat(heap.allocatedBytes()).hasValue(150 * MB);
        assertThat(heap.allocationIsLowerBound()).isFalse();
    }

    @Test
    void aSweepHidesNothingOfAProgramThatAllocatesOnlyYoungObjects() {
        HeapSummary heap = heap(
                "CMS", pause("Young", 50, 0, 90, 90), pause("Young", 50, 0, 90, 95), pause("Young", 50, 0, 20, 20));
        assertThat(heap.allocatedBytes()).hasValue(100 * MB);
        assertThat(heap.allocationIsLowerBound()).isFalse();
    }

    @Test
    void aSweepMakesItALowerBoundForAProgramThatAllocatesOldObjects() {
        HeapSummary heap =
                heap("CMS", pause("Young", 50, 0, 0, 0), pause("Young", 50, 0, 90, 95), pause("Young", 50, 0, 20, 20));
        assertThat(heap.allocatedBytes()).hasValue(190 * MB);
        assertThat(heap.allocationIsLowerBound()).isTrue();
    }

    @Test
    void regionsFreedInARemarkWithoutSizesHideNoYoungAllocation() {
        HeapSummary heap = heap(
                "G1",
                pause("Young", 50, 0, 90, 90),
                pause("Young", 50, 0, 90, 90),
                Pause.builder("Remark", 1).build(),
                Pause.builder("Cleanup", 1).build(),
                pause("Young", 50, 0, 60, 60));
        assertThat(heap.allocatedBytes()).hasValue(100 * MB);
    }

    @Test
    void samplesGiveAllocationButNoHeapAfterCollection() {
        HeapSummary heap = heap("Epsilon", sample(10), sample(30), Gap.builder().build(), sample(90), sample(95));
        assertThat(heap.allocatedBytes()).hasValue(25 * MB);
        assertThat(heap.afterCollectionBytes()).isEmpty();
    }

    private static HeapSample sample(long usedMegabytes) {
        return HeapSample.builder(usedMegabytes * MB).build();
    }

    /** Takes sizes in megabytes. */
    private static Pause pause(String kind, long youngBefore, long youngAfter, long oldBefore, long oldAfter) {
        return Pause.builder(kind, 1)
                .heap(Occupancy.of((youngBefore + oldBefore) * MB, (youngAfter + oldAfter) * MB))
                .space("Young", Occupancy.of(youngBefore * MB, youngAfter * MB))
                .space("Old", Occupancy.of(oldBefore * MB, oldAfter * MB))
                .build();
    }

    private static HeapSummary heap(String collector, Event... events) {
        return Fixtures.summarise(Run.builder("gc.log").collector(collector).build(), "loglinear", List.of(events))
                .heap();
    }
}
