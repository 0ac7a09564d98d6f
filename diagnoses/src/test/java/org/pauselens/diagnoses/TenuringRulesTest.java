package org.pauselens.diagnoses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.Scenario.MB;
import static org.pauselens.diagnoses.Scenario.full;
import static org.pauselens.diagnoses.Scenario.g1;
import static org.pauselens.diagnoses.Scenario.heap;
import static org.pauselens.diagnoses.Scenario.ms;
import static org.pauselens.diagnoses.Scenario.young;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;

class TenuringRulesTest {
    private static Pause.Builder promoting(int threshold, int maxThreshold, int promotedMb) {
        return young(10)
                .heap(heap(200, 100))
                .spaces(Map.of("Old", heap(50, 50 + promotedMb)))
                .ages(Ages.builder()
                        .threshold(threshold)
                        .maxThreshold(maxThreshold)
                        .build());
    }

    /** Ten megabytes survive once; half of them die, and from age 2 on the given share survives each step. */
    private static Pause.Builder surviving(double share, int threshold, double millis) {
        List<Long> bytes = new ArrayList<>(List.of(0L, 10 * MB));
        for (int age = 2; age <= threshold; age++) {
            bytes.add((long) (5 * MB * Math.pow(share, age - 2)));
        }
        return young(millis)
                .ages(Ages.builder()
                        .bytesByAge(bytes)
                        .threshold(threshold)
                        .maxThreshold(15)
                        .build());
    }

    @Test
    void promotionIsPrematureIfTheThresholdFallsAndMuchIsPromoted() {
        Finding finding = g1().add(11, promoting(1, 15, 10))
                .add(full(70, "Allocation Failure"))
                .add(full(9, "System.gc()"))
                .fires(new PrematurePromotion(), WARNING);
        assertThat(finding.message()).contains("11 of 11 young pauses", "110 MB was promoted, 11% of all allocation");
        assertThat(finding.atStakeNanos()).hasValue(ms(70));
    }

    @Test
    void aLowThresholdIsHarmlessIfChosenOccasionalOrPromotingLittle() {
        Rule rule = new PrematurePromotion();
        g1().add(11, promoting(1, 1, 10)).isClear(rule);
        g1().add(10, promoting(1, 15, 10)).add(10, promoting(3, 15, 10)).isClear(rule);
        g1().add(11, promoting(1, 15, 4)).isClear(rule);
    }

    @Test
    void withoutAgeTablesAFullSurvivorSpaceShowsTheOverflow() {
        IntFunction<Scenario> survivors = megabytes -> g1().add(
                        11,
                        young(10)
                                .heap(heap(200, 100))
                                .spaces(Map.of(
                                        "Old", heap(50, 60), "Survivor", Occupancy.of(0, megabytes * MB, 10 * MB))));
        assertThat(survivors.apply(10).fires(new PrematurePromotion(), WARNING).message())
                .contains("survivor space filled up in 11 of 11");
        survivors.apply(9).needs(new PrematurePromotion(), "-Xlog:gc+age=trace");
    }

    @Test
    void survivorsThatNoLongerDieShouldBePromoted() {
        Finding finding = g1().add(12, surviving(1, 15, 2)).fires(new SurvivorCopying(), NOTE);
        assertThat(finding.message()).contains("reach age 2", "60 MB of needless copying");
        assertThat(finding.advice().get(0)).contains("-XX:MaxTenuringThreshold=3", "720 MB");
        g1().add(12, surviving(1, 15, 50)).fires(new SurvivorCopying(), WARNING);
    }

    @Test
    void copyingIsWorthWhileIfObjectsDieOrArePromotedSoon() {
        Rule rule = new SurvivorCopying();
        g1().add(12, surviving(0.85, 15, 50)).isClear(rule);
        g1().add(12, surviving(1, 3, 50)).isClear(rule);
        g1().add(10, surviving(1, 15, 50)).isClear(rule);
    }

    @Test
    void tenuringRulesAskForAgeTablesWhereTheCollectorHasThem() {
        g1().add(young(5)).needs(new PrematurePromotion(), "-Xlog:gc+age=trace");
        g1().add(young(5)).needs(new SurvivorCopying(), "-Xlog:gc+age=trace");
        Scenario.of("Parallel").add(young(5)).isClear(new SurvivorCopying());
    }
}
