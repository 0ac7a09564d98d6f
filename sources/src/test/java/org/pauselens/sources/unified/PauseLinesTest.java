package org.pauselens.sources.unified;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.RecordedRun;

class PauseLinesTest {
    private static final long MB = 1 << 20;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Pause Young (Normal) (G1 Evacuation Pause) 9M->2M(64M) 1.5ms|Young (Normal)|G1 Evacuation Pause|G1",
                "Pause Initial Mark (G1 Humongous Allocation) 9M->2M(64M) 1.5ms|Young (Concurrent Start)|G1 Humongous Allocation|G1",
                "Pause Mixed (GCLocker Initiated GC) 9M->2M(64M) (0.1s, 0.2s) 1.5ms|Young (Mixed)|GCLocker Initiated GC|G1",
                "Pause Initial Mark 9M->9M(64M) 1,500ms|Initial Mark||CMS",
                "Pause Full (System.gc()) 9M->2M(64M) 1.5 ms|Full|System.gc()|",
                "Y: Pause Mark Start (Major) 1.500ms|Mark Start (Young)||ZGC",
                "O: Pause Mark End 1.500ms|Mark End (Old)||ZGC",
                "Pause Final Mark (Global) (unload classes) 1.500ms|Final Mark (Global)||Shenandoah",
                "Pause Degenerated GC (Outside of Cycle) 9M->2M(64M) 1.500ms|Degenerated GC|Outside of Cycle|Shenandoah",
                "Pause Of Tomorrow (New Cause) 1.500ms|Of Tomorrow|New Cause|"
            })
    void readsKindCauseAndCollector(String message, String kind, String cause, String collector) {
        RecordedRun run = Logs.parse("GC(7) " + message).run();
        assertThat(run.pauses())
                .extracting(Pause::kind, pause -> pause.cause().orElse(null), Pause::durationNanos)
                .containsExactly(tuple(kind, cause, 1_500_000L));
        assertThat(run.run().collector()).isEqualTo(Optional.ofNullable(collector));
    }

    @ParameterizedTest
    @CsvSource({
        "Evacuation Failure, Evacuation Failure",
        "Evacuation Failure: Allocation, Evacuation Failure",
        "Evacuation Failure: Pinned, Pinned",
        "Evacuation Failure: Allocation / Pinned, Evacuation Failure+Pinned"
    })
    void tellsPinnedRegionsFromAFullHeap(String group, String marks) {
        Pause pause =
                Logs.pause("GC(1) Pause Young (Normal) (G1 Evacuation Pause) (" + group + ") 9M->9M(10M) 1.000ms");
        assertThat(pause.marks()).containsExactly(marks.split("\\+"));
    }

    @Test
    void gathersWhatIsLoggedAroundAPause() {
        Pause pause = Logs.pause("""
                [0.010s] Using G1
                [0.010s] Heap Region Size: 2M
                [1.000s] GC(0) Concurrent Undo Cycle
                [1.100s] GC(1) Concurrent Undo Cycle
                [1.200s] GC(2) Concurrent Undo Cycle
                [2.000s] GC(3) Pause Young (Normal) (G1 Evacuation Pause)
                [2.000s] GC(3) Using 6 workers of 8 for evacuation
                [2.000s] GC(3) Desired survivor size 4096 bytes, new threshold 2 (max threshold 15)
                [2.001s] GC(2) Concurrent Mark From Roots 9.000ms
                [2.005s] GC(3) To-space exhausted
                [2.005s] GC(3) Age table:
                [2.005s] GC(3) - age   1:        800 bytes,        800 total
                [2.005s] GC(3) - age   3:         80 bytes,        880 total
                [2.005s] GC(3) Eden regions: 10->0(12)
                [2.005s] GC(3) Survivor regions: 1->2(2)
                [2.005s] GC(3) Old regions: 4->5
                [2.005s] GC(3) Metaspace: 70K(128K)->71K(192K) NonClass: 60K(64K)->61K(128K)
                [2.005s] GC(3) Pause Young (Normal) (G1 Evacuation Pause) 30M->13M(64M) 5.000ms
                [2.005s] GC(3) User=0.02s Sys=0.01s Real=0.01s
                """);
        assertThat(pause.start()).contains(Timestamp.ofUptime(2_000_000_000));
        assertThat(pause.workers()).hasValue(6);
        assertThat(pause.marks()).containsExactly(Names.Mark.EVACUATION_FAILURE);
        assertThat(pause.heap()).contains(Occupancy.of(30 * MB, 13 * MB, 64 * MB));
        assertThat(pause.spaces())
                .containsEntry(Names.Space.EDEN, Occupancy.of(20 * MB, 0, 24 * MB))
                .containsEntry(Names.Space.YOUNG, Occupancy.of(22 * MB, 4 * MB))
                .containsEntry(Names.Space.OLD, Occupancy.of(8 * MB, 10 * MB))
                .containsEntry(Names.Space.METASPACE, Occupancy.of(70 << 10, 71 << 10, 192 << 10));
        assertThat(pause.cpu()).contains(CpuTimes.of(20_000_000, 10_000_000, 10_000_000));
        assertThat(pause.ages())
                .contains(Ages.builder()
                        .bytesByAge(List.of(0L, 800L, 0L, 80L))
                        .threshold(2)
                        .maxThreshold(15)
                        .desiredSurvivorBytes(4096)
                        .thresholdApplied(true)
                        .build());
    }

    @ParameterizedTest
    @CsvSource({"78, 40", "50,"})
    void findsTheRegionSizeWithoutAHeaderOnlyIfItIsPlain(int usedMegabytes, Long edenMegabytes) {
        Pause pause = Logs.pause("""
                GC(9) Eden regions: 10->0
                GC(9) Survivor regions: 1->1
                GC(9) Old regions: 7->7
                GC(9) Humongous regions: 2->2
                GC(9) Pause Young (Normal) (G1 Evacuation Pause) %dM->30M(128M) 1.000ms
                """.formatted(usedMegabytes));
        assertThat(Optional.ofNullable(pause.spaces().get(Names.Space.EDEN)).map(eden -> eden.beforeBytes() / MB))
                .isEqualTo(Optional.ofNullable(edenMegabytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "GC(4) Pause Young (Allocation Failure)\nGC(5) Pause Full (Allocation Failure)\n"})
    void aFullInsideAYoungIsOneFull(String openingLines) {
        Pause pause = Logs.pause(openingLines + """
                GC(5) Phase 1: Mark live objects 7.000ms
                GC(5) Pause Full (Allocation Failure) 60M->20M(64M) 20.000ms
                GC(4) DefNew: 900K->0K(1000K)
                GC(4) Pause Young (Allocation Failure) 59M->20M(64M) 21.000ms
                """);
        assertThat(pause).hasToString("GC(5) Pause Full (Allocation Failure) 21.0ms");
        assertThat(pause.marks()).containsExactly(Names.Mark.INCLUDES_YOUNG);
        assertThat(pause.spaces()).containsKey(Names.Space.YOUNG);
        assertThat(Logs.paths(pause.phases())).containsExactly("Phase 1: Mark live objects");
    }

    @Test
    void aScavengeBeforeRemarkIsPartOfTheRemark() {
        Pause pause = Logs.pause("""
                GC(8) Pause Young (CMS Final Remark) 30M->20M(64M) 2.000ms
                GC(8) User=0.00s Sys=0.00s Real=0.00s
                GC(6) Pause Remark 30M->20M(64M) 5.000ms
                """);
        assertThat(pause).hasToString("GC(6) Pause Remark 5.0ms");
    }

    @Test
    void aYoungFollowedByAFullIsTwoPauses() {
        assertThat(Logs.parse("""
                                GC(4) Pause Young (Allocation Failure) 59M->59M(64M) 1.000ms
                                GC(5) Pause Full (Ergonomics) 59M->20M(64M) 20.000ms
                                GC(6) Pause Young (Allocation Failure) 40M->22M(64M) 1.000ms
                                """).pauses()).extracting(Pause::kind).containsExactly("Young", "Full", "Young");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1.0s][info][gc] GC(1) Pause Young (Normal) 9M->2M(64M) 1.x5ms",
                "[1.0s][info][gc] GC(1) Pause Young (Normal) 9M->2M(64M) -1.500ms",
                "[1.0s][info][gc] GC(1) Pause Young (Normal) 9M->2M(64M) 1.500s",
                "[1.0s][info][gc] GC(1) Pause Young (Normal) 9M->2M(64M)",
                "[1.0s][info][gc] GC(1) Pause Young (Normal) 9M->2M(64M) 99999999999999999999.0ms",
                "[1.0s][info][gc] GC(1) Pause Young (Nor[1.0s][info][gc] GC(1) Pause Young 9M->2M(64M) 1.500ms",
                "[1.0s][info][gc] GC(1) Eden reg[1.0s][info][gc] GC(1) Pause Young 9M->2M(64M) 1.500ms",
                "[1.0s][info][gc] GC(1) Pause Young (Normal) 9M->2M(64M) 1.500ms and more",
                "[1.0s][info][gc] GC(?) Pause Young (Normal) 9M->2M(64M) 1.500ms",
                "[1.0s][info][gc] Pause Young (Normal) 9M->2M(64M) 1.500ms",
                "[1.0s][info][gc] GC(1) Pause Young (Normal) (G1 Evacuation Pause)",
                "the program quotes GC(1) Pause Young (Normal) 9M->2M(64M) 1.500ms"
            })
    void aPauseThatCannotBeReadIsAWarningWithItsLine(String damaged) {
        Parsed parsed = Logs.parse("[0.5s][info][gc] GC(0) Pause Young (Normal) 9M->2M(64M) 2.000ms\n" + damaged
                + "\n[1.5s][info][gc] GC(2) Pause Young (Normal) 9M->2M(64M) 3.000ms\n");
        assertThat(parsed.pauses()).extracting(Pause::durationNanos).containsExactly(2_000_000L, 3_000_000L);
        assertThat(parsed.run().incompleteReasons())
                .singleElement()
                .asString()
                .startsWith("line 2: ")
                .contains("left out");
    }

    @Test
    void findsAPauseBehindTheProgramsUnfinishedLine() {
        assertThat(Logs.pause("loading [###  ] 60%[3.002s][info][gc] GC(1) Pause Full 9M->2M(64M) 2.000ms")
                        .start())
                .contains(Timestamp.ofUptime(3_000_000_000L));
    }
}
