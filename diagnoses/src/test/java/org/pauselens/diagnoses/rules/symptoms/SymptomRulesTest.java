package org.pauselens.diagnoses.rules.symptoms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.diagnoses.rules.Scenario;

class SymptomRulesTest {
    @Test
    void theGoalIsMissedWhenMoreThanOnePauseInAHundredExceedsIt() {
        Finding finding = g1().add(98, young(10)).add(2, young(250)).fires(new PauseGoalRule(), WARNING);
        assertThat(finding.message())
                .isEqualTo(
                        "2 of 100 pauses exceeded an assumed goal of 200 ms: p99 is 250 ms and the longest took 250 ms.");
        assertThat(finding.atStakeNanos()).hasValue(ms(100));
        g1().add(99, young(10)).add(young(250)).isClear(new PauseGoalRule());
    }

    @Test
    void theLongestPauseIsJudgedWhenThereAreFewOrItIsVeryLong() {
        assertThat(g1().add(98, young(10))
                        .add(young(250))
                        .fires(new PauseGoalRule(), WARNING)
                        .evidence()
                        .toString())
                .contains("too few pauses");
        g1().add(999, young(10)).add(young(1001)).fires(new PauseGoalRule(), WARNING);
        g1().goal(2000).add(999, young(10)).add(young(1001)).isClear(new PauseGoalRule());
    }

    @Test
    void theUsersGoalComesBeforeTheJvms() {
        Supplier<Scenario> run = () ->
                g1().jvm(jvm -> jvm.flags(Map.of("MaxGCPauseMillis", "50"))).add(young(60));
        assertThat(run.get().fires(new PauseGoalRule(), WARNING).message()).contains("the goal of 50.0 ms");
        run.get().goal(70).isClear(new PauseGoalRule());
    }

    @Test
    void aThroughputCollectorWithoutAGoalGetsOnlyANote() {
        Supplier<Scenario> run = () -> Scenario.of("Parallel")
                .jvm(jvm -> jvm.flags(Map.of("MaxGCPauseMillis", "18446744073709551614")))
                .add(young(300));
        run.get().fires(new PauseGoalRule(), NOTE);
        run.get().goal(200).fires(new PauseGoalRule(), WARNING);
    }

    @Test
    void aMissedGoalNamesThePhaseThatGrew() {
        Function<Double, Pause.Builder> pause = copy ->
                young(copy + 5).phases(List.of(Phase.serial("Roots", ms(5)), Phase.serial("Object Copy", ms(copy))));
        assertThat(g1().add(20, pause.apply(5.0))
                        .add(pause.apply(295.0))
                        .fires(new PauseGoalRule(), WARNING)
                        .evidence()
                        .get(0))
                .endsWith("took 300 ms against a typical 10.0 ms; 290 ms of the difference is Object Copy.");
    }

    @Test
    void overheadIsGradedByItsShareOfTheRun() {
        g1().every(950).add(20, young(50)).isClear(new GcOverheadRule());
        assertThat(g1().every(940)
                        .add(20, young(60))
                        .fires(new GcOverheadRule(), WARNING)
                        .message())
                .isEqualTo("The program was paused for 6.0% of the time: 1.20 s of 20.0 s, in 20 pauses.");
        g1().every(840).add(20, young(160)).fires(new GcOverheadRule(), CRITICAL);
        g1().every(94).add(20, young(6)).fires(new GcOverheadRule(), NOTE);
        g1().every(84).add(20, young(16)).fires(new GcOverheadRule(), WARNING);
        g1().every(0).add(young(50)).isClear(new GcOverheadRule());
    }

    @Test
    void overheadFindsABusyWindowInAQuietRun() {
        IntFunction<Scenario> burst =
                pauses -> g1().every(100_000).add(3, young(1)).every(100).add(pauses, young(100));
        assertThat(burst.apply(31).fires(new GcOverheadRule(), WARNING).message())
                .contains("31.0% of the 10.0 s up to the end of GC(33)");
        burst.apply(29).isClear(new GcOverheadRule());
        assertThat(g1().every(1e7)
                        .add(9, young(1))
                        .add(young(500_000))
                        .fires(new GcOverheadRule(), WARNING)
                        .message())
                .contains("100% of the 10.0 s");
    }

    @Test
    void symptomsSayWhatTheInputLacks() {
        g1().untimed().add(9, young(5)).needs(new GcOverheadRule(), LogDetail.TIMESTAMPS);
        Scenario.of("ZGC").jvm(run -> run.pausesLogged(false)).needs(new PauseGoalRule(), LogDetail.PAUSES);
    }

    @Test
    void oneLongPauseIsNotCalledABurst() {
        Finding finding = g1().every(1e7).add(9, young(1)).add(young(20_000)).fires(new GcOverheadRule(), WARNING);
        assertThat(finding.evidence()).contains("That pause alone took 20.0 s.");
        assertThat(finding.advice().toString()).doesNotContain("burst");
    }
}
