package org.pauselens.diagnoses.rules.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.MB;
import static org.pauselens.diagnoses.rules.Scenario.g1;

import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.rules.Scenario;

class JvmFlagsRuleTest {
    private final Rule rule = new JvmFlagsRule();

    /** G1 of JDK 17, with a heap of 1,000 MB in 2,000 MB and on 4 CPUs. */
    private static Scenario with(String arguments) {
        return g1().jvm(run -> run.memoryBytes(2000 * MB).availableCpus(4)).arguments(arguments);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -XX:MaxRAM=1000m                                      | CRITICAL | MaxHeapSize                | -Xmx750m
            -XX:MaxRAM=1100m -XX:MaxRAMPercentage=91              | WARNING  | MaxRAMPercentage           | -Xmx825m / -XX:MaxRAMPercentage=91
            -XX:MaxDirectMemorySize=2g                            | NOTE     | MaxDirectMemorySize        | -XX:MaxDirectMemorySize=750m / -XX:MaxDirectMemorySize=2g
            -XX:-UseContainerSupport                              | WARNING  | UseContainerSupport        | / -XX:-UseContainerSupport
            -XX:ParallelGCThreads=9                               | WARNING  | ParallelGCThreads          | -XX:ParallelGCThreads=4 / -XX:ParallelGCThreads=9
            -XX:ParallelGCThreads=8 -XX:ConcGCThreads=5           | WARNING  | ConcGCThreads              | -XX:ConcGCThreads=1 / -XX:ConcGCThreads=5
            -Xmn200m -XX:MaxGCPauseMillis=50                      | WARNING  | NewSize                    | / -Xmn200m
            -Xmn950m                                              | WARNING  | NewSize                    | / -Xmn950m
            -XX:-UseCompressedOops                                | WARNING  | UseCompressedOops          | / -XX:-UseCompressedOops
            -Xverify:none                                         | WARNING  | BytecodeVerificationRemote | / -Xverify:none
            -Xint                                                 | WARNING  | UseCompiler                | / -Xint
            -XX:-UseTLAB                                          | WARNING  | UseTLAB                    | / -XX:-UseTLAB
            -XX:+HeapDumpBeforeFullGC                             | WARNING  | HeapDumpBeforeFullGC       | / -XX:+HeapDumpBeforeFullGC
            -Xmx2g -Xmx1000m                                      | NOTE     | MaxHeapSize                | / -Xmx2g
            -Xmx1000m -XX:MaxRAMPercentage=75                     | NOTE     | MaxRAMPercentage           | / -XX:MaxRAMPercentage=75
            -XX:MinRAMPercentage=50                               | NOTE     | MinRAMPercentage           | / -XX:MinRAMPercentage=50
            -XX:ZCollectionInterval=5                             | NOTE     | ZCollectionInterval        | / -XX:ZCollectionInterval=5
            -XX:+DisableExplicitGC -XX:+ExplicitGCInvokesConcurrent | NOTE   | ExplicitGCInvokesConcurrent | / -XX:+ExplicitGCInvokesConcurrent
            -XX:+UseBiasedLocking                                 | NOTE     | UseBiasedLocking           | ''
            -XX:+IgnoreUnrecognizedVMOptions -XX:MaxPermSize=64m  | NOTE     | MaxPermSize                | / -XX:MaxPermSize=64m
            -XX:ThreadStackSize=1m                                | WARNING  | ThreadStackSize            | -Xss1m / -XX:ThreadStackSize=1m
            """)
    void aFaultBlamesItsFlagAndHasItsCure(String arguments, Severity severity, String flag, String cure) {
        assertThat(with(arguments).fires(rule, severity).flags()).first().isEqualTo(flag);
        assertThat(with(arguments).prescribes(rule)).isEqualTo(cure);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-Xms1000m -Xmx1000m -Xmx1000m -Xss1m -XX:+AlwaysPreTouch -XX:+UnlockExperimentalVMOptions",
                "-Xmn200m -XX:ParallelGCThreads=8 -XX:ThreadStackSize=1024",
                "-XX:MaxRAMPercentage=50 -XX:MaxGCPauseMillis=50 -XX:+DisableExplicitGC -XX:TieredStopAtLevel=1",
                "-XX:+AVendorsOwnFlag -Dcom.sun.management.jmxremote.authenticate=false"
            })
    void commonSettingsAreLeftAlone(String arguments) {
        with(arguments).isClear(rule);
    }

    @Test
    void ignoringSystemGcIsAFaultOnceDirectBuffersNearTheirCap() {
        LongFunction<Scenario> holding = megabytes -> g1().arguments("-XX:+DisableExplicitGC")
                .add(GaugeReading.of(Timestamp.ofUptime(0), Gauge.DIRECT_LIMIT_BYTES, 100 * MB))
                .add(GaugeReading.of(Timestamp.ofUptime(0), Gauge.DIRECT_BYTES, megabytes * MB));

        assertThat(holding.apply(90).fires(rule, WARNING).actions().get(0).remove())
                .containsExactly("-XX:+DisableExplicitGC");
        holding.apply(70).isClear(rule);
    }

    @Test
    void aLogWithoutArgumentsStillShowsWhatNoJvmChooses() {
        Verdict verdict = g1().jvm(run -> run.maxHeapBytes(2048 * MB)
                        .memoryBytes(512 * MB)
                        .availableCpus(2)
                        .parallelWorkers(32)
                        .concurrentWorkers(8))
                .verdict(rule);
        assertThat(verdict.findings()).extracting(Finding::severity).containsExactly(CRITICAL, WARNING);
        assertThat(verdict.findings())
                .extracting(finding -> finding.actions().get(0).add())
                .containsExactly(List.of("-Xmx384m"), List.of("-XX:ParallelGCThreads=2", "-XX:ConcGCThreads=1"));
        g1().jvm(run -> run.maxHeapBytes(48 * MB).memoryBytes(96 * MB)).isClear(rule);
        Scenario.of("ZGC").jvm(run -> run.compressedOops(false)).isClear(rule);
    }

    @Test
    void anOpenPortIsReportedWithoutItsOptions() {
        String jmx = "-Dcom.sun.management.jmxremote.port=9010 -Dcom.sun.management.jmxremote.authenticate=false";
        Finding debugger = with("-agentlib:jdwp=transport=dt_socket,server=y,address=db7.example:5005")
                .fires(rule, WARNING);
        assertThat(debugger.message() + debugger.advice()).doesNotContain("db7", "5005");
        with("-agentlib:jdwp=transport=dt_socket,server=y,address=5005").fires(rule, NOTE);
        with("-Xrunjdwp:transport=dt_socket,address=5005")
                .jvm(run -> run.jdkFeature(8))
                .fires(rule, WARNING);
        with(jmx).fires(rule, WARNING);
        with(jmx + " -Dcom.sun.management.jmxremote.host=127.0.0.1").fires(rule, NOTE);
    }

    @Test
    void aHiddenTypoGetsTheNearestNameButOnlyForAListedRelease() {
        String typo = "-XX:+IgnoreUnrecognizedVMOptions -XX:MaxGCPauseMilis=50";
        assertThat(with(typo).fires(rule, NOTE).message()).contains("MaxGCPauseMillis may be meant");
        with(typo).jvm(run -> run.jdkFeature(27)).isClear(rule);
    }

    @Test
    void someFlagsAreWrongOnlyWithEvidence() {
        with("-XX:TieredStopAtLevel=1")
                .every(10_000)
                .add(100, Scenario.young(5))
                .fires(rule, NOTE);
        with("-XX:ReservedCodeCacheSize=16m")
                .add(Scenario.young(5).cause("CodeCache GC Aggressive"))
                .fires(rule, WARNING);
        Scenario growing = with("").jvm(run -> run.initialHeapBytes(32 * MB))
                .add(2, Scenario.full(50, "Ergonomics").heap(Scenario.heap(90, 60)));
        assertThat(growing.prescribes(rule)).isEqualTo("-Xms1000m");
    }
}
