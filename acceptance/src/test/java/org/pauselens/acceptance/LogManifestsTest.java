package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** Every log of both manifests, read by the whole product. */
class LogManifestsTest {
    private static final double MICROSECOND_IN_MILLIS = 0.001;

    @TestFactory
    Stream<DynamicTest> recorded() throws IOException {
        return rows("recorded");
    }

    @TestFactory
    Stream<DynamicTest> published() throws IOException {
        return rows("public");
    }

    private static Stream<DynamicTest> rows(String set) throws IOException {
        List<Samples.Expected> logs = Samples.manifest(set).stream()
                .filter(row -> !row.toString().contains(".jfr"))
                .toList();
        assertThat(logs).isNotEmpty();
        return logs.stream().map(row -> DynamicTest.dynamicTest(row.toString(), () -> check(row)));
    }

    private static void check(Samples.Expected row) throws IOException {
        if (row.text("format").equals(Optional.of("foreign"))) {
            assertThatThrownBy(() -> read(row.path()))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(row.text("collector").orElseThrow());
            return;
        }
        List<RunSummary> runs = read(row.path());
        assertThat(runs)
                .as("runs of %s", row)
                .hasSize(row.number("runs").orElse(1.0).intValue());
        for (RunSummary run : runs) {
            // A log without details need not say which collector wrote it, but must never be given the wrong one.
            run.run()
                    .collector()
                    .ifPresent(name ->
                            assertThat(row.text("collector")).as("%s", row).contains(name));
        }
        List<Distribution> pauses =
                runs.stream().flatMap(run -> run.pauses().stream()).toList();
        if (row.number("pauses").isEmpty()) {
            assertThat(pauses).as("pauses of %s", row).isEmpty();
            return;
        }
        assertThat(pauses).as("runs with pauses logged in %s", row).hasSameSizeAs(runs);
        assertThat(count(runs))
                .as("pauses of %s", row)
                .isEqualTo(row.number("pauses").orElseThrow().longValue());
        assertThat(pauses.stream().mapToLong(Distribution::sum).sum() / 1e6)
                .as("total of %s", row)
                .isCloseTo(row.number("total_pause_ms").orElseThrow(), within(MICROSECOND_IN_MILLIS));
        row.number("max_pause_ms")
                .ifPresent(max -> assertThat(pauses.stream()
                                        .mapToLong(Distribution::max)
                                        .max()
                                        .orElseThrow()
                                / 1e6)
                        .as("maximum of %s", row)
                        .isCloseTo(max, within(MICROSECOND_IN_MILLIS)));
    }

    @ParameterizedTest
    @CsvSource({
        "GCGC/ZGC.log.1.gz, GCGC/ZGC.log.0.gz, 348",
        "gcviewer/SampleSun1_8_0Series-Part2.txt, gcviewer/SampleSun1_8_0Series-Part1.txt, 167"
    })
    void thePartsOfAPublishedSetAreOneRun(String second, String first, long pauses) throws IOException {
        List<RunSummary> runs =
                read(Samples.shared("samples/public/" + second), Samples.shared("samples/public/" + first));
        assertThat(runs).hasSize(1);
        assertThat(count(runs)).isEqualTo(pauses);
        assertThat(runs.get(0).warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gctoolkit-testdata/restart", "garbagecat", "jifa"})
    void unrelatedLogsInAFolderStayApart(String folder) throws IOException {
        Path path = Samples.shared("samples/public/" + folder);
        List<Long> expected = Samples.manifest("public").stream()
                .filter(row -> row.path().startsWith(path))
                .map(row -> row.number("pauses").orElse(0.0).longValue())
                .toList();
        assertThat(read(path)).map(run -> count(List.of(run))).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static long count(List<RunSummary> runs) {
        return runs.stream()
                .flatMap(run -> run.pauses().stream())
                .mapToLong(Distribution::count)
                .sum();
    }

    private static List<RunSummary> read(Path... inputs) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Report report = lens.read(inputs);
            assertThat(report.failures()).isEmpty();
            assertThat(report.runs())
                    .allSatisfy(run -> assertThat(run.failures()).isEmpty());
            return report.runs();
        }
    }
}
