package org.pauselens.summary.totals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static org.pauselens.summary.Fixtures.MS;
import static org.pauselens.summary.Fixtures.summarise;
import static org.pauselens.summary.Fixtures.young;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Tail;
import org.pauselens.summary.Fixtures;

class TailFinderTest {
    /** Two workers, of which one copies for longer while the other waits in Termination. */
    private static Pause pause(long extraCopyMs, long weakMs, long unexplainedMs) {
        long extra = extraCopyMs * MS;
        Phase evacuate = Phase.serial("Evacuate", 4 * MS + extra)
                .withChildren(List.of(
                        Phase.parallel("Object Copy", WorkerValues.of(2, 4 * MS, 4 * MS + extra, 8 * MS + extra)),
                        Phase.parallel("Termination", WorkerValues.of(2, 0, extra, extra))));
        return young(1, evacuate.durationNanos() + (weakMs + unexplainedMs) * MS)
                .phases(List.of(evacuate, Phase.serial("Weak", weakMs * MS)))
                .build();
    }

    private static Tail tailWith(Pause slow) {
        List<Pause> pauses = new ArrayList<>(Collections.nCopies(99, pause(0, 1, 0)));
        pauses.add(slow);
        return summarise(pauses).tails().get(0);
    }

    @Test
    void splitsTheDifferenceAmongLeavesAndTheUnexplainedRest() {
        assertThat(tailWith(pause(0, 28, 4)).contributions())
                .extracting(Contribution::path, Contribution::unexplained, Contribution::differenceNanos)
                .startsWith(tuple(List.of("Weak"), false, 27 * MS), tuple(List.of(), true, 4 * MS));
    }

    @Test
    void chargesTheWaitInTerminationToThePhaseThatWasWaitedFor() {
        Contribution first = tailWith(pause(40, 1, 0)).contributions().get(0);
        assertThat(first.path()).containsExactly("Evacuate", "Object Copy");
        assertThat(first.differenceNanos()).isEqualTo(40 * MS);
        assertThat(first.waitingNanos()).isEqualTo(20 * MS);
    }

    @Test
    void hasNoTypicalPauseWhenAllAreAlike() {
        assertThat(tailWith(pause(0, 1, 0)).typical()).isEmpty();
    }

    @Property(seed = "7", tries = 40)
    void contributionsAddUpToTheDifference(@ForAll long seed) {
        for (Tail tail : summarise(Fixtures.randomEvents(seed, 200)).tails()) {
            long difference = tail.slowest().nanos()
                    - tail.typical().map(Breakdown::nanos).orElse(0L);
            assertThat(tail.contributions().stream()
                            .mapToLong(Contribution::differenceNanos)
                            .sum())
                    .isCloseTo(difference, within(5L));
        }
    }
}
