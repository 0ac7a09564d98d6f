package org.pauselens.sources.unified;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.RecordedRun;

class UnifiedRunTest {
    private static final String YOUNG = "Pause Young (Allocation Failure) 9M->2M(64M) 1.000ms\n";

    @Test
    void readsTheHeader() {
        Run run = Logs.parse("""
                [0.002s][warning][gc] An option is deprecated
                [0.003s][info][gc] Using Parallel
                Version: 2.0 (release)
                [0.003s][info][gc,init] Version: 21.0.4+7 (release)
                [0.003s][info][gc,init] CPUs: 16 total, 4 available
                [0.003s][info][gc,init] Compressed Oops: Disabled
                [0.003s][info][gc,init] Heap Max Capacity: 40G
                [0.003s][info][gc,init] Parallel Workers: 4
                [9.000s][info][class,load] java.lang.Shutdown
                """).run().run();
        assertThat(run)
                .isEqualTo(Run.builder("gc.log")
                        .format("test")
                        .collector(Names.Collector.PARALLEL)
                        .jdkVersion("21.0.4+7")
                        .jdkFeature(21)
                        .totalCpus(16)
                        .availableCpus(4)
                        .compressedOops(false)
                        .maxHeapBytes(40L << 30)
                        .parallelWorkers(4)
                        .first(Timestamp.ofUptime(2_000_000))
                        .last(Timestamp.ofUptime(9_000_000_000L))
                        .build());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[5.0s] GC(0) |[0.1s] GC(0) ",
                "GC(9) |GC(0) ",
                "[1.0s][70][71] GC(0) |[2.0s][80][81] GC(1) ",
                "GC(0) |'Using Serial\nGC(0) '"
            })
    void aRestartStartsANewRun(String before, String after) {
        assertThat(Logs.parse(before.strip() + " " + YOUNG + after.strip() + " " + YOUNG)
                        .runs())
                .extracting(run -> run.pauses().size())
                .containsExactly(1, 1);
    }

    @Test
    void threadsThatRaceToTheLogAreNoRestart() {
        assertThat(Logs.parse("[0.9s][71] GC(4) " + YOUNG + "[0.3s][72] GC(1) Concurrent Mark 2.000ms\n")
                        .runs())
                .hasSize(1);
    }

    @Test
    void readsEveryDecoratorAtOnce() {
        Line line = Line.of("[2025-03-01T12:00:05.000+0100][2025-03-01T11:00:05.000+0000][5.000s][1740826805000ms]"
                + "[5000ms][777000000000ns][5000123456ns][4f2a][900][901 ][info ][gc   ] GC(12) " + YOUNG.strip());
        assertThat(UnifiedParser.stampReader().apply(line))
                .extracting(LineStamp::time, LineStamp::pid, LineStamp::gcId)
                .containsExactly(
                        Timestamp.of(5_000_123_456L, 1740826805_000_000_000L, ZoneOffset.ofHours(1)), 900L, 12L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "GC(0) anything|true",
                "[0.1s][info][gc,init] CPUs: 2 total|true",
                "Using G1|true",
                "[INFO ][memory ] Using generational heap|false",
                "[2025-03-01T12:00:05.000+0100][info] Started|false",
                "[GC (Allocation Failure)  9K->2K(64K), 0.001 secs]|false",
                "Total time for which application threads were stopped: 0.0001 seconds|false"
            })
    void recognisesOnlyItsOwnLines(String line, boolean own) {
        assertThat(UnifiedParser.recognises(Line.of(line))).isEqualTo(own);
    }

    @Test
    void readsBothFormsOfSafepointAndTheJvmsComplaints() {
        Parsed parsed = Logs.parse("""
                [info] Entering safepoint region: ThreadDump
                [info] Total time for which application threads were stopped: 0,0030000 seconds, Stopping threads took: 0,0010000 seconds
                [info] Safepoint "Cleanup", Time since last: 9 ns, Reaching safepoint: 20 ns, At safepoint: 30 ns, Total: 50 ns
                [warning] main: Retried waiting for GCLocker too often allocating 8 words

                """);
        assertThat(parsed.run().events())
                .containsExactly(
                        Safepoint.builder(3_000_000)
                                .reachingNanos(1_000_000)
                                .operation("ThreadDump")
                                .build(),
                        Safepoint.builder(50)
                                .reachingNanos(20)
                                .operation("Cleanup")
                                .build(),
                        Notice.builder("main: Retried waiting for GCLocker too often allocating 8 words")
                                .build());
        assertThat(parsed.run().run().pausesLogged()).isFalse();
        assertThat(parsed.warnings()).isEmpty();
    }

    @Test
    void readsAZgcCycleWithItsTablesAndStalls() {
        RecordedRun run = Logs.parse("""
                GC(1) Major Collection (Proactive)
                Allocation Stall (pool (2) thread)
                Allocation Stall (pool (2) thread) 4.000ms
                GC(1) Y: Using tenuring threshold: 2 (Computed)
                GC(1) Y: Pause Relocate Start 0.010ms
                GC(1) Y: Eden          3M (5%)    9M (14%)    6 / 2
                GC(1) Y: Survivor 1    2M (3%)    0M (0%)     1 / 0
                GC(1) Y: Survivor 2    1M (2%)    0M (0%)     1 / 0
                GC(1) Y: Reclaimed:    -      -      1M (2%)    20M (31%)
                GC(1) Y: Young Generation 40M(62%)->24M(38%) 0.010s
                GC(1) O: Reclaimed:    -      -      0M (0%)     3M (5%)
                GC(1) Major Collection (Proactive) 40M(62%)->22M(34%) 0.020s
                GC(2) Minor Collection (Timer) Aborted
                """).run();
        assertThat(run.warnings()).isEmpty();
        assertThat(run.events(AllocationStall.class))
                .containsExactly(AllocationStall.builder(4_000_000)
                        .thread("pool (2) thread")
                        .build());
        assertThat(run.pauses().get(0).ages().flatMap(Ages::bytesByAge)).contains(List.of(0L, 3L << 20, 2L << 20));
        assertThat(run.events(ConcurrentPhase.class))
                .containsExactly(ConcurrentPhase.builder("Major Collection")
                        .id(1)
                        .isCycle(true)
                        .cause("Proactive")
                        .durationNanos(20_000_000)
                        .heap(Occupancy.of(40 << 20, 22 << 20))
                        .reclaimedBytes(23 << 20)
                        .build());
    }

    @Test
    void aQuietInputReleasesThePauseAndAGapDropsTheUnfinishedOne() {
        Parsed parsed = new Parsed();
        UnifiedParser parser = new UnifiedParser(parsed.output());
        Parsed.feed(parser, ("GC(0) " + YOUNG).getBytes(UTF_8));
        parser.idle();
        assertThat(parsed.pauses()).hasSize(1);

        Parsed.feed(parser, "GC(1) Pause Young (Allocation Failure)\n".getBytes(UTF_8));
        parser.gap("between two files");
        assertThat(parsed.warnings()).singleElement().asString().contains("GC(1) Pause Young is cut off");
        parser.end();
        assertThat(parsed.run().events()).last().isInstanceOf(Gap.class);
    }
}
