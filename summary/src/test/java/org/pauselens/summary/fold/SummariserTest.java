package org.pauselens.summary.fold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.pauselens.summary.Fixtures.MS;
import static org.pauselens.summary.Fixtures.SECOND;
import static org.pauselens.summary.Fixtures.summarise;
import static org.pauselens.summary.Fixtures.young;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.Timeline;
import org.pauselens.summary.Dump;
import org.pauselens.summary.Fixtures;
import org.pauselens.summary.Summary;
import org.pauselens.summary.totals.NameLimits;

class SummariserTest {
    @Test
    void givesNearestRankPercentilesAndExactTotals() {
        Distribution pauses = summarise(LongStream.rangeClosed(1, 1000)
                        .mapToObj(i -> young(i, i * MS).build())
                        .toList())
                .pauses()
                .orElseThrow();
        assertThat(pauses.sum()).isEqualTo(500_500 * MS);
        assertThat(pauses.max()).isEqualTo(1000 * MS);
        assertThat(pauses.quantile(0.5)).isCloseTo(500 * MS, withinPercentage(0.1));
        assertThat(pauses.quantile(0.99)).isCloseTo(990 * MS, withinPercentage(0.1));
    }

    @Test
    void withoutTimestampsHasNoElapsedTimeRatesOrTimeline() {
        Pause pause = Pause.builder("Young", MS).heap(Occupancy.of(900, 100)).build();
        Summary summary = summarise(List.of(pause, pause));
        assertThat(summary.elapsedNanos()).isEmpty();
        assertThat(summary.pausedShare()).isEmpty();
        assertThat(summary.timeline()).isEmpty();
        assertThat(summary.heap().allocatedBytesPerSecond()).isEmpty();
        assertThat(summary.heap().allocatedBytes()).hasValue(800);
    }

    @Test
    void tellsPausesThatWereNotLoggedFromNone() {
        assertThat(summarise(Run.builder("z").pausesLogged(false).build(), "loglinear", List.of())
                        .pauses())
                .isEmpty();
        assertThat(summarise(List.of()).pauses().orElseThrow().count()).isZero();
    }

    @Test
    void leavesAGapOutOfElapsedTimeAndAllocation() {
        Occupancy heap = Occupancy.of(1_100, 100);
        Summary summary = summarise(List.of(
                young(0, 0).heap(heap).build(),
                young(1, 0).heap(heap).build(),
                Gap.builder().durationNanos(99 * SECOND).build(),
                young(100, 0).heap(heap).build(),
                young(101, 0).heap(heap).build()));
        assertThat(summary.elapsedNanos()).hasValue(2 * SECOND);
        assertThat(summary.heap().allocatedBytesPerSecond()).hasValue(1_000);
    }

    @Test
    void countsPromotionAsWhatTheHeapKeptOfTheYoungGeneration() {
        Pause pause = young(1, MS)
                .heap(Occupancy.of(1_000, 450))
                .spaces(Map.of("Young", Occupancy.of(600, 20)))
                .build();
        assertThat(summarise(List.of(pause)).heap().promotedBytes()).hasValue(30);
    }

    @Test
    void takesEdenAndSurvivorTogetherAsTheYoungGeneration() {
        Pause pause = young(1, MS)
                .heap(Occupancy.of(1_000, 450))
                .spaces(Map.of("Eden", Occupancy.of(590, 0), "Survivor", Occupancy.of(10, 20)))
                .build();
        assertThat(summarise(List.of(pause)).heap().promotedBytes()).hasValue(30);
    }

    @Test
    void addsUpSiblingsOfOneNameWithinAPause() {
        Pause pause = young(1, 9)
                .phases(List.of(Phase.serial("Scan", 2), Phase.serial("Scan", 3)))
                .build();
        PhaseSummary scan = summarise(List.of(pause, pause)).phases().get(0);
        assertThat(scan.totalNanos()).isEqualTo(10);
        assertThat(scan.durations().count()).isEqualTo(2);
        assertThat(scan.durations().max()).isEqualTo(5);
    }

    @Test
    void followsEachPhaseWhenPausesHaveOtherRows() {
        Phase scan = Phase.serial("Scan", 2).withItems(List.of(WorkItem.of("Cards", 7)));
        Phase copy = Phase.serial("Copy", 5);
        List<Pause> pauses = Stream.of(
                        List.of(scan, copy), List.of(copy, scan), List.of(copy.withChildren(List.of(scan))))
                .map(phases -> young(1, 9).phases(phases).build())
                .toList();

        List<PhaseSummary> phases = summarise(pauses).phases();

        assertThat(phases).extracting(PhaseSummary::totalNanos).containsExactly(4L, 15L);
        assertThat(phases.get(0).items()).isEqualTo(Map.of("Cards", 14L));
        assertThat(phases.get(1).children().get(0).items()).isEqualTo(Map.of("Cards", 7L));
    }

    @Test
    void keepsASpikeInABoundedTimeline() {
        List<Pause> pauses = LongStream.range(0, 50_000)
                .mapToObj(i -> young(i, i == 777 ? 900 * MS : MS).build())
                .toList();
        List<Timeline.Slot> slots = summarise(pauses).timeline().orElseThrow().slots();
        assertThat(slots).hasSizeBetween(1_000, 2_048);
        assertThat(slots.stream().mapToLong(Timeline.Slot::pauses).sum()).isEqualTo(50_000);
        assertThat(slots.stream()
                        .mapToLong(slot -> slot.maxPauseNanos().orElse(0))
                        .max())
                .hasValue(900 * MS);
    }

    @Test
    void poolsNamesPastTheCapWithAWarningAndLosesNoTime() {
        Summary summary = summarise(IntStream.range(0, 5_000)
                .mapToObj(i -> Pause.builder("Kind " + i, 10)
                        .phases(List.of(Phase.serial("Phase " + i, 7)))
                        .build())
                .toList());
        assertThat(summary.kinds()).hasSize(NameLimits.MAX_KINDS + 1);
        assertThat(summary.pauses().orElseThrow().sum()).isEqualTo(50_000);
        assertThat(summary.phases().stream().mapToLong(PhaseSummary::totalNanos).sum())
                .isEqualTo(35_000);
        assertThat(summary.warnings()).singleElement().asString().contains("(other)");
    }

    @Test
    void aSnapshotChangesNeitherItselfNorTheResult() {
        List<Event> events = Fixtures.randomEvents(1, 60);
        Summariser summariser = new Summariser(Run.builder("gc.log").build(), Fixtures.sequence("loglinear"));
        events.subList(0, 50).forEach(summariser::onEvent);
        Summary early = summariser.snapshot();
        events.subList(50, events.size()).forEach(summariser::onEvent);
        assertThat(Dump.of(summariser.finish())).isEqualTo(Dump.of(summarise(events)));
        assertThat(Dump.of(early)).isEqualTo(Dump.of(summarise(events.subList(0, 50))));
    }

    @Test
    void ranksACauseBeforeTheGraverSymptomThatItExplains() {
        Map<String, Verdict> verdicts = Map.of(
                "symptom",
                        Verdict.found(Finding.builder("symptom", Severity.CRITICAL, "")
                                .build()),
                "other",
                        Verdict.found(Finding.builder("other", Severity.WARNING, "")
                                .atStakeNanos(99)
                                .build()),
                "cause",
                        Verdict.found(Finding.builder("cause", Severity.WARNING, "")
                                .explains(Set.of("symptom"))
                                .build()));
        assertThat(summarise(List.of())
                        .diagnosed(verdicts, OptionalLong.empty(), Map.of(), List.of())
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("cause", "symptom", "other");
    }

    @Test
    void measuresPromotionOverTheSameTimeAsAllocation() {
        Run run = Run.builder("gc.log").last(Timestamp.ofUptime(100 * SECOND)).build();
        List<Pause> pauses = LongStream.range(1, 4)
                .mapToObj(i -> young(i, 0)
                        .heap(Occupancy.of(1_100, 100))
                        .spaces(Map.of("Old", Occupancy.of(0, 50)))
                        .build())
                .toList();
        HeapSummary heap = summarise(run, "exact", pauses).heap();
        assertThat(heap.allocatedBytesPerSecond()).hasValue(1_000);
        assertThat(heap.promotedBytesPerSecond()).hasValue(50);
        assertThat(heap.promotedBytes()).hasValue(150);
        assertThat(summarise(run, "exact", pauses.subList(0, 1)).heap().promotedBytesPerSecond())
                .isEmpty();
    }

    @Test
    void theTimeBeforeAFullCollectionCountsTowardThePromotionRate() {
        Map<String, Occupancy> spaces = Map.of("Old", Occupancy.of(0, 50));
        Pause full =
                Pause.builder("Full", 0).start(Timestamp.ofUptime(11 * SECOND)).build();
        List<Pause> pauses = List.of(
                young(1, 0).spaces(spaces).build(), young(2, 0).spaces(spaces).build(), full);
        assertThat(summarise(pauses).heap().promotedBytesPerSecond()).hasValue(5);
    }

    @Test
    void takesTheHeapAfterACycleFromItsLastPart() {
        HeapSummary heap = summarise(List.of(
                        ConcurrentPhase.builder("Concurrent cleanup")
                                .heap(Occupancy.of(107, 106))
                                .build(),
                        ConcurrentPhase.builder("Concurrent cleanup")
                                .heap(Occupancy.of(121, 25))
                                .build(),
                        ConcurrentPhase.builder("Concurrent Cycle")
                                .isCycle(true)
                                .build()))
                .heap();
        assertThat(heap.afterCollectionBytes().orElseThrow().count()).isEqualTo(1);
        assertThat(heap.afterCollectionBytes().orElseThrow().max()).isEqualTo(25);
    }

    @Test
    void knowsNoAllocationWithoutACollection() {
        Pause remark = Pause.builder("Remark", MS).heap(Occupancy.of(31, 31)).build();
        assertThat(summarise(List.of(remark, remark)).heap().allocatedBytes()).isEmpty();
    }
}
