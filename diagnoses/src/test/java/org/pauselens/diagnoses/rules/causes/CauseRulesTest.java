package org.pauselens.diagnoses.rules.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.NOTE;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.MB;
import static org.pauselens.diagnoses.rules.Scenario.full;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.heap;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;
import org.pauselens.diagnoses.rules.Scenario;
import org.pauselens.diagnoses.rules.heap.ContinuousMarkingRule;

class CauseRulesTest {
    private static final String METADATA = "Metadata GC Threshold";

    private static Pause.Builder cycleStart(String cause) {
        return young(5).kind(Names.Kind.YOUNG_CONCURRENT_START).cause(cause);
    }

    @Test
    void metaspaceIsANoteOnlyDuringStartUp() {
        assertThat(g1().add(4, cycleStart(METADATA))
                        .fires(new MetaspaceRule(), NOTE)
                        .explains())
                .isEmpty();
        g1().every(200_000).add(2, cycleStart(METADATA)).fires(new MetaspaceRule(), NOTE);
        g1().every(200_000).add(3, cycleStart(METADATA)).fires(new MetaspaceRule(), WARNING);
        g1().add(full(30, METADATA)).fires(new MetaspaceRule(), WARNING);
        g1().add(full(30, "Metadata GC Clear Soft References")).fires(new MetaspaceRule(), CRITICAL);
        g1().add(full(30, "Last ditch collection")).fires(new MetaspaceRule(), CRITICAL);
        g1().add(cycleStart("G1 Evacuation Pause")).isClear(new MetaspaceRule());
    }

    @Test
    void aCycleCountsOnceWhetherItsPauseOrItselfNamesTheCause() {
        ConcurrentPhase.Builder cycle =
                ConcurrentPhase.builder("Cycle").isCycle(true).cause(METADATA);
        assertThat(g1().add(cycleStart(METADATA))
                        .add(cycle)
                        .fires(new MetaspaceRule(), NOTE)
                        .message())
                .contains("1 collection,");
        assertThat(Scenario.of("ZGC")
                        .add(cycle)
                        .fires(new MetaspaceRule(), NOTE)
                        .message())
                .contains("1 collection.");
    }

    @Test
    void aRequestIsAWarningIfRepeatedOrOverTheGoal() {
        g1().add(full(199, "System.gc()")).fires(new ExplicitGcRule(), NOTE);
        g1().add(full(201, "Heap Dump Initiated GC")).fires(new ExplicitGcRule(), WARNING);
        g1().add(2, full(5, "System.gc()")).fires(new ExplicitGcRule(), WARNING);
        g1().add(2, full(5, "System.gc()")).threshold("count", "3").fires(new ExplicitGcRule(), NOTE);
        g1().add(9, cycleStart("System.gc()")).fires(new ExplicitGcRule(), NOTE);
        g1().add(9, full(5, "G1 Compaction Pause")).isClear(new ExplicitGcRule());
    }

    @Test
    void hourlyRequestsPointToRmi() {
        Finding finding = Scenario.of("Parallel")
                .every(3_600_000)
                .add(3, full(500, "System.gc()"))
                .fires(new ExplicitGcRule(), WARNING);
        assertThat(finding.evidence().get(0)).contains("every 1 h,", "RMI");
        assertThat(finding.advice().toString()).contains("gcInterval").doesNotContain("InvokesConcurrent");
    }

    @Test
    void humongousObjectsMatterByTheirCollectionsOrTheirSize() {
        Pause.Builder humongous = cycleStart("G1 Humongous Allocation");
        Finding finding = g1().jvm(run -> run.regionBytes(MB))
                .add(3, humongous)
                .add(26, young(5))
                .fires(new HumongousAllocationRule(), WARNING);
        assertThat(finding.advice()).last().asString().contains("512 KB");
        g1().add(3, humongous).add(27, young(5)).isClear(new HumongousAllocationRule());
        g1().add(young(5).spaces(Map.of("Humongous", heap(400, 201)))).fires(new HumongousAllocationRule(), WARNING);
        g1().add(young(5).spaces(Map.of("Humongous", heap(400, 199)))).isClear(new HumongousAllocationRule());
    }

    private static Scenario largeObjects(int jdk, long regionMb, long heapMb, long keptMb, int... addedMb) {
        Scenario run =
                g1().jvm(jvm -> jvm.jdkFeature(jdk).regionBytes(regionMb * MB).maxHeapBytes(heapMb * MB));
        for (int added : addedMb) {
            run.add(cycleStart("G1 Humongous Allocation").spaces(Map.of("Humongous", heap(keptMb + added, keptMb))));
        }
        return run;
    }

    @Test
    void regionsGrowOnlyForObjectsThatDieYoungAndWithinTheJdksLimit() {
        Rule rule = new HumongousAllocationRule();
        assertThat(largeObjects(17, 1, 256, 0, 30, 33, 39).prescribes(rule)).isEqualTo("-XX:G1HeapRegionSize=8m");
        assertThat(largeObjects(17, 1, 256, 0, 35, 42, 49).prescribes(rule)).isEqualTo("-XX:G1HeapRegionSize=16m");
        assertThat(largeObjects(17, 1, 256, 40, 30, 33, 39).prescribes(rule)).isEqualTo("-Xmx512m");
        assertThat(largeObjects(17, 1, 256, 0, 8, 104, 91, 104, 91).prescribes(rule))
                .as("13 regions each, but for the first")
                .isEqualTo("-Xmx512m");
        assertThat(largeObjects(17, 32, 4096, 0, 64, 96, 160).prescribes(rule)).isEqualTo("-Xmx8g");
        assertThat(largeObjects(21, 32, 4096, 0, 64, 96, 160).prescribes(rule)).isEqualTo("-XX:G1HeapRegionSize=64m");
    }

    private static Pause.Builder withoutCause(long oldMb, long permanentMb) {
        return Pause.builder("Full", ms(2000))
                .spaces(Map.of(
                        "Old",
                        heap(oldMb, 100),
                        "Metaspace",
                        Occupancy.of(permanentMb * MB, permanentMb * MB, 100 * MB)));
    }

    @Test
    void fullCollectionsWithoutACauseAndWithRoomAreRequestsIfTheyKeepTime() {
        Supplier<Scenario> old =
                () -> Scenario.of("Parallel").jvm(run -> run.format("legacy").jdkFeature(6));
        Scenario hourly = old.get().every(3_600_000).add(4, withoutCause(400, 50));
        assertThat(hourly.fires(new ExplicitGcRule(), WARNING).message())
                .startsWith("RMI or a timer calls System.gc() every 1 h");
        assertThat(hourly.prescribes(new ExplicitGcRule())).startsWith("-Dsun.rmi.dgc.server.gcInterval=");
        Supplier<Scenario> irregular = () ->
                old.get().repeat(4, (run, index) -> run.every(60_000 << index).add(withoutCause(400, 50)));
        irregular.get().isClear(new ExplicitGcRule());
        assertThat(irregular.get().jvm(run -> run.collector("Serial")).prescribes(new ExplicitGcRule()))
                .isEmpty();
        old.get().every(3_600_000).add(4, withoutCause(990, 50)).isClear(new ExplicitGcRule());
        old.get().every(3_600_000).add(4, withoutCause(400, 99)).isClear(new ExplicitGcRule());
        assertThat(old.get().add(withoutCause(400, 99)).prescribes(new MetaspaceRule()))
                .isEqualTo("-XX:PermSize=200m");
    }

    @Test
    void startUpAloneIsOnlyANoteInALongRun() {
        Function<Integer, Scenario> lasting = minutes ->
                g1().add(2, full(300, "Metadata GC Threshold")).every(60_000).add(minutes, young(5));
        assertThat(lasting.apply(60).fires(new MetaspaceRule(), NOTE).message()).contains("all at start-up");
        lasting.apply(2).fires(new MetaspaceRule(), WARNING);
        lasting.apply(60).add(full(300, "Metadata GC Threshold")).fires(new MetaspaceRule(), WARNING);
    }

    @Test
    void aNearlyReachedMetaspaceLimitIsRaised() {
        Scenario run =
                g1().arguments("-XX:MaxMetaspaceSize=100m").add(young(5).spaces(Map.of("Metaspace", heap(95, 95))));
        assertThat(run.fires(new MetaspaceRule(), WARNING).flags()).containsExactly("MaxMetaspaceSize");
        assertThat(run.prescribes(new MetaspaceRule())).isEqualTo("-XX:MaxMetaspaceSize=200m -XX:MetaspaceSize=200m");
    }

    @Test
    void criticalSectionsAreGradedByTheirSign() {
        Pause.Builder locked = young(5).cause("GCLocker Initiated GC");
        g1().add(3, locked).add(56, young(5)).fires(new GcLockerRule(), WARNING);
        g1().add(3, locked).add(57, young(5)).isClear(new GcLockerRule());
        g1().add(3, young(5).marks(Set.of(Names.Mark.PINNED))).fires(new GcLockerRule(), NOTE);
        g1().add(Notice.builder("main: Retried waiting for GCLocker too often allocating 9 words")
                        .build())
                .fires(new GcLockerRule(), CRITICAL);
    }

    @Test
    void markingIsContinuousOnlyIfOccupancyStartsIt() {
        Pause.Builder start = cycleStart("G1 Evacuation Pause");
        g1().add(5, start).add(14, young(5)).fires(new ContinuousMarkingRule(), WARNING);
        g1().add(5, start).add(15, young(5)).isClear(new ContinuousMarkingRule());
        g1().add(4, start).isClear(new ContinuousMarkingRule());
        for (String cause : List.of("G1 Humongous Allocation", METADATA, "System.gc()", "G1 Periodic Collection")) {
            g1().add(9, cycleStart(cause)).isClear(new ContinuousMarkingRule());
        }
    }
}
