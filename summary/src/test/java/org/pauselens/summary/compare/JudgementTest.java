package org.pauselens.summary.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.pauselens.api.summary.DiffVerdict.BETTER;
import static org.pauselens.api.summary.DiffVerdict.INDISTINGUISHABLE;
import static org.pauselens.api.summary.DiffVerdict.MIXED;
import static org.pauselens.api.summary.DiffVerdict.UNKNOWN;
import static org.pauselens.api.summary.DiffVerdict.WORSE;
import static org.pauselens.summary.Fixtures.MS;
import static org.pauselens.summary.Fixtures.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.Fixtures;
import org.pauselens.summary.Omissions;
import org.pauselens.summary.ReportView;
import org.pauselens.summary.Summary;

class JudgementTest {
    private static final Verdict FOUND =
            Verdict.found(Finding.builder("slow", Severity.WARNING, "Slow.").build());

    private int launches;

    /** A run that allocates 10 GB, in pauses of copying and of reference processing. No two are of one JVM. */
    private Summary run(String name, int pauses, double copyMs, double referencesMs, double cpuMs) {
        long copyNanos = Math.round(copyMs * MS) + ++launches;
        long referencesNanos = Math.round(referencesMs * MS);
        long edenBytes = (10L << 30) / pauses;
        List<Pause> events = IntStream.range(0, pauses)
                .mapToObj(i -> Fixtures.young(i * 400L / pauses, copyNanos + referencesNanos)
                        .id(i)
                        .cause("Allocation Failure")
                        .heap(Occupancy.of(edenBytes, 0, edenBytes))
                        .cpu(CpuTimes.of(Math.round(cpuMs * MS), 0, copyNanos + referencesNanos))
                        .phases(List.of(Phase.serial("Copy", copyNanos), Phase.serial("References", referencesNanos)))
                        .build())
                .toList();
        return Fixtures.summarise(Run.builder(name).collector("G1").build(), "loglinear", events);
    }

    /** A run whose pauses keep eight cores busy. */
    private Summary run(int pauses, double pauseMs) {
        return run("gc.log", pauses, pauseMs, 0, 8 * pauseMs);
    }

    private Report repeats(String folder, double... pauseMs) {
        return report(DoubleStream.of(pauseMs)
                .mapToObj(ms -> run(folder + "/" + ms + ".log", 100, ms, 0, 8 * ms))
                .toArray(RunSummary[]::new));
    }

    private static Diff diff(Summary base, Summary candidate) throws IOException {
        return Comparison.of(report(base), report(candidate));
    }

    private static Summary judged(Summary run, long goalMs, Verdict verdict) {
        return run.diagnosed(Map.of("slow", verdict), OptionalLong.of(goalMs * MS), Map.of("slow.n", "1"), List.of());
    }

    @Test
    void thirtyPercentMoreInOneRunIsNoiseThatFiveRepeatsWouldSettle() throws IOException {
        Diff diff = diff(run(100, 20), run(100, 26));
        assertThat(diff.verdict()).isEqualTo(INDISTINGUISHABLE);
        assertThat(diff.runsToSettle()).hasValue(5);
    }

    /** A ZGC run of about 20 s with the given stalls. */
    private Summary stalling(int stalls, long stallMs) {
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Timestamp start = Timestamp.ofUptime(i * 100 * MS);
            events.add(Pause.builder("Mark Start", 10_000 + ++launches)
                    .id(i)
                    .start(start)
                    .build());
            if (i < stalls) {
                events.add(AllocationStall.builder(stallMs * MS).start(start).build());
            }
        }
        return Fixtures.summarise(Run.builder("z.log").collector("ZGC").build(), "loglinear", events);
    }

    @Test
    void aFewStallsVaryMoreThanManyDo() throws IOException {
        assertThat(diff(stalling(0, 0), stalling(8, 90)).verdict()).isEqualTo(INDISTINGUISHABLE);
        assertThat(diff(stalling(0, 0), stalling(80, 9)).verdict()).isEqualTo(WORSE);
        assertThat(diff(stalling(5, 200), stalling(15, 200)).verdict()).isEqualTo(INDISTINGUISHABLE);
        assertThat(diff(stalling(50, 20), stalling(150, 20)).verdict()).isEqualTo(WORSE);
    }

    @Test
    void theSpreadOfRepeatsDecides() throws IOException {
        Diff tight = Comparison.of(repeats("old", 20, 20.4, 19.7), repeats("new", 25, 25.5, 24.6));
        assertThat(tight.verdict()).isEqualTo(WORSE);
        assertThat(List.of(tight.baseName(), tight.candidateName())).containsExactly("old/ (3 runs)", "new/ (3 runs)");
        Diff wide = Comparison.of(repeats("old", 14, 20, 28), repeats("new", 21, 30, 42));
        assertThat(wide.verdict()).isEqualTo(INDISTINGUISHABLE);
        assertThat(wide.runsToSettle().orElseThrow()).isGreaterThan(3);
    }

    @Test
    void repeatsThatAgreeNeedNoMoreRuns() throws IOException {
        Diff diff = Comparison.of(repeats("old", 20, 20.1, 19.9), repeats("new", 21, 21.1, 20.9));
        assertThat(diff.verdict()).isEqualTo(INDISTINGUISHABLE);
        assertThat(diff.runsToSettle()).isEmpty();
    }

    @Test
    void aWideSpreadHidesNoChangeThatEveryRunShows() throws IOException {
        assertThat(Comparison.of(repeats("old", 1, 1.1, 0.9), repeats("new", 3, 20, 150))
                        .verdict())
                .isEqualTo(WORSE);
    }

    @Test
    void studentsQuantilesAreThoseOfTheTables() {
        assertThat(MeasuredChange.student(4)).isCloseTo(3.495, withinPercentage(1));
        assertThat(MeasuredChange.student(8)).isCloseTo(2.752, withinPercentage(1));
    }

    @Test
    void onABusierMachineCountsAndCpuJudge() throws IOException {
        Diff same = diff(run(100, 20), run("busy.log", 100, 50, 0, 160));
        assertThat(same.verdict()).isEqualTo(INDISTINGUISHABLE);
        assertThat(same.reasons().get(0)).startsWith("The new side seems to have run on a busier machine");
        assertThat(diff(run("busy.log", 100, 50, 0, 160), run(200, 20)).verdict())
                .isEqualTo(WORSE);
    }

    @Test
    void aSerialPhaseThatGrewIsNotTakenForLoad() throws IOException {
        Diff diff = diff(run("a.log", 100, 20, 1, 161), run("b.log", 100, 20, 21, 181));
        assertThat(diff.verdict()).isEqualTo(WORSE);
        assertThat(diff.reasons()).anyMatch(reason -> reason.contains("longer pauses, above all in References"));
    }

    @Test
    void fewerLongerPausesAtALowerCostAreBetterUnlessTheyBreakTheGoal() throws IOException {
        Diff trade = diff(run(400, 20), run(50, 60));
        assertThat(trade.verdict()).isEqualTo(BETTER);
        assertThat(trade.reasons()).anyMatch(reason -> reason.contains("fewer but longer"));
        assertThat(diff(judged(run(400, 20), 30, Verdict.clear()), judged(run(50, 60), 30, FOUND))
                        .verdict())
                .isEqualTo(MIXED);
        assertThat(diff(judged(run(400, 20), 25, Verdict.clear()), judged(run(100, 30), 25, FOUND))
                        .verdict())
                .isEqualTo(MIXED);
    }

    @Test
    void anIncompleteSideIsJudgedOnlyWhenThatIsAllowed() throws IOException {
        Report cut = new ReportView(List.of(run(100, 5)), List.of(), List.of(), Omissions.because("b.log: is damaged"));
        Diff diff = Comparison.of(report(run(100, 20)), cut);
        assertThat(diff.verdict()).isEqualTo(UNKNOWN);
        assertThat(diff.allowingIncomplete().verdict()).isEqualTo(BETTER);
    }

    @Test
    void aFindingIsNewOnlyIfTheBaseWasJudgedAlike() throws IOException {
        Summary found = judged(run(100, 20), 10, FOUND);
        Verdict blind = Verdict.cannotTell(MissingDetail.of("phases", "-Xlog:gc*"));
        assertThat(diff(judged(run(100, 20), 10, Verdict.clear()), found)
                        .findings()
                        .get(0)
                        .notComparable())
                .isEmpty();
        assertThat(diff(judged(run(100, 20), 99, Verdict.clear()), found)
                        .findings()
                        .get(0)
                        .notComparable())
                .hasValue("the goals differ");
        assertThat(diff(judged(run(100, 20), 10, blind), found)
                        .findings()
                        .get(0)
                        .notComparable())
                .hasValue("the base could not be judged");
    }
}
