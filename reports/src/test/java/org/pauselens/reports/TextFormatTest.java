package org.pauselens.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.Summary;
import org.pauselens.summary.merge.Merger;

class TextFormatTest {
    @ParameterizedTest
    @ValueSource(ints = {60, 80, 200})
    void fitsTheScreenAndKeepsEveryFigureOfTheSlowestPause(int columns) throws IOException {
        Report report =
                Fixtures.report(Fixtures.diagnosed(Fixtures.withOneSlowPause("a.log"), Fixtures.warning("weak")));

        String text = Fixtures.write("text", report, Options.of(ReportFormat.WIDTH, String.valueOf(columns)));

        assertThat(text.lines())
                .as("only what is to be pasted stays whole")
                .allMatch(line -> line.length() <= columns || line.startsWith("  Log with -Xlog:"));
        assertThat(text.substring(text.indexOf("Slowest pauses"))).contains("31.010 ms", "50.000 s", "27.0 ms");
    }

    private static final long MS = Fixtures.MS;

    private final Summary run = Fixtures.diagnosed(Fixtures.withOneSlowPause("a.log"), Fixtures.warning("weak"));

    /** The text with each run of spaces made one, so that a test need not count columns. */
    private static String words(RunSummary... runs) throws IOException {
        return Fixtures.write("text", Fixtures.report(runs)).replaceAll(" +", " ");
    }

    @Test
    void givesTheAnswersBeforeTheFigures() throws IOException {
        assertThat(words(run))
                .containsSubsequence(
                        "Needs attention: weak",
                        "100 pauses took 527 ms, 0.5% of 99.0 s",
                        "the slowest pause took 31.0 ms, 26.0 ms more than a typical one (5.01 ms)",
                        "StringTable Weak 1.00 ms 27.0 ms +26.0 ms",
                        "Try: Raise -XX:StringTableSize=1000003.",
                        "All pauses 100 527 ms",
                        "Object Copy 400 ms 75.9% 4.00 ms 4.00 ms 1.5x",
                        "StringTable Weak 126 ms 1.00 ms 90,000 100,000 90.0%",
                        "31.010 ms 50 50.000 s StringTable Weak, 27.0 ms");
    }

    @Test
    void foldsNegligiblePhasesUnlessAsked() throws IOException {
        assertThat(words(run)).doesNotContain("Tiny").contains("1 smaller phase folded");
        assertThat(Fixtures.write("text", Fixtures.report(run), Fixtures.UNFOLDED))
                .contains("Tiny")
                .doesNotContain("folded");
    }

    @Test
    void tellsPausesWithoutPhasesFromUnexplainedTime() throws IOException {
        Stream<Pause> pauses = Stream.of(
                Fixtures.pause(0, MS).durationNanos(10 * MS).build(),
                Pause.builder("Cleanup", 10 * MS).build());
        assertThat(words(Fixtures.summary(Fixtures.g1("a.log").build(), pauses)))
                .contains("1.5x Young", "(waiting or unexplained) 4.99 ms", "(pauses without phases) 10.0 ms 50.0%");
    }

    @Test
    void saysWhenAWholeKindIsSlow() throws IOException {
        Stream<Pause> pauses = LongStream.of(1, 1, 1, 1, 1, 80, 80, 90)
                .mapToObj(
                        ms -> Pause.builder(ms == 1 ? "Young" : "Full", ms * MS).build());
        assertThat(words(Fixtures.summary(Run.builder("a.log").build(), pauses)).replace("\n", ""))
                .contains("Full: the slowest", "The kind itself is slow: the run's median pause is 1.00 ms.");
        assertThat(words(run)).doesNotContain("kind itself");
    }

    @Test
    void numbersRunsOfOneNameAndGivesTheirWholePathBelowIt() throws IOException {
        assertThat(words(Fixtures.steady("logs/a.log", 2, MS), Fixtures.steady("logs/a.log", 3, MS)))
                .containsSubsequence(" a.log (run 1) 2", " a.log (run 2) 3", "a.log (run 2)\nlogs/a.log, G1");
    }

    @Test
    void colourChangesNothingButColour() throws IOException {
        String coloured = Fixtures.write("text", Fixtures.report(run), Options.of(ReportFormat.COLOUR, "true"));
        assertThat(coloured).contains("\033[33m");
        assertThat(coloured.replaceAll("\033\\[\\d+m", "")).isEqualTo(Fixtures.write("text", Fixtures.report(run)));
    }

    @Test
    void keepsToItsWidthWithLongNames() throws IOException {
        Pause pause = Pause.builder("Young", MS)
                .phases(List.of(Phase.serial("Long name ".repeat(30), MS)))
                .build();
        Report report = Fixtures.report(Fixtures.summary(Run.builder("a.log").build(), Stream.of(pause)));
        assertThat(Fixtures.write("text", report).lines())
                .allMatch(line -> line.length() <= 100 && !line.endsWith(" "));
    }

    @Test
    void namesEachMissingOptionOnceEvenForSeveralRuns() throws IOException {
        assertThat(words(run)).containsOnlyOnce("-Xlog:gc*,gc+phases=debug,gc+age=trace,safepoint:file=gc.log");
        assertThat(words(run, Fixtures.steady("b.log", 5, MS)))
                .containsOnlyOnce("-Xlog:gc*,gc+phases=debug,gc+age=trace,safepoint:file=gc.log");
    }

    @Test
    void callsARunHealthyOnlyIfRulesSawItsPauses() throws IOException {
        Run unlogged = Fixtures.g1("z.log").pausesLogged(false).build();
        assertThat(words(Fixtures.steady("a.log", 5, MS))).contains("No problems found");
        assertThat(words(Fixtures.withOneSlowPause("a.log"))).contains("no rules were run");
        assertThat(words(Fixtures.diagnosed(Fixtures.summary(unlogged, Stream.of()))))
                .contains("does not log pauses")
                .doesNotContain("No problems", "0 pauses");
    }

    @Test
    void ranksTheOutliersOfAFleet() throws IOException {
        Summary slow = Fixtures.diagnosed(Fixtures.steady("slow.log", 10, 46 * MS), Fixtures.warning("weak"));
        Report fleet = Merger.merge(List.of(
                Fixtures.report(Fixtures.steady("a.log", 10, MS), Fixtures.steady("b.log", 10, MS + 1_000), slow)));
        assertThat(Fixtures.write("text", fleet))
                .containsSubsequence(
                        "1 of 3 runs needs attention: weak", "1 run has a p99 of twice", "slow.log", "10.0x", "a.log");
    }

    private static Finding finding(String rule, Severity severity, long atStakeMs) {
        return Finding.builder(rule, severity, "It costs " + atStakeMs + " ms.")
                .atStakeNanos(atStakeMs * MS)
                .build();
    }

    @Test
    void aRulesCardShowsTheRunWithMostAtStakeAndListsTheOthers() throws IOException {
        Report fleet = Merger.merge(List.of(Fixtures.report(
                Fixtures.diagnosed(Fixtures.steady("a.log", 10, 9 * MS), finding("weak", Severity.WARNING, 5)),
                Fixtures.diagnosed(Fixtures.steady("b.log", 10, MS), finding("weak", Severity.WARNING, 700)),
                Fixtures.diagnosed(Fixtures.steady("c.log", 10, 2 * MS), finding("weak", Severity.WARNING, 60)))));
        assertThat(Fixtures.write("text", fleet))
                .containsSubsequence("in 3 runs, most of all in b.log", "It costs 700 ms.", "Also in c.log, a.log.");
    }

    @Test
    void noRunWithACriticalSymptomIsCutFromALongTable() throws IOException {
        Report runs = Fixtures.report(IntStream.range(0, 60)
                .mapToObj(i -> Fixtures.diagnosed(
                        Fixtures.steady("run" + i + ".log", 10, (100 - i) * MS),
                        finding("cause", Severity.WARNING, 9).toBuilder()
                                .explains(Set.of("dying"))
                                .build(),
                        finding("dying", i < 30 ? Severity.NOTE : Severity.CRITICAL, 1)))
                .toArray(RunSummary[]::new));
        for (Report report : List.of(runs, Merger.merge(List.of(runs)))) {
            assertThat(Fixtures.write("text", report)
                            .lines()
                            .filter(line -> line.matches(" *run[345]\\d\\.log .*cause")))
                    .hasSize(30);
        }
    }

    @Test
    void aDiffSaysWhichWayAndWhichPhase() throws IOException {
        Summary fast = Fixtures.steady("fast.log", 200, MS);
        Summary slow = Fixtures.steady("slow.log", 400, 6 * MS);
        assertThat(Fixtures.diff("text", fast, slow).replaceAll(" +", " "))
                .contains("The new run is worse", "StringTable Weak 1.00 ms 6.00 ms +5.00 ms");
        assertThat(Fixtures.diff("text", slow, fast)).contains("The new run is better");
        assertThat(Fixtures.diff("text", fast, fast)).contains("The runs are indistinguishable");
    }

    @Test
    void aMicrosecondMoreIsNoRegression() throws IOException {
        List<Summary> sides = Stream.of(8_000, 16_000)
                .map(nanos -> Fixtures.summary(
                        Run.builder("z").build(),
                        IntStream.range(0, 200)
                                .mapToObj(second -> Pause.builder("Mark End", nanos)
                                        .start(Timestamp.ofUptime(second * 1_000 * MS))
                                        .build())))
                .toList();
        assertThat(Fixtures.diff("text", sides.get(0), sides.get(1))).contains("indistinguishable", "+100%");
    }

    @Test
    void aDiffPointsOutOneMuchLongerPause() throws IOException {
        assertThat(Fixtures.diff("text", Fixtures.steady("a", 100, MS), Fixtures.withOneSlowPause("b"))
                        .replaceAll("\\s+", " "))
                .contains("indistinguishable", "The longest stop took 31.0 ms, against 5.01 ms");
    }

    @Test
    void aDiffOfFewPausesGivesNoVerdict() throws IOException {
        assertThat(Fixtures.diff("text", Fixtures.steady("a", 3, MS), Fixtures.steady("b", 3, 9 * MS)))
                .contains("The verdict is unknown", "too few pauses to tell a change")
                .doesNotContain("worse");
    }

    private static String prose(RunSummary run) throws IOException {
        return Fixtures.write("text", Fixtures.report(run)).replaceAll("\\s+", " ");
    }

    @Test
    void aMergedShareNamesTheTimeThatItIsOf() throws IOException {
        Run unlogged = Run.builder("z.log")
                .pausesLogged(false)
                .first(Timestamp.ofUptime(0))
                .last(Timestamp.ofUptime(100_000 * MS))
                .build();
        Report runs = Fixtures.report(Fixtures.steady("a.log", 11, MS), Fixtures.summary(unlogged, Stream.of()));
        assertThat(prose(Merger.merge(List.of(runs)).runs().get(0)))
                .contains("55.1 ms, 0.6% of 10.0 s in the 1 run with timed pauses");
    }

    @Test
    void allocationNamesTheTimeThatItWasMeasuredOver() throws IOException {
        assertThat(prose(Fixtures.steady("a.log", 3, MS))).contains("56.0 MB/s, 112 MB in the 2.00 s from the first");
    }

    @Test
    void pointsOutPhasesThatExceedTheirPause() throws IOException {
        Pause pause = Fixtures.pause(0, MS).durationNanos(2 * MS).build();
        assertThat(prose(Fixtures.summary(Fixtures.g1("a.log").build(), Stream.of(pause))))
                .contains("add up to more than the pause");
        assertThat(prose(Fixtures.steady("a.log", 3, MS))).doesNotContain("add up to more");
    }

    @Test
    void aCensusOfAgesIsNotShownAsCopying() throws IOException {
        Pause pause = Fixtures.pause(0, MS)
                .ages(Ages.builder().bytesByAge(List.of(0L, 2_048L)).build())
                .build();
        Summary census =
                Fixtures.summary(Run.builder("a.log").collector("Shenandoah").build(), Stream.of(pause));
        assertThat(prose(census)).contains("Sizes are of live objects").doesNotContain("Copied");
        assertThat(Fixtures.write("json", Fixtures.report(census))).contains("\"copiedBytes\": null");
        assertThat(prose(Fixtures.summary(Fixtures.g1("a.log").build(), Stream.of(pause))))
                .contains("Copied 2.00 KB");
    }
}
