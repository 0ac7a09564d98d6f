package org.pauselens.diagnoses.rules.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.diagnoses.rules.Scenario;

class PhaseRulesTest {

    private static Phase workers(String name, double... millis) {
        return Phase.parallel(
                name,
                WorkerValues.of(Arrays.stream(millis)
                        .mapToObj(each -> OptionalLong.of(ms(each)))
                        .toList()));
    }

    /** A pause of 20 ms, nearly all in one phase that holds the given ones. */
    private static Pause.Builder pauseOf(Phase... phases) {
        return young(20)
                .phases(List.of(Phase.serial("Evacuate Collection Set", ms(19)).withChildren(List.of(phases))));
    }

    private static Pause.Builder references(double millis) {
        return pauseOf(Phase.serial("Reference Processing", ms(millis)));
    }

    @Test
    void workersAreOutOfBalanceIfOneCopiesWhileTheOthersWait() {
        Finding finding = g1().add(3, pauseOf(workers("Object Copy", 2, 18), workers("Termination", 16, 0)))
                .fires(new WorkerImbalanceRule(), WARNING);
        assertThat(finding.atStakeNanos()).hasValue(ms(24));
        assertThat(finding.evidence().toString()).contains("copied for 18.0 ms, the idlest for 2.00 ms");
    }

    @Test
    void workersThatAreNearlyEvenAloneOrNotWaitingAreInBalance() {
        Rule rule = new WorkerImbalanceRule();
        g1().add(9, pauseOf(workers("Object Copy", 8, 18), workers("Termination", 10, 0)))
                .isClear(rule);
        g1().add(9, pauseOf(workers("Object Copy", 18), workers("Termination", 0)))
                .isClear(rule);
        g1().add(9, pauseOf(workers("Object Copy", 2, 18), workers("Termination", 0, 0)))
                .isClear(rule);
    }

    @Test
    void workersThatTakeTurnsOnOneChainAreOutOfBalance() {
        g1().add(3, pauseOf(workers("Object Copy", 9, 10), workers("Termination", 9, 8)))
                .fires(new WorkerImbalanceRule(), WARNING);
    }

    @Test
    void waitingForAnotherPhaseOrForAWorkerWithoutACpuIsNoImbalanceInCopying() {
        Rule rule = new WorkerImbalanceRule();
        g1().add(
                        9,
                        pauseOf(
                                workers("Ext Root Scanning", 12, 0, 0, 0),
                                workers("Object Copy", 6, 8, 8, 8),
                                workers("Termination", 0, 9, 9, 9)))
                .isClear(rule);
        g1().add(9, pauseOf(workers("Object Copy", 1, 1), workers("Termination", 17, 17)))
                .isClear(rule);
    }

    @Test
    void rootScanningIsJudgedByTheSlowestWorker() {
        assertThat(g1().add(3, pauseOf(workers("Ext Root Scanning", 0, 0, 0, 7)))
                        .fires(new RootScanningRule(), WARNING)
                        .advice()
                        .get(0))
                .contains("one very deep stack");
        assertThat(g1().add(3, pauseOf(workers("Ext Root Scanning", 7, 7)))
                        .fires(new RootScanningRule(), WARNING)
                        .advice()
                        .get(0))
                .contains("too many threads");
        g1().add(3, pauseOf(workers("Ext Root Scanning", 5, 6))).isClear(new RootScanningRule());
    }

    @Test
    void rememberedSetsAddUpBothPhases() {
        assertThat(g1().add(3, pauseOf(workers("Update RS", 1, 1), workers("Scan RS", 8, 8)))
                        .fires(new RememberedSetsRule(), WARNING)
                        .atStakeNanos())
                .hasValue(ms(27));
        g1().add(3, pauseOf(workers("Update RS", 1, 1), workers("Scan RS", 7, 7)))
                .isClear(new RememberedSetsRule());
    }

    @Test
    void rememberedSetsAddUpPhasesThatAreEachSmall() {
        Phase scan = workers("Scan Heap Roots", 3, 3);

        assertThat(g1().add(3, pauseOf(workers("Merge Heap Roots", 3, 3), scan, scan))
                        .fires(new RememberedSetsRule(), WARNING)
                        .atStakeNanos())
                .hasValue(ms(27));
    }

    @Test
    void aPhaseMustPassBothItsShareAndItsTime() {
        Rule rule = new ReferenceProcessingRule();
        assertThat(g1().add(3, references(5)).fires(rule, WARNING).message())
                .contains("25.0% of the time in 3 of 3 pauses");
        g1().add(3, references(4)).isClear(rule);
        g1().add(3, references(5)).threshold("time", "5ms").isClear(rule);
    }

    @Test
    void aFewSlowPhasesAmongManyPausesAreNoise() {
        g1().add(2, references(15)).isClear(new ReferenceProcessingRule());
        g1().add(50, young(1)).add(4, references(15)).isClear(new ReferenceProcessingRule());
        g1().add(100, references(0).durationNanos(ms(21)))
                .add(5, references(15))
                .isClear(new ReferenceProcessingRule());
    }

    @Test
    void aRarePhaseCountsIfItMakesTheSlowestPausesOrBreaksTheGoal() {
        g1().add(100, references(0).durationNanos(ms(19)))
                .add(6, references(15))
                .fires(new ReferenceProcessingRule(), WARNING);
        g1().goal(10).add(100, references(0)).add(references(15)).fires(new ReferenceProcessingRule(), WARNING);
    }

    @Test
    void parallelReferenceProcessingIsAdvisedOnlyWhereItIsOff() {
        IntFunction<String> advice = jdk -> g1().jvm(run -> run.jdkFeature(jdk))
                .add(3, references(9))
                .fires(new ReferenceProcessingRule(), WARNING)
                .advice()
                .toString();
        assertThat(advice.apply(8)).contains("+ParallelRefProcEnabled");
        assertThat(advice.apply(17)).doesNotContain("ParallelRefProcEnabled");
        assertThat(g1().jvm(run -> run.jdkFeature(8).parallelWorkers(2))
                        .add(3, references(9))
                        .prescribes(new ReferenceProcessingRule()))
                .isEmpty();
    }

    private static Pause.Builder remark(double millis, double rescanMillis, long youngMb) {
        return Pause.builder("Remark", ms(millis))
                .phases(List.of(Phase.serial("Rescan (parallel)", ms(rescanMillis))))
                .spaces(Map.of("Young", Scenario.heap(youngMb, youngMb)));
    }

    @Test
    void aRemarkThatRescansAFullYoungGenerationNeedsAScavengeFirst() {
        Rule rule = new CmsRemarkRule();
        Supplier<Scenario> cms = () -> Scenario.of("CMS").jvm(run -> run.jdkFeature(8));
        assertThat(cms.get().add(remark(900, 800, 900)).prescribes(rule)).isEqualTo("-XX:+CMSScavengeBeforeRemark");
        cms.get().add(remark(900, 800, 50)).isClear(rule);
        cms.get().add(remark(900, 300, 900)).isClear(rule);
        cms.get().add(remark(150, 140, 900)).isClear(rule);
        cms.get().add(remark(900, 800, 900).marks(Set.of("Includes Young"))).isClear(rule);
    }

    @Test
    void weakProcessingNamesItsLargestTable() {
        Phase strings = workers("StringTable Weak", 4, 4)
                .withItems(List.of(WorkItem.of("Dead", 9000), WorkItem.of("Total", 9500)));
        Phase weak = Phase.serial("Weak Processing", ms(5)).withChildren(List.of(workers("JNI Weak", 1, 1), strings));
        Finding finding = g1().add(3, pauseOf(weak)).fires(new WeakProcessingRule(), WARNING);
        assertThat(finding.message()).startsWith("Weak Processing, chiefly StringTable Weak, took 25.0%");
        assertThat(finding.evidence().get(1)).contains("9,000 of its 9,500 entries");
        assertThat(finding.advice().get(0)).contains("String.intern()");
        g1().add(3, pauseOf(Phase.serial("Weak Processing", ms(4)))).isClear(new WeakProcessingRule());
    }

    @Test
    void phaseRulesAskForTheLoggingOptionOfTheJdk() {
        for (Rule rule : List.of(
                new WorkerImbalanceRule(),
                new RootScanningRule(),
                new RememberedSetsRule(),
                new ReferenceProcessingRule())) {
            g1().add(3, pauseOf()).needs(rule, LogDetail.SUB_PHASES);
            g1().jvm(run -> run.format("legacy").jdkFeature(8)).add(3, young(5)).needs(rule, LogDetail.SUB_PHASES);
            Scenario.of("ZGC").add(3, Pause.builder("Mark Start", 10)).isClear(rule);
        }
        g1().add(3, pauseOf()).needs(new WeakProcessingRule(), LogDetail.SUB_PHASES);
        Scenario.of("Parallel").add(young(5)).needs(new WeakProcessingRule(), LogDetail.SUB_PHASES);
        Scenario.of("Serial").add(young(5)).needs(new ReferenceProcessingRule(), LogDetail.REFERENCES);
        Scenario.of("CMS")
                .jvm(run -> run.format("legacy"))
                .add(young(5))
                .needs(new ReferenceProcessingRule(), LogDetail.REFERENCES);
    }

    @Test
    void mixedPausesMustPassBothTheGoalAndTwiceTheYoungOnes() {
        Pause.Builder mixed = young(300).kind(Names.Kind.YOUNG_MIXED);
        assertThat(g1().add(9, young(100))
                        .add(3, mixed)
                        .fires(new MixedPausesRule(), WARNING)
                        .atStakeNanos())
                .hasValue(ms(600));
        g1().add(9, young(150)).add(3, mixed).isClear(new MixedPausesRule());
        g1().goal(300).add(9, young(100)).add(3, mixed).isClear(new MixedPausesRule());
        g1().add(9, young(100)).add(2, mixed).isClear(new MixedPausesRule());
    }

    @Test
    void mixedPausesAreSpreadOnlyAsFarAsG1KnowsTheGoal() {
        Rule rule = new MixedPausesRule();
        Pause.Builder mixed = young(300).kind(Names.Kind.YOUNG_MIXED);
        assertThat(g1().add(9, young(40)).add(3, mixed).prescribes(rule)).isEqualTo("-XX:G1MixedGCCountTarget=24");
        assertThat(g1().goal(100).add(9, young(40)).add(3, mixed).prescribes(rule))
                .isEqualTo("-XX:G1MixedGCCountTarget=40 -XX:MaxGCPauseMillis=100");
    }

    @Test
    void longReferenceProcessingNeedsOnlyHalfTheShare() {
        IntFunction<Scenario> taking =
                millis -> g1().add(3, young(150).phases(List.of(Phase.serial("Ref Proc", ms(millis)))));
        assertThat(taking.apply(25)
                        .fires(new ReferenceProcessingRule(), WARNING)
                        .atStakeNanos())
                .hasValue(ms(75));
        taking.apply(14).isClear(new ReferenceProcessingRule());
        g1().add(3, references(3)).isClear(new ReferenceProcessingRule());
    }

    @Test
    void kindsOfReferenceAreAddedUp() {
        Pause.Builder pause = pauseOf(Phase.serial("WeakReference", ms(3)), Phase.serial("FinalReference", ms(3)));
        assertThat(g1().add(3, pause)
                        .fires(new ReferenceProcessingRule(), WARNING)
                        .atStakeNanos())
                .hasValue(ms(18));
    }
}
