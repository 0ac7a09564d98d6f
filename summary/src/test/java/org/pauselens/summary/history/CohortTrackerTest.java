package org.pauselens.summary.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.pauselens.summary.Fixtures.summarise;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Pause;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.summary.Fixtures;

class CohortTrackerTest {
    private static Pause table(int threshold, Long... bytesFromAgeZero) {
        return Pause.builder("Young", 1)
                .ages(Ages.builder()
                        .threshold(threshold)
                        .maxThreshold(threshold)
                        .desiredSurvivorBytes(1 << 20)
                        .bytesByAge(List.of(bytesFromAgeZero))
                        .build())
                .build();
    }

    @Test
    void tellsPromotionAtTheThresholdFromDeath() {
        Tenuring tenuring = summarise(Collections.nCopies(11, table(2, 0L, 1_000L, 400L)))
                .tenuring()
                .orElseThrow();
        assertThat(tenuring.ages().get(0).survival()).hasValue(0.4);
        assertThat(tenuring.ages().get(1).survival()).isEmpty();
        assertThat(tenuring.reachedThresholdBytes()).isEqualTo(4_000);
        assertThat(tenuring.recopiedBytes()).isEqualTo(4_400);
    }

    @Test
    void followsNoCohortAcrossAFullCollection() {
        List<Pause> pauses =
                List.of(table(15, 0L, 1_000L), Pause.builder("Full", 1).build(), table(15, 0L, 1_000L));
        assertThat(summarise(pauses).tenuring().orElseThrow().ages().get(0).survival())
                .isEmpty();
    }

    @Test
    void estimatesThatALowerThresholdCopiesLessOfWhatNeverDies() {
        List<Tenuring.Estimate> estimates = summarise(Collections.nCopies(100, table(4, 0L, 100L, 100L, 100L, 100L)))
                .tenuring()
                .orElseThrow()
                .estimates();
        assertThat(estimates)
                .extracting(
                        Tenuring.Estimate::maxThreshold,
                        Tenuring.Estimate::copiedBytes,
                        Tenuring.Estimate::promotedBytes)
                .startsWith(tuple(4, 39_400L, 9_600L), tuple(1, 10_000L, 9_900L));
    }

    @Test
    void ignoresTheTableThatAFullCollectionRepeats() {
        Pause young = table(15, 0L, 1_000L);
        Pause full = Pause.builder("Full", 1).ages(young.ages().orElseThrow()).build();
        assertThat(Fixtures.summarise(List.of(young, full))
                        .tenuring()
                        .orElseThrow()
                        .copiedBytes())
                .isEqualTo(1_000);
    }
}
