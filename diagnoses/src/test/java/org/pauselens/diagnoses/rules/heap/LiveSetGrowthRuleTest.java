package org.pauselens.diagnoses.rules.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.diagnoses.rules.Scenario.full;
import static org.pauselens.diagnoses.rules.Scenario.g1;
import static org.pauselens.diagnoses.rules.Scenario.heap;
import static org.pauselens.diagnoses.rules.Scenario.ms;
import static org.pauselens.diagnoses.rules.Scenario.young;

import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.summary.Finding;
import org.pauselens.diagnoses.rules.Scenario;

class LiveSetGrowthRuleTest {
    private final Rule rule = new LiveSetGrowthRule();

    private static Scenario floors(int count, IntFunction<Integer> megabytes) {
        return Scenario.of("Serial")
                .every(60_000)
                .repeat(count, (s, i) -> s.add(full(0, "Allocation Failure").heap(heap(990, megabytes.apply(i)))));
    }

    @Test
    void projectsWhenTheHeapWillBeFull() {
        Finding finding = floors(11, i -> 100 + 20 * i).fires(rule, WARNING);
        assertThat(finding.message()).contains("Possible leak", "from 120 MB to 300 MB in 540 s", "about 35 min later");
        assertThat(finding.gcIds()).containsExactly(1L, 6L, 10L);
    }

    @Test
    void isCriticalWhenLessTimeIsLeftThanWasWatched() {
        floors(11, i -> 100 + 60 * i).fires(rule, CRITICAL);
    }

    @Test
    void overlooksTheCollapseWhenTheProgramDies() {
        floors(13, i -> i > 10 ? 2 : 100 + 85 * i).fires(rule, CRITICAL);
    }

    @Test
    void followsAVeryLongRunInFewFloors() {
        assertThat(floors(5000, i -> 100 + i / 20)
                        .fires(rule, WARNING)
                        .evidence()
                        .get(0))
                .matches("A line through [3-6]\\d floors rises by 3.00 MB an hour.*");
    }

    @Test
    void isSilentOnSmallErraticBriefOrFinishedGrowth() {
        floors(11, i -> 100 + 10 * i).isClear(rule);
        floors(12, i -> 300 + 20 * i + i % 2 * 200).isClear(rule);
        floors(4, i -> 100 + 200 * i).isClear(rule);
        floors(20, i -> 100 + 40 * Math.min(i, 12)).isClear(rule);
        floors(20, i -> 100 + 40 * i).add(40, young(1)).isClear(rule);
    }

    @Test
    void youngPausesAloneShowNoFloor() {
        g1().repeat(50, (s, i) -> s.add(young(5).heap(heap(900, 100 + 10 * i)))).isClear(rule);
    }

    @Test
    void takesTheLowestPointBetweenMarkingCycles() {
        IntFunction<Scenario> cycles = step -> g1().repeat(
                        10,
                        (s, i) -> s.add(Pause.builder("Remark", ms(1)))
                                .add(young(5).heap(heap(900, 500 + 30 * i)))
                                .add(young(5).kind(Names.Kind.YOUNG_MIXED).heap(heap(900, 100 + step * i))));
        cycles.apply(30).fires(rule, WARNING);
        cycles.apply(0).isClear(rule);
    }

    @Test
    void takesConcurrentCyclesOfTheWholeHeapOnly() {
        Function<Boolean, Scenario> cycles = youngOnly -> Scenario.of("ZGC")
                .repeat(
                        10,
                        (s, i) -> s.add(ConcurrentPhase.builder("Cycle")
                                .isCycle(true)
                                .youngOnly(youngOnly)
                                .heap(heap(900, 100 + 30 * i))));
        cycles.apply(false).fires(rule, WARNING);
        cycles.apply(true).isClear(rule);
    }

    @Test
    void cannotTellWithoutTimestamps() {
        g1().untimed()
                .add(6, full(5, "System.gc()").heap(heap(900, 100)))
                .needs(rule, "-Xlog:gc*:file=gc.log:time,uptime,level,tags");
    }
}
