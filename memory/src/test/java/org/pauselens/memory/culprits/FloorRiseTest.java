package org.pauselens.memory.culprits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;

class FloorRiseTest {
    private static final long SECOND = 1_000_000_000;

    /** A pause each second: a number is what a young one left, "M" ends a marking, and "m" before a number is mixed. */
    private static Optional<FloorRise.Rise> rise(String pauses) {
        FloorRise floors = new FloorRise();
        long second = 0;
        for (String word : pauses.split(" ", -1)) {
            String kind = word.equals("M")
                    ? Names.Kind.REMARK
                    : word.startsWith("m") ? Names.Kind.YOUNG_MIXED : "Young (Normal)";
            long bytes = word.equals("M") ? 0 : Long.parseLong(word.replace("m", ""));
            floors.onPause(Pause.builder(kind, 1)
                    .start(Timestamp.ofUptime(second++ * SECOND))
                    .heap(Occupancy.of(128, bytes))
                    .build());
        }
        return floors.between(0, second * SECOND, 12.8);
    }

    @Test
    void floorsThatKeepPaceAreARiseFromTheStart() {
        assertThat(rise("30 36 42 48 M m56 60 M m69 72")).contains(new FloorRise.Rise(30, 69, 8 * SECOND));
    }

    @Test
    void oneFinishedCollectionMustShowTwiceAsMuch() {
        assertThat(rise("30 40 50 M m60 70")).isPresent();
        assertThat(rise("30 40 50 M m50 60")).isEmpty();
    }

    @Test
    void garbageThatIsStillToBeCollectedIsNoRise() {
        assertThat(rise("55 62 M 70 m65 m59 67 71 M 75")).isEmpty();
        assertThat(rise("30 50 70 90")).isEmpty();
    }

    @Test
    void aHeapThatHasSettledIsNoRise() {
        assertThat(rise("20 40 60 M m60 70 M m61 70 M m61 70")).isEmpty();
    }
}
