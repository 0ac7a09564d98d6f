package org.pauselens.sources.legacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.pauselens.sources.legacy.Logs.M;
import static org.pauselens.sources.legacy.Logs.phase;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.Parsed;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.testsupport.RecordedRun;

class G1RowsTest {
    private static final String JDK_8 = """
            9.000: [GC pause (G1 Evacuation Pause) (young)9.001: [WeakReference, 12 refs, 0.0002000 secs], 0.0090000 secs]
               [Parallel Time: 7.5 ms, GC Workers: 4]
                  [GC Worker Start (ms): Min: 9000.1, Avg: 9000.2, Max: 9000.4, Diff: 0.3]
                  [Update RS (ms): Min: 0.1, Avg: 0.6, Max: 1.2, Diff: 1.1, Sum: 2.3]
                     [Processed Buffers: Min: 1, Avg: 2.8, Max: 6, Diff: 5, Sum: 11]
                  [Object Copy (ms): Min: 5.0, Avg: 6.0, Max: 7.0, Diff: 2.0, Sum: 24.0]
                  [GC Worker Total (ms): Min: 7.0, Avg: 7.1, Max: 7.3, Diff: 0.3, Sum: 28.4]
               [Clear CT: 0.2 ms]
               [Other: -0.1 ms]
                  [Ref Proc: 0.3 ms]
               [Eden: 24.0M(24.0M)->0.0B(20.0M) Survivors: 1024.0K->4.5M Heap: 50.0M(1.5G)->30.5M(1.5G)]
             [Times: user=0.03 sys=0.00, real=0.01 secs]
            """;

    @Test
    void readsTheTreeOfJdk8() {
        Pause pause = Logs.pause(JDK_8);

        List<Phase> parallel = phase(pause.phases(), "Parallel Time").children();
        assertThat(pause.phases()).extracting(Phase::name).containsExactly("Parallel Time", "Clear CT", "Other");
        assertThat(pause.workers()).hasValue(4);
        assertThat(phase(parallel, "Update RS"))
                .isEqualTo(Phase.parallel("Update RS", WorkerValues.of(4, 100_000, 1_200_000, 2_300_000))
                        .withItems(List.of(WorkItem.of("Processed Buffers", WorkerValues.of(4, 1, 6, 11)))));
        assertThat(phase(parallel, "GC Worker Start").isTimestamp()).isTrue();
        assertThat(phase(parallel, "GC Worker Total").countsTowardParent()).isFalse();
        assertThat(phase(pause.phases(), "Other").durationNanos()).isEqualTo(-100_000);
        assertThat(phase(pause.phases(), "Other", "Ref Proc", "WeakReference").items())
                .containsExactly(WorkItem.of("refs", 12));
        assertThat(pause.heap()).contains(Occupancy.of(50 * M, 61 * M / 2, 1536 * M));
        assertThat(pause.spaces())
                .containsOnly(
                        entry("Eden", Occupancy.of(24 * M, 0, 20 * M)), entry("Survivor", Occupancy.of(M, 9 * M / 2)));
    }

    @Test
    void decimalCommasAndLostIndentationChangeNothing() {
        assertThat(Logs.pause(JDK_8.replace('.', ','))).isEqualTo(Logs.pause(JDK_8));
        assertThat(Logs.pause(JDK_8.replaceAll("(?m)^ +", ""))).isEqualTo(Logs.pause(JDK_8));
    }

    @Test
    void aConcurrentThreadBetweenTheRowsChangesNothingAndComesAfterThePause() {
        RecordedRun run = Logs.run(JDK_8.replace("      [Object", "9.009:       [Object")
                .replace("   [Clear", "[GC concurrent-cleanup-end, 0.0040000 secs]\n[worker: 3]\n   [Clear"));

        assertThat(run.events()).hasSize(2).startsWith(Logs.pause(JDK_8));
    }

    @Test
    void readsEachWorkersValueInTheFormOfJdk6() {
        Pause pause = Logs.pause("""
                9.000: [GC pause (young), 0.00900000 secs]
                   [Parallel Time:   7.5 ms]
                      [Update RS (ms):  0.1  0.4  1.0
                       Avg:   0.5, Min:   0.1, Max:   1.0]
                         [Processed Buffers : 1 2 6
                          Sum: 9, Avg: 3, Min: 1, Max: 6]
                      [Other:   0.4 ms]
                   [Other:   1.0 ms]
                      [Choose CSet:   0.1 ms]
                   [ 50M->30M(96M)]
                 [Times: user=0.03 sys=0.00, real=0.01 secs]
                """);

        Phase update = phase(pause.phases(), "Parallel Time", "Update RS");
        assertThat(update.durationNanos()).isEqualTo(500_000);
        assertThat(update.workers().orElseThrow().slots())
                .containsExactly(OptionalLong.of(100_000), OptionalLong.of(400_000), OptionalLong.of(1_000_000));
        assertThat(update.items().get(0).count()).isEqualTo(9);
        assertThat(phase(pause.phases(), "Parallel Time", "Other").durationNanos())
                .isEqualTo(400_000);
        assertThat(pause.workers()).hasValue(3);
        assertThat(pause.heap()).contains(Occupancy.of(50 * M, 30 * M, 96 * M));
    }

    @Test
    void tellsTimesFromCountsAtTheFinestLevel() {
        Pause pause = Logs.pause("""
                9.000: [GC pause (young), 0.0090000 secs]
                   [Other: 1.0 ms]
                      [Redirty Cards: 0.3 ms]
                         [Parallel Redirty:  0.1  0.2
                          Min: 0.1, Avg: 0.2, Max: 0.2, Diff: 0.1, Sum: 0.4]
                         [Redirtied Cards:  700  50
                          Min: 50, Avg: 375.0, Max: 700, Diff: 650, Sum: 750]
                      [Humongous Register: 0.0 ms]
                         [Humongous Total: 5]
                """);

        Phase redirty = phase(pause.phases(), "Other", "Redirty Cards");
        assertThat(phase(redirty.children(), "Parallel Redirty").durationNanos())
                .isEqualTo(200_000);
        assertThat(redirty.items()).extracting(WorkItem::count).containsExactly(750L);
        assertThat(phase(pause.phases(), "Other", "Humongous Register").items())
                .containsExactly(WorkItem.of("Humongous Total", 5));
    }

    @Test
    void oneWorkerHasNoSummary() {
        Pause pause = Logs.pause("""
                [GC pause (young), 0.0090000 secs]
                   [Parallel Time: 7.5 ms, GC Workers: 1]
                      [Object Copy (ms):  7.0]
                """);

        assertThat(phase(pause.phases(), "Parallel Time", "Object Copy").durationNanos())
                .isEqualTo(7_000_000);
    }

    @Test
    void pastTheLimitOfWorkersOnlyTheSummaryIsKept() {
        int workers = ParserLimits.WORKERS + 1;
        Pause pause = Logs.pause("[GC pause (young), 0.0090000 secs]\n   [Object Copy (ms):" + " 1.0".repeat(workers)
                + "\n    Avg: 1.0, Min: 1.0, Max: 1.0]\n");

        assertThat(pause.phases().get(0).workers())
                .contains(WorkerValues.of(workers, 1_000_000, 1_000_000, workers * 1_000_000L));
    }

    @Test
    void aRowThatIsCutShortIsLeftOutWithAWarning() {
        Parsed parsed = Logs.parse("""
                [GC pause (young), 0.0090000 secs]
                   [Parallel Time: 7.5 ms, GC Workers: 2]
                      [Object Copy (ms):  17.0  1""");

        assertThat(phase(parsed.pauses().get(0).phases(), "Parallel Time").children())
                .isEmpty();
        assertThat(parsed.warnings()).singleElement().asString().contains("cannot be read");
    }

    @Test
    void aQuietInputDeliversThePauseOnlyOnceItsRowsHaveEnded() {
        Parsed parsed = new Parsed();
        LegacyParser parser = new LegacyParser(parsed.output());
        int middle = JDK_8.indexOf("   [Clear");

        Parsed.feed(parser, JDK_8.substring(0, middle).getBytes(UTF_8));
        parser.idle();
        assertThat(parsed.pauses()).isEmpty();

        Parsed.feed(parser, JDK_8.substring(middle, JDK_8.indexOf(" [Times")).getBytes(UTF_8));
        parser.idle();
        assertThat(parsed.pauses())
                .extracting(Pause::phases)
                .containsExactly(Logs.pause(JDK_8).phases());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "      [Scan RS (ms): Min: 0.1, Avg: 0.x, Max: 1.2, Diff: 1.1, Sum: 2.3]",
                "      [Scan RS (ms) Min: 0.1, Avg: 0.6, Max: 1.2, Diff: 1.1, Sum: 2.3]",
                "      [Scan RS (ms): Min: 0.1, Av",
                "      [Scan RS (ms):  0.1  0.2",
                "      [Scan RS (ms): Min: 0.1, Av\n         [Buffers: Min: 1, Avg: 1.0, Max: 1, Diff: 0, Sum: 2]",
                "   [Clear CT: 0..1 ms]",
                "   [Clear CT: 0.1working\n ms]",
                "   [Clear CT: 0.1 m\n      [Its Part: 0.1 ms]",
                "   [Cle"
            })
    void aRowThatCannotBeReadIsAWarning(String row) {
        Parsed parsed =
                Logs.parse("1.000: [GC pause (young), 0.0100000 secs]\n   [Parallel Time: 5.0 ms, GC Workers: 2]\n"
                        + row + "\n   [Other: 1.0 ms]\n");
        assertThat(parsed.warnings()).containsExactly("line 1: a phase of the pause that begins here cannot be read");
        assertThat(parsed.pauses().get(0).phases())
                .containsExactly(Phase.serial("Parallel Time", 5_000_000), Phase.serial("Other", 1_000_000));
    }

    @Test
    void aRowThatCannotBeReadIsAWarningWithoutIndentationToo() {
        Parsed parsed = Logs.parse("""
                [GC pause (young), 0.0100000 secs]
                [Parallel Time: 5.0 ms, GC Workers: 2]
                [Object Copy (ms): Min: 4.0, Avg: 4.x, Max: 4.0, Diff: 0.0, Sum: 8.0]
                """);
        assertThat(parsed.warnings()).containsExactly("line 1: a phase of the pause that begins here cannot be read");
    }

    @Test
    void sizesThatCannotBeReadAreAWarning() {
        Parsed parsed = Logs.parse("""
                [GC pause (young), 0.0100000 secs]
                   [Eden: 12.0M(12.0M)->0.0B(11.0M) Survivors: 0.0B->2048.0K Heap: 12.0M(256.0M)->2.
                """);
        assertThat(parsed.pauses().get(0).heap()).isEmpty();
        assertThat(parsed.warnings()).singleElement().asString().startsWith("line 2: cannot read the sizes");
    }

    @Test
    void aProgramsBracketAmongTheRowsIsNoWarning() {
        Parsed parsed = Logs.parse(JDK_8.replace("   [Other", "    [request took 12 ms]\n   [Job done]\n   [Other"));
        assertThat(parsed.warnings()).isEmpty();
        assertThat(parsed.pauses()).containsExactly(Logs.pause(JDK_8));
    }
}
