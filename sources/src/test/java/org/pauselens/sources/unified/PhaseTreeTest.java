package org.pauselens.sources.unified;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.Parsed;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.testsupport.RecordedRun;

class PhaseTreeTest {
    private static final String CLOSE = "Pause Remark 9M->9M(64M) 9.000ms";

    private static List<Phase> phases(String messages) {
        return Logs.pause((messages + CLOSE).replaceAll("(?m)^", "GC(1) ")).phases();
    }

    @Test
    void rowsNestByIndentation() {
        List<Phase> phases = phases("""
                  Evacuate: 4.0ms
                      GC Worker Start (ms):   Min: 100.0, Avg: 100.5, Max: 101.0, Diff:  1.0, Workers: 2
                    AOT Roots (ms):           skipped
                    Object Copy (ms):         Min:  1,0, Avg:  2,0, Max:  3,0, Diff:  2,0, Sum:  4,0, Workers: 2
                                               1,0 -  3,0
                      Copied Bytes            Min: 10, Avg: 15,0, Max: 20, Diff: 10, Sum: 30, Workers: 2
                                                10 -  20
                    GC Worker Total (ms):     Min:  4.0, Avg:  4.0, Max:  4.0, Diff:  0.0, Sum:  8.0, Workers: 2
                      GC Worker End (ms):     Min: 104.0, Avg: 104.5, Max: 105.0, Diff:  1.0, Workers: 2
                  Post: 1.0ms
                    Serial Rebuild : 0.25 ms
                      Regions: 12
                    VM Weak                   Min:  0.5, Avg:  0.5, Max:  0.5, Diff:  0.0, Sum:  0.5, Workers: 1
                      Total                   Min: 3, Avg:  3.0, Max: 3, Diff: 0, Sum: 3, Workers: 1
                    Total (ms):               Min:  0.7, Avg:  0.7, Max:  0.7, Diff:  0.0, Sum:  0.7, Workers: 1
                  Other: -0.1ms
                """);
        assertThat(Logs.paths(phases))
                .containsExactly(
                        "Evacuate",
                        "Evacuate/GC Worker Start",
                        "Evacuate/Object Copy",
                        "Evacuate/GC Worker Total",
                        "Evacuate/GC Worker End",
                        "Post",
                        "Post/Serial Rebuild",
                        "Post/VM Weak",
                        "Other");
        assertThat(phases.get(0).children())
                .filteredOn(Phase::countsTowardParent)
                .extracting(Phase::name)
                .containsExactly("Object Copy");
        assertThat(Logs.phase(phases, "Object Copy"))
                .isEqualTo(Phase.parallel("Object Copy", firstAndThird(1_000_000, 3_000_000))
                        .withItems(List.of(WorkItem.of("Copied Bytes", firstAndThird(10, 20)))));
        assertThat(Logs.phase(phases, "Serial Rebuild").items()).containsExactly(WorkItem.of("Regions", 12));
        assertThat(Logs.phase(phases, "VM Weak").items())
                .extracting(WorkItem::count)
                .containsExactly(3L);
        assertThat(Logs.phase(phases, "Other").durationNanos()).isEqualTo(-100_000);
    }

    private static WorkerValues firstAndThird(long first, long third) {
        return WorkerValues.of(List.of(OptionalLong.of(first), OptionalLong.empty(), OptionalLong.of(third)));
    }

    @Test
    void aClosingLineEnclosesAllSinceItsStart() {
        assertThat(Logs.paths(phases("""
                        Before 1.000ms
                        New Outer
                        New Inner
                        New Inner 1.000ms
                        Copy task (0) 1.000ms
                        Copy task (1) 2.000ms
                        New Outer 4.000ms
                        """)))
                .containsExactly("Before", "New Outer", "New Outer/New Inner", "New Outer/Copy task");
    }

    @Test
    void withoutStartsKnownPhasesStillNest() {
        List<Phase> phases = phases("""
                Pre Compact 0.100ms
                Reference Processing: 0.1ms
                  Notify PhantomReferences: 0.1ms
                  SoftReference:
                    Discovered: 4
                  WeakReference Discovered: 5, Dropped: 2
                Reference Processing 0.200ms
                  VM Weak     Min:  0.5, Avg:  0.5, Max:  0.5, Diff:  0.0, Sum:  0.5, Workers: 1
                Weak Processing 0.600ms
                ClassLoaderData 0.100ms
                Class Unloading 0.300ms
                Marking Phase 5.000ms
                Summary Phase 0.100ms
                Target pause time: 200.00ms
                """);
        assertThat(Logs.paths(phases))
                .containsExactly(
                        "Marking Phase",
                        "Marking Phase/Reference Processing",
                        "Marking Phase/Reference Processing/Notify PhantomReferences",
                        "Marking Phase/Weak Processing",
                        "Marking Phase/Weak Processing/VM Weak",
                        "Marking Phase/Class Unloading",
                        "Marking Phase/Class Unloading/ClassLoaderData",
                        "Summary Phase");
        assertThat(Logs.phase(phases, "Reference Processing").items())
                .hasToString("[SoftReference Discovered=4, WeakReference Discovered=5, WeakReference Dropped=2]");
    }

    @Property(tries = 200, seed = "2")
    void aPauseDoesNotDependOnTheOneBefore(@ForAll("rows") List<String> first, @ForAll("rows") List<String> second) {
        String log = String.join("", second).replaceAll("(?m)^", "GC(2) ") + "GC(2) " + CLOSE;
        String earlier = String.join("", first).replaceAll("(?m)^", "GC(1) ") + "GC(1) " + CLOSE + "\n";
        assertThat(Logs.parse(earlier + log).pauses().get(1)).isEqualTo(Logs.pause(log));
    }

    @Provide
    Arbitrary<List<String>> rows() {
        return Arbitraries.of(
                        "  Copy: 1.0ms\n",
                        "  Copy: 1.05ms\n",
                        "  Copy: 17\n",
                        "  Copy More: 1.0ms\n",
                        "    Copy: 1.0ms\n",
                        "    Copy skipped\n",
                        "    Copy Min: 1.0, Avg: 1.0, Max: 1.0, Diff: 0.0, Sum: 1.0, Workers: 1\n",
                        "    Copy Min: 1, Avg: 1.0, Max: 1, Diff: 0, Sum: 12, Workers: 12\n",
                        "    Copy More Min: 1, Avg: 1.0, Max: 1, Diff: 0, Sum: 1, Workers: 1\n",
                        "                              1.0\n")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Test
    void anEndlessPauseIsBounded() {
        Parsed parsed =
                Logs.parse("GC(1)   Again: 0.1ms\n".repeat(ParserLimits.PHASES_PER_PAUSE + 5) + "GC(1) " + CLOSE);
        assertThat(parsed.pauses().get(0).phases()).hasSize(ParserLimits.PHASES_PER_PAUSE);
        assertThat(parsed.warnings()).singleElement().asString().contains("more phases than can be kept");
    }

    @Test
    void shenandoahsPhasesComeFromItsTable() {
        RecordedRun run = Logs.parse("""
                [1.000s] GC(2) Pause Init Mark 0.050ms
                [1.010s] GC(2) Pause Final Mark (unload classes) 0.400ms
                [1.020s] GC(2) Concurrent cleanup 40M->10M(64M) 0.030ms
                [1.020s] All times are wall-clock times, except ...
                [1.020s] Pause Final Mark (G)        500 us
                [1.020s] Pause Final Mark (N)        410 us
                [1.020s]   Finish Mark               300 us, parallelism: 1.50x
                [1.020s]     FM: <total>             450 us
                [1.020s]     FM: Parallel Mark       450 us, workers (us): 200, ---, 250,
                [1.020s] Concurrent Cleanup           35 us
                [1.020s]   Other Work                 30 us
                """).run();
        assertThat(run.pauses().get(0).phases()).isEmpty();
        assertThat(run.pauses().get(1).phases())
                .containsExactly(Phase.serial("Finish Mark", 300_000)
                        .withChildren(List.of(Phase.parallel("FM: Parallel Mark", firstAndThird(200_000, 250_000)))));
        assertThat(run.events(ConcurrentPhase.class))
                .extracting(Object::toString)
                .containsExactly("Concurrent cleanup 0.03ms", "Concurrent Cycle 20.05ms");
    }
}
