package org.pauselens.diagnoses.rules.tenuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.MB;
import static org.pauselens.diagnoses.rules.Scenario.full;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.heap;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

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
import org.pauselens.api.summary.LogDetail;
import org.pauselens.diagnoses.rules.Scenario;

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
                .fires(new PrematurePromotionRule(), WARNING);
        assertThat(finding.message()).contains("11 of 11 young pauses", "110 MB was promoted, 11.0% of all allocation");
        assertThat(finding.atStakeNanos()).hasValue(ms(70));
    }

    private static Scenario promotingFrom(String collector, long youngMb, String arguments) {
        Occupancy young = Occupancy.of(youngMb * MB, 0, youngMb * MB);
        return Scenario.of(collector)
                .arguments(arguments)
                .every(500)
                .add(11, promoting(1, 15, 10).spaces(Map.of("Old", heap(50, 60), "Young", young)));
    }

    @Test
    void aYoungGenerationOfFixedSizeGrowsWithTheHeap() {
        Rule rule = new PrematurePromotionRule();
        assertThat(promotingFrom("Serial", 100, "-Xmn100m").prescribes(rule)).isEqualTo("-Xmn333m / -Xmn100m");
        assertThat(promotingFrom("Serial", 500, "-Xmn500m").prescribes(rule))
                .isEqualTo("-Xmx2000m -Xmn1000m / -Xmn500m");
        assertThat(promotingFrom("Serial", 500, "-XX:NewRatio=1").prescribes(rule))
                .isEqualTo("-Xmx2000m");
        assertThat(promotingFrom("G1", 500, "-Xmn500m").prescribes(rule)).isEqualTo("-Xmx2000m / -Xmn500m");
    }

    @Test
    void aYoungGenerationWhosePausesMissTheGoalIsNotEnlarged() {
        assertThat(promotingFrom("CMS", 100, "-Xmn100m").goal(5).prescribes(new PrematurePromotionRule()))
                .isEmpty();
    }

    @Test
    void aGoalThatKeepsG1CollectingIsRelaxed() {
        Scenario hurried =
                g1().every(20).goal(5).arguments("-XX:MaxGCPauseMillis=5").add(11, promoting(1, 15, 10));
        assertThat(hurried.prescribes(new PrematurePromotionRule())).isEqualTo("/ -XX:MaxGCPauseMillis=5");
    }

    @Test
    void promotionIsNotBlamedForTheFullCollectionsOfALateStart() {
        Rule rule = new PrematurePromotionRule();
        assertThat(promotingFrom("CMS", 100, "-XX:CMSInitiatingOccupancyFraction=70")
                        .fires(rule, WARNING)
                        .explains())
                .contains("full-gc");
        assertThat(promotingFrom("CMS", 100, "-XX:CMSInitiatingOccupancyFraction=98")
                        .fires(rule, WARNING)
                        .explains())
                .doesNotContain("full-gc");
    }

    @Test
    void aLowThresholdIsHarmlessIfChosenOccasionalOrPromotingLittle() {
        Rule rule = new PrematurePromotionRule();
        g1().add(11, promoting(1, 1, 10)).isClear(rule);
        g1().add(10, promoting(1, 15, 10)).add(10, promoting(3, 15, 10)).isClear(rule);
        g1().add(11, promoting(1, 15, 4)).isClear(rule);
    }

    @Test
    void withoutAgeTablesAFullSurvivorSpaceShowsTheOverflow() {
        IntFunction<Scenario> survivors = megabytes -> g1().every(100)
                .add(
                        11,
                        young(10)
                                .heap(heap(200, 100))
                                .spaces(Map.of(
                                        "Old", heap(50, 60), "Survivor", Occupancy.of(0, megabytes * MB, 10 * MB))));
        assertThat(survivors
                        .apply(10)
                        .fires(new PrematurePromotionRule(), WARNING)
                        .message())
                .contains("survivor space filled up in 11 of 11");
        survivors.apply(9).needs(new PrematurePromotionRule(), LogDetail.AGES);
    }

    @Test
    void survivorsThatNoLongerDieShouldBePromoted() {
        Finding finding = g1().add(12, surviving(1, 15, 2)).fires(new SurvivorCopyingRule(), NOTE);
        assertThat(finding.message()).contains("reach age 2", "60.0 MB of needless copying");
        assertThat(finding.advice().get(0)).contains("-XX:MaxTenuringThreshold=3", "720 MB");
        g1().add(12, surviving(1, 15, 50)).fires(new SurvivorCopyingRule(), WARNING);
    }

    @Test
    void copyingIsWorthWhileIfObjectsDieOrArePromotedSoon() {
        Rule rule = new SurvivorCopyingRule();
        g1().add(12, surviving(0.85, 15, 50)).isClear(rule);
        g1().add(12, surviving(1, 3, 50)).isClear(rule);
        g1().add(10, surviving(1, 15, 50)).isClear(rule);
    }

    @Test
    void tenuringRulesAskForAgeTablesWhereTheCollectorHasThem() {
        g1().add(young(5)).needs(new PrematurePromotionRule(), LogDetail.AGES);
        g1().add(young(5)).needs(new SurvivorCopyingRule(), LogDetail.AGES);
        Scenario.of("Parallel").add(young(5)).isClear(new SurvivorCopyingRule());
    }
}
