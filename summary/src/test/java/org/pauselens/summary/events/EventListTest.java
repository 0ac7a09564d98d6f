package org.pauselens.summary.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Tail;
import org.pauselens.histograms.LogLinearProvider;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.compare.Comparison;
import org.pauselens.summary.fold.Summariser;

class EventListTest {
    private static final long MS = 1_000_000;

    private static RunSummary summarise(Stream<Pause> pauses) {
        Summariser summariser = new Summariser(
                Run.builder("gc.log").collector(Names.Collector.G1).build(), new LogLinearProvider());
        pauses.forEach(summariser::onPause);
        return summariser.finish();
    }

    private static Pause pause(long id, long startNanos, long nanos) {
        return Pause.builder("Young", nanos)
                .id(id)
                .start(Timestamp.ofUptime(startNanos))
                .build();
    }

    @Test
    void anEntryHasWhatItsPauseHad() {
        Timestamp start = Timestamp.of(5 * MS, 1_800_000_000_000L * MS + 7, ZoneOffset.ofHoursMinutes(-3, -30));
        Phase split = Phase.serial("Evacuate", 8 * MS)
                .withChildren(List.of(Phase.serial("Copy", 6 * MS), Phase.serial("Scan", MS)));
        Phase unsplit = Phase.serial("Post", 3 * MS).withChildren(List.of(Phase.serial("Free", MS + 1)));
        Pause pause = Pause.builder("Full", 12 * MS)
                .id(7)
                .start(start)
                .cause("System.gc()")
                .marks(Set.of("Pinned"))
                .heap(Occupancy.of(90, 30, 128))
                .space(Names.Space.OLD, Occupancy.of(50, 29))
                .phases(List.of(Phase.serial("Pre", 10), split, unsplit))
                .build();

        EventList.Entry entry = summarise(Stream.of(pause))
                .events()
                .orElseThrow()
                .entries(EventList.Track.PAUSES)
                .toList()
                .get(0);

        assertThat(List.of(entry.start(), entry.id(), entry.kind(), entry.cause(), entry.heap()))
                .containsExactly(start, pause.id(), "Full", pause.cause(), pause.heap());
        assertThat(entry.marks()).contains("Pinned");
        assertThat(entry.oldAfterBytes()).hasValue(29);
        assertThat(entry.largestPhases())
                .containsExactly(Map.entry("Copy", 6 * MS), Map.entry("Post", 3 * MS), Map.entry("Scan", MS));
    }

    @Test
    void aHundredThousandPausesAreAllKeptAndMoreAreThinnedWithoutLosingASpike() {
        LongFunction<Pause> pauses = id -> pause(id, id * 700 * MS, id == 77_777 ? 600 * MS : MS + id % 13);

        EventList all = summarise(LongStream.range(0, 100_000).mapToObj(pauses))
                .events()
                .orElseThrow();
        RunSummary longer = summarise(LongStream.range(0, 400_000).mapToObj(pauses));

        assertThat(all.slotNanos(EventList.Track.PAUSES)).isZero();
        assertThat(all.entries(EventList.Track.PAUSES).count()).isEqualTo(100_000);
        List<EventList.Entry> kept =
                longer.events().orElseThrow().entries(EventList.Track.PAUSES).toList();
        assertThat(kept.size()).isBetween(30_000, 120_000);
        assertThat(kept.stream().mapToLong(EventList.Entry::count).sum()).isEqualTo(400_000);
        assertThat(kept.stream().mapToLong(EventList.Entry::totalNanos).sum())
                .isEqualTo(longer.pauses().orElseThrow().sum());
        assertThat(Collections.max(kept, Comparator.comparingLong(EventList.Entry::durationNanos))
                        .start())
                .isEqualTo(pauses.apply(77_777).start().orElseThrow());
    }

    @Property(tries = 50, seed = "22")
    void thinningKeepsTheLongestOfEachSlot(
            @ForAll @Size(min = 1, max = 300) List<@IntRange(min = 1, max = 5_000) Integer> steps,
            @ForAll @IntRange(min = 1, max = 40) int most) {
        List<Pause> pauses = new ArrayList<>();
        long nanos = 0;
        for (int step : steps) {
            pauses.add(pause(pauses.size(), nanos, step * 31L % 997));
            nanos += step * MS;
        }

        EventList thinned = summarise(pauses.stream()).events().orElseThrow().thinnedTo(most);

        long slotNanos = Math.max(1, thinned.slotNanos(EventList.Track.PAUSES));
        Map<Long, Long> longestBySlot = new TreeMap<>();
        pauses.forEach(pause ->
                longestBySlot.merge(pause.start().orElseThrow().nanos() / slotNanos, pause.durationNanos(), Math::max));
        assertThat(thinned.entries(EventList.Track.PAUSES).map(EventList.Entry::durationNanos))
                .hasSizeLessThanOrEqualTo(most)
                .containsExactlyElementsOf(longestBySlot.values());
    }

    @Test
    void anEpisodeOfAThinnedRunHasTheFiguresOfItsOwnStretch() {
        LongFunction<Pause> pauses =
                id -> pause(id, id * 1_000 * MS, id >= 200_000 && id < 200_170 ? 300 * MS : 5 * MS);

        List<Episode> episodes =
                summarise(LongStream.range(0, 300_000).mapToObj(pauses)).episodes();

        assertThat(episodes).singleElement().satisfies(episode -> {
            long first = episode.start().nanos() / (1_000 * MS);
            long last = (episode.start().nanos() + episode.durationNanos()) / (1_000 * MS);
            assertThat(first).isBetween(199_990L, 200_000L);
            assertThat(last).isBetween(200_169L, 200_179L);
            assertThat(episode.pauses()).isEqualTo(last - first + 1);
            assertThat(episode.pausedShare() * episode.durationNanos())
                    .isCloseTo(
                            LongStream.rangeClosed(first, last)
                                    .mapToObj(pauses)
                                    .mapToLong(Pause::durationNanos)
                                    .sum(),
                            within(10.0));
        });
    }

    @Test
    void aLongPauseIsAnEpisodeWithoutItsOrdinaryNeighbours() {
        Stream<Pause> pauses = LongStream.range(0, 2_000)
                .mapToObj(id ->
                        pause(id, id * 1_000 * MS + (id == 999 ? 900 * MS : 0), id == 1_000 ? 950 * MS : 10 * MS));

        assertThat(summarise(pauses).episodes())
                .singleElement()
                .extracting(Episode::durationNanos)
                .isEqualTo(950 * MS);
    }

    @Test
    void dozensOfLongPausesAboveP99MakeADiffWorseAndAFewDoNot() throws IOException {
        LongFunction<Report> withLongPauses = count -> new ReportView(
                List.of(summarise(LongStream.range(0, 20_000)
                        .mapToObj(id -> pause(
                                id,
                                id * 2_000 * MS + count,
                                id % 800 == 0 && id / 800 < count ? 900 * MS : 15 * MS + count * 9_000)))),
                List.of(),
                List.of());

        assertThat(Comparison.of(withLongPauses.apply(0), withLongPauses.apply(24))
                        .verdict())
                .isEqualTo(DiffVerdict.WORSE);
        assertThat(Comparison.of(withLongPauses.apply(0), withLongPauses.apply(5))
                        .verdict())
                .isEqualTo(DiffVerdict.INDISTINGUISHABLE);
        assertThat(Comparison.of(withLongPauses.apply(9), withLongPauses.apply(14))
                        .verdict())
                .isEqualTo(DiffVerdict.INDISTINGUISHABLE);
    }

    @Test
    void steadyNoiseAndADailyTideAreNoEpisodes() {
        Random random = new Random(3);
        Stream<Pause> tide = LongStream.range(0, 20_000)
                .mapToObj(id -> pause(id, id * 10_000 * MS, (long)
                        ((100 + 60 * Math.sin(id / 1375.0)) * (0.5 + random.nextDouble()) * MS)));

        assertThat(summarise(tide).episodes()).isEmpty();
    }

    @Test
    void aCollapseAtTheEndIsOneEpisode() {
        Stream<Pause> healthy = LongStream.range(0, 600).mapToObj(id -> pause(id, id * 1_000 * MS, 10 * MS));
        Stream<Pause> thrashing =
                LongStream.range(0, 200).mapToObj(id -> pause(600 + id, (600 + id) * 1_000 * MS, 900 * MS));

        assertThat(summarise(Stream.concat(healthy, thrashing)).episodes())
                .singleElement()
                .satisfies(episode -> {
                    assertThat(episode.start()).isEqualTo(Timestamp.ofUptime(600_000 * MS));
                    assertThat(episode.pauses()).isEqualTo(200);
                    assertThat(episode.pausedShare()).isCloseTo(0.9, within(0.001));
                });
    }

    @Test
    void theTypicalPauseOfTwoSortsIsLikeOneOfThem() {
        Stream<Pause> twoSorts = LongStream.range(0, 100)
                .mapToObj(id ->
                        pause(id, id * 10_000 * MS, id == 99 ? 9_000 * MS : id % 2 == 0 ? 1_300 * MS : 3_200 * MS));

        assertThat(summarise(twoSorts).tails().get(0).typical().orElseThrow().nanos())
                .isEqualTo(1_300 * MS);
    }

    @Test
    void theRowsOfATailAddUpWherePhasesExceedTheirPause() {
        Stream<Pause> rounded = LongStream.rangeClosed(1, 9)
                .mapToObj(id -> pause(id, id * 1_000 * MS, id * MS).toBuilder()
                        .phases(List.of(Phase.serial("Copy", id * MS), Phase.serial("Scan", id * MS / 5)))
                        .build());

        Tail tail = summarise(rounded).tails().get(0);

        assertThat(tail.contributions().stream()
                        .mapToLong(Contribution::differenceNanos)
                        .sum())
                .isEqualTo(tail.slowest().nanos() - tail.typical().orElseThrow().nanos());
    }
}
