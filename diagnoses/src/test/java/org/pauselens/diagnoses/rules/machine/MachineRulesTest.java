package org.pauselens.diagnoses.rules.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.MB;
import static org.pauselens.diagnoses.rules.Scenario.full;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.diagnoses.rules.Scenario;

class MachineRulesTest {
    private static Pause.Builder using(Pause.Builder pause, double userMillis, double systemMillis) {
        return pause.workers(4)
                .cpu(CpuTimes.of(ms(userMillis), ms(systemMillis), pause.build().durationNanos()));
    }

    private static Safepoint stop(String operation, double millis, double reachingMillis) {
        return Safepoint.builder(ms(millis))
                .operation(operation)
                .reachingNanos(ms(reachingMillis))
                .build();
    }

    private static Pause.Builder copying(long megabytes, double millis, double userMillis) {
        return young(millis)
                .cpu(CpuTimes.of(ms(userMillis), 0, ms(millis)))
                .heap(Scenario.heap(700, 200 + megabytes))
                .spaces(Map.of("Young", Scenario.heap(500, megabytes)));
    }

    @Test
    void manyWorkersThatSpinOverLittleWorkAreTooMany() {
        Rule rule = new GcThreadsRule();
        Supplier<Scenario> usual = () -> g1().add(50, copying(4, 10, 100));
        assertThat(usual.get().add(copying(4, 4000, 130_000)).prescribes(rule)).isEqualTo("-XX:ParallelGCThreads=8");
        usual.get().add(copying(450, 1000, 30_000)).isClear(rule);
        usual.get().add(copying(4, 4000, 4000)).isClear(rule);
    }

    @Test
    void workersThatNeverGetTheirCpusAreTooManyAndOneAmongIdleCpusIsTooFew() {
        Rule rule = new GcThreadsRule();
        assertThat(g1().jvm(run -> run.jdkFeature(11).parallelWorkers(32).concurrentWorkers(8))
                        .add(5, copying(50, 100, 200))
                        .prescribes(rule))
                .isEqualTo("-XX:ParallelGCThreads=2 -XX:ConcGCThreads=1");
        g1().jvm(run -> run.jdkFeature(17).parallelWorkers(32))
                .add(5, copying(50, 100, 200))
                .isClear(rule);
        g1().jvm(run -> run.jdkFeature(11).parallelWorkers(32))
                .add(5, copying(50, 100, 200))
                .add(copying(50, 100, 2000))
                .isClear(rule);
        assertThat(g1().jvm(run -> run.parallelWorkers(1).availableCpus(4))
                        .add(copying(50, 300, 300))
                        .prescribes(rule))
                .isEqualTo("-XX:ParallelGCThreads=4");
    }

    @Test
    void countedLoopsAreStripMinedAndARevokedBiasProvesTheFlag() {
        Rule rule = new SafepointRule();
        Function<String, Scenario> slow =
                collector -> Scenario.of(collector).add(young(5)).add(stop("Cleanup", 500, 499));
        assertThat(slow.apply("Parallel").prescribes(rule))
                .isEqualTo("-XX:+UseCountedLoopSafepoints -XX:LoopStripMiningIter=1000");
        assertThat(slow.apply("G1").prescribes(rule)).as("its default").isEmpty();
        assertThat(slow.apply("Parallel").jvm(run -> run.jdkFeature(8)).prescribes(rule))
                .as("no strip mining")
                .isEmpty();
        assertThat(Scenario.ofUnknownJdk("G1")
                        .add(young(5))
                        .repeat(100, (run, index) -> run.add(stop("RevokeBias", 2, 0.1)))
                        .prescribes(rule))
                .isEqualTo("-XX:-UseBiasedLocking");
    }

    @Test
    void pagesAreTouchedWithoutRepeatingWhatIsSet() {
        Supplier<Scenario> faulting = () -> g1().add(3, using(young(300), 100, 900));
        assertThat(faulting.get().prescribes(new KernelTimeRule())).isEqualTo("-Xms1000m -XX:+AlwaysPreTouch");
        assertThat(faulting.get().jvm(run -> run.initialHeapBytes(1000L << 20)).prescribes(new KernelTimeRule()))
                .isEqualTo("-XX:+AlwaysPreTouch");
        assertThat(faulting.get().arguments("-Xms1000m -XX:+AlwaysPreTouch").prescribes(new KernelTimeRule()))
                .isEmpty();
    }

    @Test
    void aHeapThatStayedFarBelowItsMaximumIsNotTouchedWhole() {
        Scenario roomy = g1().jvm(run -> run.maxHeapBytes(8000L << 20))
                .add(3, using(young(300), 100, 900).heap(Scenario.heap(700, 200)));
        assertThat(roomy.prescribes(new KernelTimeRule())).isEmpty();
    }

    @Test
    void severalWorkersOnOneCpuAreStarved() {
        Finding finding = g1().jvm(run -> run.availableCpus(1))
                .add(2, using(young(100), 90, 10))
                .fires(new CpuStarvationRule(), WARNING);
        assertThat(finding.atStakeNanos()).hasValue(ms(150));
        assertThat(finding.advice()).first().asString().startsWith("Give the JVM more CPUs: it has 1 for");
        g1().add(2, using(young(100), 110, 10)).isClear(new CpuStarvationRule());
        g1().add(2, using(young(49), 40, 0)).isClear(new CpuStarvationRule());
        g1().add(2, using(young(100), 90, 0)).add(18, using(young(100), 390, 0)).isClear(new CpuStarvationRule());
    }

    @Test
    void theRiseOfTheThrottlingCountersSaysWhetherTheQuotaIsToBlame() {
        LongFunction<Finding> throttledIn = periods -> g1().add(2, using(young(100), 90, 10))
                .add(GaugeReading.of(Timestamp.ofUptime(0), Gauge.CPU_PERIODS, 9_000))
                .add(GaugeReading.of(Timestamp.ofUptime(0), Gauge.THROTTLED_PERIODS, 8_000))
                .add(GaugeReading.of(Timestamp.ofUptime(1), Gauge.CPU_PERIODS, 9_300))
                .add(GaugeReading.of(Timestamp.ofUptime(1), Gauge.THROTTLED_PERIODS, 8_000 + periods))
                .fires(new CpuStarvationRule(), WARNING);

        assertThat(throttledIn.apply(120).evidence())
                .contains("The container was throttled in 40.0% of its 300 scheduling periods.");
        assertThat(throttledIn.apply(120).advice().get(0)).startsWith("Raise the container's CPU limit");
        assertThat(throttledIn.apply(3).advice().get(0)).startsWith("Its CPU limit is not the cause");
    }

    @Test
    void workThatIsSerialByNatureIsNotStarved() {
        g1().add(5, using(full(100, "System.gc()"), 100, 0)).isClear(new CpuStarvationRule());
        g1().add(5, using(young(100), 100, 0).phases(List.of(Phase.serial("Parallel Time", ms(40)))))
                .isClear(new CpuStarvationRule());
        Scenario.of("Serial").add(5, using(young(100), 100, 0)).isClear(new CpuStarvationRule());
    }

    @Test
    void workersThatTheInputDoesNotCountAreKnownByTheirCpuTime() {
        Function<Double, Pause.Builder> pause = user -> young(100).cpu(CpuTimes.of(ms(user), 0, ms(100)));
        Scenario.of("Parallel")
                .add(pause.apply(390.0))
                .add(2, pause.apply(100.0))
                .fires(new CpuStarvationRule(), WARNING);
        Scenario.of("Parallel").add(3, pause.apply(100.0)).isClear(new CpuStarvationRule());
    }

    @Test
    void oneLongPauseInWhichNothingRanIsStarved() {
        assertThat(Scenario.of("Serial")
                        .add(50, using(young(60), 60, 0))
                        .add(using(young(4000), 60, 0))
                        .fires(new CpuStarvationRule(), WARNING)
                        .gcIds())
                .containsExactly(50L);
    }

    @Test
    void kernelTimeMustExceedUserTimeInSeveralPauses() {
        g1().add(3, using(young(40), 40, 50)).fires(new KernelTimeRule(), WARNING);
        g1().add(3, using(young(40), 40, 50)).add(500, young(40)).fires(new KernelTimeRule(), NOTE);
        g1().add(2, using(young(40), 40, 50)).isClear(new KernelTimeRule());
        g1().add(3, using(young(40), 50, 50)).isClear(new KernelTimeRule());
        g1().add(3, using(young(40), 10, 40)).isClear(new KernelTimeRule());
    }

    @Test
    void machineRulesSayWhatTheInputLacks() {
        g1().add(young(5)).needs(new KernelTimeRule(), LogDetail.BASICS);
        g1().add(young(5)).needs(new CpuStarvationRule(), LogDetail.BASICS);
        g1().add(young(5)).needs(new SafepointRule(), LogDetail.SAFEPOINTS);
    }

    @Test
    void aSlowSafepointIsAWarningIfItRecursOrIsLong() {
        BiFunction<Integer, Double, Scenario> slow = (count, reach) ->
                g1().repeat(count, (s, i) -> s.add(young(5)).add(stop("G1CollectForAllocation", reach + 5, reach)));
        slow.apply(1, 11.0).fires(new SafepointRule(), NOTE);
        slow.apply(1, 101.0).fires(new SafepointRule(), WARNING);
        assertThat(slow.apply(3, 11.0).fires(new SafepointRule(), WARNING).gcIds())
                .containsExactly(0L, 1L, 2L);
        slow.apply(3, 9.0).isClear(new SafepointRule());
    }

    @Test
    void stopsForOtherOperationsAreNamed() {
        Function<Double, Scenario> dumps = millis -> g1().repeat(
                        10,
                        (s, i) -> s.add(young(20))
                                .add(stop("G1CollectForAllocation", 20, 0))
                                .add(stop("ThreadDump", millis, 0)));
        Finding finding = dumps.apply(15.0).fires(new SafepointRule(), WARNING);
        assertThat(finding.evidence().get(0)).isEqualTo("ThreadDump stopped it 10 times, for 150 ms.");
        assertThat(finding.atStakeNanos()).hasValue(ms(150));
        dumps.apply(9.0).isClear(new SafepointRule());
    }

    @Test
    void aSmallMarginAroundEachPauseIsOnlyANote() {
        Function<Double, Scenario> margins = millis -> g1().every(100)
                .repeat(10, (s, i) -> s.add(young(2)).add(stop("G1CollectForAllocation", 2 + millis, 0)));
        margins.apply(2.0).fires(new SafepointRule(), NOTE);
        margins.apply(20.0).fires(new SafepointRule(), WARNING);
    }

    @Test
    void serialOnOneCpuIsAWarningWithALargeHeapOrLongPauses() {
        IntFunction<Scenario> serial =
                cpus -> Scenario.of("Serial").jvm(run -> run.totalCpus(16).availableCpus(cpus));
        serial.apply(1).fires(new ErgonomicsRule(), NOTE);
        serial.apply(1).jvm(run -> run.maxHeapBytes(4096 * MB)).fires(new ErgonomicsRule(), WARNING);
        serial.apply(1).add(young(300)).fires(new ErgonomicsRule(), WARNING);
        serial.apply(2).isClear(new ErgonomicsRule());
    }

    @Test
    void aHeapJustTooLargeForCompressedReferencesGetsANote() {
        BiFunction<String, Integer, Scenario> wide = (collector, gigabytes) ->
                Scenario.of(collector).jvm(run -> run.compressedOops(false).maxHeapBytes(gigabytes * 1024 * MB));
        wide.apply("G1", 32).fires(new ErgonomicsRule(), NOTE);
        wide.apply("G1", 48).isClear(new ErgonomicsRule());
        wide.apply("ZGC", 32).isClear(new ErgonomicsRule());
    }
}
