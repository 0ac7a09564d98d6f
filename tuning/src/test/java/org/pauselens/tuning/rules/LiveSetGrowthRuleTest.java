package org.pauselens.tuning.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pauselens.api.summary.Severity.CRITICAL;
import static org.pauselens.api.summary.Severity.WARNING;
import static org.pauselens.tuning.HeapHistory.heap;
import static org.pauselens.tuning.HeapHistory.pause;

import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.tuning.HeapHistory;

class LiveSetGrowthRuleTest {
    private final Rule rule = new LiveSetGrowthRule();

    private static HeapHistory floors(int count, IntUnaryOperator megabytes) {
        return new HeapHistory("Serial")
                .every(60_000)
                .repeat(count, (run, i) -> run.add(pause("Full", 0, 990, megabytes.applyAsInt(i))));
    }

    @Test
    void projectsWhenTheHeapWillBeFullAndWhatMoreHeapBuys() {
        Finding finding = floors(11, i -> 100 + 20 * i).fires(rule, WARNING);
        assertThat(finding.message()).contains("Possible leak", "from 120 MB to 300 MB in 540 s", "about 35 min later");
        assertThat(finding.evidence()).contains("More heap only buys time: about 50 min for each further 1000 MB.");
        assertThat(finding.gcIds()).containsExactly(1L, 6L, 10L);
        assertThat(finding.actions()).flatMap(Action::add).containsExactly("-XX:+HeapDumpOnOutOfMemoryError");
        assertThat(finding.explains()).contains("heap-size");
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
    void staysWhileAnExhaustedHeapThrashesForHours() {
        floors(11, i -> 100 + 85 * i)
                .every(5)
                .repeat(5000, (run, i) -> run.add(pause("Full", 3000, 990, 985)))
                .fires(rule, CRITICAL);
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
        floors(20, i -> 100 + 40 * i)
                .repeat(40, (run, i) -> run.young(900, 870))
                .isClear(rule);
    }

    @Test
    void takesTheRecoveryFromADipForNoRise() {
        int[] megabytes = {30, 70, 70, 60, 100, 150, 190, 200, 250, 260, 260, 215, 260, 265};
        floors(megabytes.length, i -> megabytes[i]).isClear(rule);
    }

    @Test
    void takesARiseThatDiesAwayForACacheThatFills() {
        floors(30, i -> (int) (600 - 400 * Math.exp(-i / 10.0))).isClear(rule);
        floors(30, i -> 100 + 15 * i + 30 * Math.min(i, 10)).fires(rule, CRITICAL);
    }

    @Test
    void youngPausesAloneShowNoFloor() {
        new HeapHistory("G1")
                .repeat(50, (run, i) -> run.young(900, 100 + 10 * i))
                .isClear(rule);
    }

    @Test
    void followsWhatMarkingCyclesLeave() {
        new HeapHistory("G1")
                .repeat(10, (run, i) -> run.marking(500 + 30 * i, 400))
                .fires(rule, WARNING);
        new HeapHistory("G1")
                .repeat(10, (run, i) -> run.marking(500 + 30 * i, 400 + 30 * i))
                .isClear(rule);
    }

    @Test
    void takesConcurrentCyclesOfTheWholeHeapOnly() {
        Function<Boolean, HeapHistory> cycles = youngOnly -> new HeapHistory("ZGC")
                .repeat(
                        10,
                        (run, i) -> run.add(ConcurrentPhase.builder("Cycle")
                                .isCycle(true)
                                .youngOnly(youngOnly)
                                .heap(heap(900, 100 + 30 * i))));
        cycles.apply(false).fires(rule, WARNING);
        cycles.apply(true).isClear(rule);
    }

    @Test
    void cannotTellWithoutTimestamps() {
        Verdict verdict = new HeapHistory("G1")
                .untimed()
                .repeat(6, (run, i) -> run.full(900, 100))
                .verdict(rule);
        assertThat(verdict.missing().orElseThrow().option()).contains("time,uptime");
    }
}
