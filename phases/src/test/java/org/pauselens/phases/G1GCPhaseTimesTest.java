package org.pauselens.phases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;

class G1GCPhaseTimesTest {
    private final AtomicLong clock = new AtomicLong();
    private final G1GCPhaseTimes times = new G1GCPhaseTimes(3, clock::get);

    @BeforeEach
    void start() {
        times.startPause();
    }

    @Test
    void derivesEachWorkersTotalAndOther() {
        worker(
                0,
                Map.of(
                        "GC_WORKER_START",
                        1000.0,
                        "GC_WORKER_END",
                        1010.0,
                        "THREAD_ROOTS",
                        0.9,
                        "AOT_ROOT_SCANNING",
                        0.3));
        worker(
                0,
                Map.of(
                        "EXT_ROOT_SCANNING",
                        1.0,
                        "SATB_FILTERING",
                        0.1,
                        "UPDATE_RS",
                        0.5,
                        "SCAN_RS",
                        0.4,
                        "CODE_ROOT_SCANNING",
                        0.2,
                        "OBJECT_COPY",
                        6.0,
                        "TERMINATION",
                        1.3));
        worker(1, Map.of("GC_WORKER_START", 2000.0, "GC_WORKER_END", 2004.0, "OBJECT_COPY", 3.0));
        end(20);
        assertThat(times.times(G1ParallelPhase.GC_WORKER_TOTAL).detailLine(0, 1))
                .isEqualTo(" 10.0  4.0 -");
        assertThat(times.times(G1ParallelPhase.GC_WORKER_OTHER).detailLine(0, 1))
                .isEqualTo("  0.5  1.0 -");
        assertThat(times.averageMillis(G1ParallelPhase.OBJECT_COPY)).isEqualTo(4.5);
    }

    @Test
    void otherIsWhatTheSumsLeave() {
        serial(Map.of(
                "ROOT_REGION_SCAN_WAITING",
                0.5,
                "YOUNG_CHOICE",
                0.2,
                "NON_YOUNG_CHOICE",
                0.1,
                "HUMONGOUS_REGISTER",
                0.2,
                "PREPARE_TLABS",
                0.3));
        serial(Map.of(
                "EVACUATE_COLLECTION_SET",
                12.0,
                "REFERENCE_PROCESSING",
                3.0,
                "CLEAR_CARD_TABLE",
                0.5,
                "FREE_COLLECTION_SET",
                1.5,
                "RESIZE_TLABS",
                0.4));
        serial(Map.of("DERIVED_POINTER_TABLE_UPDATE", 0.1, "VERIFY_BEFORE", 0.1, "VERIFY_AFTER", 0.1));
        times.addExternallyAccounted(3);
        times.addExternallyAccounted(4);
        end(20);
        assertThat(lines(LogLevel.INFO))
                .containsExactly(
                        "  Pre Evacuate Collection Set: 1.0ms",
                        "  Evacuate Collection Set: 12.0ms",
                        "  Post Evacuate Collection Set: 5.0ms",
                        "  Other: 2.0ms");
        assertThat(times.externallyAccountedNanos()).isEqualTo(7);
    }

    @Test
    void otherCanBeNegative() {
        serial(Map.of("EVACUATE_COLLECTION_SET", 5.2));
        assertThat(end(5).phases()).endsWith(Phase.serial("Other", -200_000));
    }

    @Test
    void printsTheWholeTreeInOrder() {
        for (G1SerialPhase phase : G1SerialPhase.values()) {
            times.record(phase, 1_000_000);
        }
        for (G1ParallelPhase phase :
                EnumSet.complementOf(EnumSet.of(G1ParallelPhase.GC_WORKER_OTHER, G1ParallelPhase.GC_WORKER_TOTAL))) {
            times.record(phase, 0, 1_000_000);
        }
        times.recordHumongousCandidates(5, 4);
        times.recordHumongousReclaimed(3);
        end(30);
        List<String> debug = titles(LogLevel.DEBUG);
        assertThat(String.join(", ", debug)).isEqualTo("""
                2 Verify Before, 1 Pre Evacuate Collection Set, 2 Root Region Scan Waiting, 2 Prepare TLABs, \
                2 Choose Collection Set, 2 Humongous Register, 1 Evacuate Collection Set, 2 Ext Root Scanning, \
                2 Update RS, 3 Processed Buffers, 2 Scan RS, 2 Code Root Scanning, 2 AOT Root Scanning, 2 Object Copy, \
                2 Termination, 3 Termination Attempts, 2 GC Worker Other, 2 GC Worker Total, \
                1 Post Evacuate Collection Set, 2 Code Roots Fixup, 2 Preserve CM Refs, 2 Reference Processing, \
                2 String Dedup Fixup, 2 Queue Fixup, 2 Table Fixup, 2 Clear Card Table, 2 Evacuation Failure, \
                2 Reference Enqueuing, 2 Merge Per-Thread State, 2 Code Roots Purge, 2 Redirty Cards, \
                2 Clear Claimed Marks, 2 DerivedPointerTable Update, 2 Free Collection Set, 2 Humongous Reclaim, \
                2 Resize TLABs, 2 Expand Heap After Collection, 1 Other, 2 Verify After""");
        assertThat(titles(LogLevel.TRACE).stream()
                        .filter(title -> !debug.contains(title))
                        .collect(Collectors.joining(", ")))
                .isEqualTo("""
                3 Humongous Total, 3 Humongous Candidate, 3 GC Worker Start, 3 Thread Roots, 3 StringTable Roots, \
                3 Universe Roots, 3 JNI Handles Roots, 3 ObjectSynchronizer Roots, 3 FlatProfiler Roots, \
                3 Management Roots, 3 SystemDictionary Roots, 3 CLDG Roots, 3 JVMTI Roots, 3 CM RefProcessor Roots, \
                3 Wait For Strong CLD, 3 Weak CLD Roots, 3 SATB Filtering, 3 Scan HCC, 3 GC Worker End, \
                3 Parallel Preserve CM Refs, 3 Recalculate Used, 3 Remove Self Forwards, 3 Restore RemSet, \
                3 Parallel Redirty, 4 Redirtied Cards, 3 Free Collection Set Serial, 3 Young Free Collection Set, \
                3 Non-Young Free Collection Set, 3 Humongous Reclaimed""");
        assertThat(lines(LogLevel.DEBUG))
                .contains("    Evacuation Failure: 3.0ms", "  Post Evacuate Collection Set: 16.0ms");
    }

    @Test
    void aNewPauseForgetsTheLastAndLeavesOutWhatG1Would() {
        serial(Map.of("RESTORE_REM_SET", 1.0, "YOUNG_CHOICE", 1.0));
        times.weakPhaseTimes().setActiveWorkers(1);
        times.recordCollectionStart(5);
        end(3);
        times.startPause();
        times.weakPhaseTimes().setActiveWorkers(2);
        serial(Map.of("ROOT_REGION_SCAN_WAITING", 0.0));
        end(1);
        assertThat(times.collectionStartNanos()).isEmpty();
        assertThat(String.join("\n", lines(LogLevel.TRACE)))
                .contains("Choose Collection Set: 0.0ms", "Object Copy (ms):              skipped")
                .doesNotContain(
                        "Evacuation Failure", "Root Region", "AOT", "Scan HCC", "Queue Fixup", "weak", "Humongous");
    }

    @Test
    void weakProcessingCountsTowardPostEvacuate() {
        times.weakPhaseTimes().recordTotalTime(2_000_000);
        end(3);
        assertThat(lines(LogLevel.DEBUG))
                .containsSubsequence(
                        "  Post Evacuate Collection Set: 2.0ms", "    Weak Processing: 2.0ms", "  Other: 1.0ms");
    }

    @ParameterizedTest
    @CsvSource({
        "GC_WORKER_START, a start but no end",
        "GC_WORKER_END, an end but no start",
        "SCAN_RS, a time for Scan RS but no start"
    })
    void aWorkerNeedsBothEnds(G1ParallelPhase phase, String fault) {
        times.record(phase, 2, 1);
        assertThatThrownBy(() -> end(1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessage("worker 2 has " + fault);
    }

    @Test
    void sumsWorkItemsWhereThereAreAny() {
        times.recordWorkItem(G1ParallelPhase.TERMINATION, 0, 2);
        times.recordWorkItem(G1ParallelPhase.TERMINATION, 2, 3);
        assertThat(times.sumWorkItems(G1ParallelPhase.TERMINATION)).isEqualTo(5);
        assertThatThrownBy(() -> times.sumWorkItems(G1ParallelPhase.OBJECT_COPY))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("Object Copy");
    }

    @Test
    void scopedTimersRecordOnCloseAndASerialOneOverwrites() {
        times.record(G1SerialPhase.REDIRTY_CARDS, 99);
        try (PhaseTimer serial = times.time(G1SerialPhase.REDIRTY_CARDS);
                PhaseTimer worker = times.time(G1ParallelPhase.PARALLEL_REDIRTY, 1)) {
            clock.addAndGet(8);
        }
        assertThat(times.nanos(G1SerialPhase.REDIRTY_CARDS)).isEqualTo(8);
        assertThat(times.times(G1ParallelPhase.PARALLEL_REDIRTY).get(1)).hasValue(8);
        assertThatThrownBy(() -> times.record(G1ParallelPhase.GC_WORKER_TOTAL, 0, 1))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private void worker(int worker, Map<String, Double> millis) {
        millis.forEach((phase, time) -> times.record(G1ParallelPhase.valueOf(phase), worker, Math.round(time * 1e6)));
    }

    private void serial(Map<String, Double> millis) {
        millis.forEach((phase, time) -> times.record(G1SerialPhase.valueOf(phase), Math.round(time * 1e6)));
    }

    private Pause end(long millis) {
        clock.addAndGet(millis * 1_000_000);
        return times.endPause(Names.Kind.YOUNG_NORMAL);
    }

    private List<String> lines(LogLevel level) {
        List<String> lines = new ArrayList<>();
        times.print(level, lines::add);
        return lines;
    }

    /** Each title after its indent. */
    private List<String> titles(LogLevel level) {
        return lines(level).stream()
                .filter(line -> line.contains(":"))
                .map(line -> (line.length() - line.stripLeading().length()) / 2 + " "
                        + line.strip().replaceAll("( \\(ms\\))?:.*", ""))
                .toList();
    }
}
