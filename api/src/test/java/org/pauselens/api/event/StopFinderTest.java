package org.pauselens.api.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StopFinderTest {
    private static final long MILLI = 1_000_000;

    private static Pause pause(String kind, long atMillis, long millis) {
        return Pause.builder(kind, millis * MILLI)
                .start(Timestamp.ofUptime(atMillis * MILLI))
                .build();
    }

    private static Safepoint safepoint(long atMillis, long millis) {
        return Safepoint.builder(millis * MILLI)
                .start(Timestamp.ofUptime(atMillis * MILLI))
                .build();
    }

    /** Each stop as its number of pauses and its milliseconds. */
    private static List<String> stops(Event... events) {
        List<String> stops = new ArrayList<>();
        StopFinder finder =
                new StopFinder(stop -> stops.add(stop.pauses().size() + " in " + stop.durationNanos() / MILLI));
        List.of(events).forEach(finder::onEvent);
        finder.flush();
        return stops;
    }

    @Test
    void aSafepointTakesThePausesWithinIt() {
        assertThat(stops(pause("Young", 100, 5), pause("Full", 110, 30), safepoint(99, 42)))
                .containsExactly("2 in 42");
    }

    @Test
    void aLaterSafepointTakesNoPause() {
        assertThat(stops(pause("Young", 100, 5), safepoint(200, 40))).containsExactly("1 in 5", "0 in 40");
    }

    @Test
    void safepointsPartPausesThatFollowAtOnce() {
        assertThat(stops(pause("Young", 100, 5), safepoint(100, 5), pause("Full", 105, 30), safepoint(105, 30)))
                .containsExactly("1 in 5", "1 in 30");
    }

    @Test
    void withoutSafepointsOnlyAFullCollectionThatFollowsAtOnceJoins() {
        assertThat(stops(
                        pause("Young", 100, 5), pause("Young", 105, 5), pause("Full", 110, 30), pause("Full", 150, 30)))
                .containsExactly("1 in 5", "2 in 35", "1 in 30");
    }

    @Test
    void aThrashingJvmIsNotOneEndlessStop() {
        Event[] fulls =
                IntStream.range(0, 40).mapToObj(i -> pause("Full", i * 30L, 30)).toArray(Event[]::new);

        assertThat(stops(fulls)).hasSize(20).containsOnly("2 in 60");
    }

    @Test
    void allocationOrAGapPartsThem() {
        Pause young =
                pause("Young", 100, 5).toBuilder().heap(Occupancy.of(90, 80)).build();
        Pause full =
                pause("Full", 105, 30).toBuilder().heap(Occupancy.of(85, 40)).build();

        assertThat(stops(young, full)).hasSize(2);
        assertThat(stops(young, Gap.builder().build(), pause("Full", 105, 30))).hasSize(2);
    }
}
