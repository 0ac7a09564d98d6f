package org.pauselens.sources.legacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.testsupport.RecordedRun;

class ConcurrentWorkTest {
    private static List<String> describe(RecordedRun run) {
        return run.events().stream()
                .map(event -> event instanceof ConcurrentPhase phase
                        ? phase.name() + " " + phase.start().orElseThrow() + " "
                                + phase.durationNanos().orElseThrow() / 1_000_000
                        : ((Pause) event).kind())
                .toList();
    }

    @Test
    void aCmsCycleFollowsItsPartsWhichHaveTheirWallTimes() {
        RecordedRun run = Logs.run("""
                1.000: [CMS-concurrent-mark-start]
                1.500: [CMS-concurrent-mark: 0.200/0.500 secs] [Times: user=0.20 sys=0.00, real=0.50 secs]
                2.000: [CMS-concurrent-abortable-preclean: 0.100/0.400 secs]
                3.000: [CMS-concurrent-reset: 0.010/0.010 secs]
                """);

        assertThat(describe(run))
                .containsExactly(
                        "Concurrent Mark 1.0s 500",
                        "Concurrent Abortable Preclean 1.6s 400",
                        "Concurrent Reset 2.99s 10",
                        "Concurrent Cycle 1.0s 2000");
    }

    @Test
    void aG1CycleEndsWithItsCleanupOrIsAborted() {
        RecordedRun run = Logs.run("""
                1.000: [GC concurrent-root-region-scan-start]
                1.100: [GC concurrent-root-region-scan-end, 0.1000000]
                1.100: [GC concurrent-mark-start]
                2.000: [GC cleanup 9M->9M(20M), 0.0100000 secs]
                3.000: [GC pause (young) (initial-mark) 9M->9M(20M), 0.0100000 secs]
                3.010: [GC concurrent-root-region-scan-start]
                3.020: [Full GC 9M->5M(20M), 0.1000000 secs]
                3.120: [GC concurrent-mark-start]
                3.130: [GC concurrent-mark-abort]
                """);

        assertThat(describe(run))
                .containsExactly(
                        "Concurrent Scan Root Regions 1.0s 100",
                        "Cleanup",
                        "Concurrent Cycle 1.0s 1010",
                        "Young (Concurrent Start)",
                        "Full",
                        "Concurrent Cycle 3.01s 120");
    }

    @Test
    void shenandoahsPausesTakeTheirPhasesFromTheTableAfterTheCycle() {
        RecordedRun run = Logs.run("""
                1.000: [Concurrent reset, start]
                1.002: [Concurrent reset, 2.000 ms]
                1.003: [Pause Init Mark, start]
                    Using 3 of 4 workers for init marking
                1.004: [Pause Init Mark, 1.000 ms]
                1.005: [Concurrent cleanup 90M->40M(128M), 5.000 ms]

                All times are wall-clock times, except per-root-class counters, that are sum over

                Pause Init Mark (G)                1200 us
                Pause Init Mark (N)                 990 us
                  Scan Roots                        800 us, parallelism: 1.50x
                    S: <total>                     1200 us
                    S: Thread Roots                1200 us, workers (us): 500, ---, 700,
                Concurrent Cleanup                 5000 us
                  Not A Part Of It                   10 us
                """);

        Pause pause = run.pauses().get(0);
        assertThat(describe(run))
                .containsExactly(
                        "Concurrent reset 1.0s 2",
                        "Init Mark",
                        "Concurrent cleanup 1.005s 5",
                        "Concurrent Cycle 1.0s 10");
        assertThat(pause.start()).contains(Timestamp.ofUptime(1_003_000_000));
        assertThat(pause.workers()).hasValue(3);
        assertThat(pause.phases()).extracting(Phase::name).containsExactly("Scan Roots");
        assertThat(pause.phases().get(0).children())
                .extracting(Phase::name, Phase::durationNanos)
                .containsExactly(tuple("S: Thread Roots", 600_000L));
    }

    @Test
    void shenandoahSaysOutsideItsPausesWhyTheyRanAndWhatWentWrong() {
        RecordedRun run = Logs.run("""
                1.000: [Pause Degenerated GC (Mark), start]
                    Cannot finish degeneration, upgrading to Full GC
                1.100: [Pause Degenerated GC (Mark) 90M->40M(128M), 100.000 ms]
                Trigger: Explicit GC request (System.gc())
                2.000: [Pause Full 90M->40M(128M), 100.000 ms]
                """);

        assertThat(run.pauses())
                .extracting(pause -> pause.cause().orElseThrow(), Pause::marks)
                .containsExactly(tuple("Mark", Set.of("Upgraded to Full")), tuple("System.gc()", Set.of()));
    }

    @Test
    void aStoppedTimeEndsAtItsStampAndWithoutOneHasNoStart() {
        RecordedRun run = Logs.run("""
                2.000: Total time for which application threads were stopped: 0.5000000 seconds, Stopping threads took: 0.0010000 seconds
                Total time for which application threads were stopped: 0.0020000 seconds
                """);

        assertThat(run.events())
                .containsExactly(
                        Safepoint.builder(500_000_000)
                                .reachingNanos(1_000_000)
                                .start(Timestamp.ofUptime(1_500_000_000))
                                .build(),
                        Safepoint.builder(2_000_000).build());
        assertThat(run.run().pausesLogged()).isFalse();
    }
}
