package org.pauselens.tuning.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.tuning.HeapHistory.MB;
import static org.pauselens.tuning.HeapHistory.pause;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;
import org.pauselens.tuning.HeapHistory;

class HeapSizeRuleTest {
    private final Rule rule = new HeapSizeRule();

    private static HeapHistory fulls(String collector, long liveMb) {
        return new HeapHistory(collector)
                .repeat(4, (run, i) -> run.young(900, liveMb + 50).full(990, liveMb));
    }

    private static HeapHistory idleIn(long heapMb) {
        return new HeapHistory("G1")
                .jvm(run -> run.maxHeapBytes(heapMb * MB).initialHeapBytes(heapMb * MB))
                .every(60_000)
                .repeat(
                        20,
                        (run, i) ->
                                run.add(pause("Young", 10, 0, 0).heap(Occupancy.of(900 * MB, 200 * MB, heapMb * MB))));
    }

    @Test
    void namesTheLiveSetTheHeapAndTheEffect() {
        Finding finding = fulls("G1", 700).fires(rule, WARNING);
        assertThat(finding.message())
                .isEqualTo(
                        "The heap is too small: about 700 MB is live in 1000 MB, so G1 fell back to 4 full collections.");
        assertThat(finding.actions().get(0).add()).containsExactly("-Xms1792m", "-Xmx1792m");
        assertThat(finding.explains()).contains("full-gc", "evacuation-failure", "gc-overhead");
        assertThat(finding.atStakeNanos()).hasValue(800_000_000);
    }

    @Test
    void blamesNoHeapThatFullCollectionsLeaveMostlyEmpty() {
        Stream.of("G1", "CMS", "Parallel", "Shenandoah")
                .forEach(collector -> fulls(collector, 130).isClear(rule));
    }

    @Test
    void blamesNoHeapForRequestedOrOccasionalFullCollections() {
        new HeapHistory("G1")
                .repeat(4, (run, i) -> run.add(pause("Full", 200, 900, 700).cause("System.gc()")))
                .isClear(rule);
        fulls("Parallel", 500).fires(rule, WARNING);
        fulls("Parallel", 500).repeat(40, (run, i) -> run.young(800, 550)).isClear(rule);
    }

    @Test
    void leavesTheLeadToFailedEvacuationsWhereFullCollectionsCostLittle() {
        HeapHistory history = fulls("G1", 700)
                .repeat(
                        50,
                        (run, i) -> run.add(
                                pause("Young (Normal)", 100, 990, 950).marks(Set.of(Names.Mark.EVACUATION_FAILURE))));
        Finding finding = history.fires(rule, NOTE);
        assertThat(finding.explains()).isEmpty();
        history.full(990, 700).full(990, 700).fires(rule, WARNING);
    }

    @Test
    void shrinksAYoungGenerationThatCrowdsOutTheOldOne() {
        Finding finding = fulls("Parallel", 180)
                .jvm(run -> run.arguments(List.of("-Xmn800m")))
                .fires(rule, WARNING);
        assertThat(finding.message()).startsWith("The old generation is too small: about 180 MB is live in 200 MB");
        assertThat(finding.actions().get(0).add()).containsExactly("-Xmn336m");
        assertThat(finding.actions().get(0).remove()).containsExactly("-Xmn800m");
    }

    @Test
    void notesAHeapThatIsMuchTooLarge() {
        Finding finding = idleIn(8192).fires(rule, NOTE);
        assertThat(finding.message()).contains("at most 200 MB is live in 8.00 GB");
        assertThat(finding.actions().get(0).add()).containsExactly("-Xms800m", "-Xmx800m");
        idleIn(1500).isClear(rule);
    }

    @Test
    void leavesALargeHeapThatKeepsPausesRare() {
        idleIn(8192).every(10).repeat(20_000, (run, i) -> run.young(900, 200)).isClear(rule);
    }
}
