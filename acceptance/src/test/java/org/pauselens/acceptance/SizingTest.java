package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.Estimate;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testkit.SampleRun;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** The live set, forecasts and the prescription, on real logs. */
class SizingTest {
    private static final long MB = 1 << 20;
    /** The same work under Serial, with 62 MB live. */
    private static final Path SMALL = Samples.own("sizing/cache-86m.log.gz");

    private static final Path ROOMY = Samples.own("sizing/cache-186m.log.gz");

    @AutoClose
    private final PauseLens lens = PauseLens.create();

    private RunSummary read(Path log) throws IOException {
        return lens.read(log).runs().get(0);
    }

    private static Stream<String> warnings(RunSummary run) {
        return run.findings().stream()
                .filter(finding -> finding.severity() != Severity.NOTE)
                .map(Finding::rule);
    }

    @Test
    void aSmallHeapIsTheFirstFindingAndGetsASize() throws IOException {
        RunSummary run = read(SMALL);
        assertThat(run.liveSet().orElseThrow().bytes()).isCloseTo(62 * MB, withinPercentage(8));
        assertThat(run.findings().get(0).rule()).isEqualTo("heap-size");
        assertThat(run.prescription().orElseThrow().change().add()).contains("-Xms168m", "-Xmx168m");
    }

    @Test
    void aForecastHoldsWhatTheOtherHeapReallyCost() throws IOException {
        Forecast forecast = lens.analysis()
                .input(SMALL)
                .whatIfHeap(186 * MB)
                .run()
                .runs()
                .get(0)
                .whatIfs()
                .get(0);
        Estimate nanos = forecast.totalPauseNanos().orElseThrow();
        Distribution real = read(ROOMY).pauses().orElseThrow();
        assertThat(real.sum()).isBetween(nanos.low(), nanos.high());
        assertThat(forecast.collections().orElseThrow().expected()).isCloseTo(real.count(), withinPercentage(15));
    }

    @Test
    void whatIfsComeInOrderBeforeThePrescriptionsForecast() throws Exception {
        Command command =
                Product.run("report", "--what-if", "heap=1g", "--what-if=heap=32m", "--format", "json", SMALL);
        String forecasts = command.out().replaceAll("\\s", "").replaceFirst(".*\"forecasts\":", "");
        assertThat(forecasts)
                .containsSubsequence(
                        "\"heapBytes\":1073741824,\"collections\":{",
                        "\"heapBytes\":33554432,\"collections\":null",
                        "\"heapBytes\":176160768,\"collections\":{");
        assertThat(Product.run("report", "--what-if", "young=1g", SMALL).err()).contains("is not heap=SIZE");
    }

    @Test
    void theMemoryLimitLowersTheHeapOrMustRise() throws Exception {
        assertThat(Product.run("report", "--memory-limit", "200m", SMALL).out())
                .contains("-Xmx120m", "largest heap that fits");
        assertThat(Product.run("report", "--memory-limit", "128m", SMALL).out()).contains("The memory limit must rise");
    }

    @Test
    void aSavedSummaryKeepsItAllButCannotAnswerNewQuestions(@TempDir Path folder) throws IOException {
        Report report = lens.analysis().input(SMALL).whatIfHeap(200 * MB).run();
        Path saved = folder.resolve("saved");
        try (OutputStream out = Files.newOutputStream(saved)) {
            lens.save(report, out);
        }
        assertThat(read(saved))
                .extracting(RunSummary::liveSet, RunSummary::prescription, RunSummary::whatIfs)
                .containsExactly(
                        report.runs().get(0).liveSet(),
                        report.runs().get(0).prescription(),
                        report.runs().get(0).whatIfs());
        Forecast asked = lens.analysis()
                .input(saved)
                .whatIfHeap(300 * MB)
                .run()
                .runs()
                .get(0)
                .whatIfs()
                .get(0);
        assertThat(asked.heapBytes()).hasValue(300 * MB);
        assertThat(asked.collections()).isEmpty();
        assertThat(asked.remark()).isNotBlank();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown", "html", "json"})
    void everyFormatKeepsFlagsWholeAndInputAsText(String format) throws IOException {
        String longFlag = "-XX:HeapDumpPath=/var/" + "a_very-long*folder/".repeat(8);
        Rule rule = new Rule() {
            @Override
            public String name() {
                return "awkward";
            }

            @Override
            public Check start(RuleContext context) {
                return summary -> Verdict.found(Finding.builder(name(), Severity.CRITICAL, SampleRun.AWKWARD_TEXT)
                        .explains(Set.of("heap-size"))
                        .actions(
                                List.of(Action.of("Do it.").adding(longFlag).removing(List.of("-Dx=`<script>\033[2J"))))
                        .build());
            }
        };
        lens.plugins().register(rule);
        Report report = lens.read(SMALL);
        assertThat(report.runs().get(0).prescription().orElseThrow().change().add())
                .contains(longFlag);
        String document = lens.format(report, format);
        assertThat(document).contains(longFlag).doesNotContain("\033");
        if (format.equals("html")) {
            assertThat(document).doesNotContain("<script>'", "`<script>");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"38s", "40s", "1h"})
    void aLeakDoesNotVanishAsTheHeapFills(String end) throws IOException {
        Path log = Samples.shared("samples/faults/leak-until-full.log.gz");
        RunSummary run = lens.analysis()
                .input(log)
                .to(end)
                .whatIfHeap(400 * MB)
                .run()
                .runs()
                .get(0);
        assertThat(run.findings().get(0).rule()).isEqualTo("live-set-growth");
        Prescription prescription = run.prescription().orElseThrow();
        assertThat(prescription.change().add())
                .contains("-XX:+HeapDumpOnOutOfMemoryError")
                .noneMatch(flag -> flag.startsWith("-Xmx"));
        assertThat(prescription.remarks())
                .anyMatch(remark -> remark.matches("More heap only buys time: about \\d\\d\\.\\d s .*"));
        assertThat(run.whatIfs().get(0).collections()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "production/gc_ccpcc01_late.log.gz",
                "production/bob.log.gz",
                "production/gc.log.46.current.gz",
                "production/tidied_gc_www1_2013_10_19.log.gz",
                "production/gc.RIPPLE_SILO2_A.log.gz",
                "gctoolkit-testdata/gc1gc_details_adaptivesizing_rset.log.gz"
            })
    void theProductionLogsHaveNeitherALeakNorASmallHeap(String log) throws IOException {
        RunSummary run = read(Samples.shared("samples/public/" + log));
        assertThat(run.liveSet()).isPresent();
        assertThat(run.findings()).noneMatch(finding -> finding.message().matches(".*(leak|too small: ).*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"g1", "shenandoah", "z"})
    void aHealthyRunGetsNoPrescription(String collector) throws IOException {
        RunSummary run = read(Samples.shared("samples/recorded/causes/jdk17-" + collector + ".none.log.gz"));
        assertThat(warnings(run)).isEmpty();
        assertThat(run.prescription()).isEmpty();
    }
}
