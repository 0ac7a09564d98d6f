package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;

/** The limits that more than one module has a hand in, as docs/formats-and-limits.md states them. */
class InputLimitsTest {
    private static final String OPENING = "[1.000s][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)\n";
    private static final String CLOSING =
            "[1.005s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 24M->3M(128M) 5.000ms\n";
    private static final String ROW = "[1.004s][debug][gc,phases] GC(0)   ";

    @Test
    void archivesNestFourDeep() throws IOException {
        byte[] four = gzip(gzip(gzip(gzip(CLOSING.getBytes(UTF_8)))));
        assertThat(count(read(four))).isOne();
        assertThatThrownBy(() -> read(gzip(four)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("nested more than 4");
    }

    @Test
    void aUnifiedPauseWithTooDeepPhasesStillCounts() throws IOException {
        RunSummary run = read(OPENING + lines(100, i -> ROW + "  ".repeat(i) + "Phase " + i + ": 1.0ms") + CLOSING);
        assertThat(count(run)).isOne();
        assertThat(run.phases()).hasSizeBetween(1, 33);
        assertThat(run.warnings()).anyMatch(warning -> warning.contains("more phases"));
    }

    @Test
    void aLegacyPauseWithTooDeepBracketsIsLeftOutWithAWarning() throws IOException {
        RunSummary run = read("1.000: [GC " + "[ParNew ".repeat(100) + ", 0.001 secs]".repeat(101)
                + "\n2.000: [GC 24000K->3000K(128000K), 0.0050000 secs]\n");
        assertThat(count(run)).isOne();
        assertThat(run.warnings()).anyMatch(warning -> warning.contains("more than 32"));
    }

    @Test
    void tooManyPhasesArePooledAndThenDropped() throws IOException {
        RunSummary run = read(OPENING + lines(21_000, i -> ROW + "Phase " + i + ": 0.1ms") + CLOSING);
        assertThat(count(run)).isOne();
        assertThat(run.phases()).hasSizeBetween(1_900, 2_010);
        assertThat(run.warnings()).anyMatch(warning -> warning.contains("more phases"));
        assertThat(run.warnings()).anyMatch(warning -> warning.contains("(other)"));
    }

    @Test
    void tooManyCausesArePooled() throws IOException {
        RunSummary run = read(lines(500, i -> "GC(" + i + ") Pause Full (Cause " + i + ") 24M->3M(128M) 1.000ms"));
        assertThat(count(run)).isEqualTo(500);
        assertThat(run.causes()).containsKey("(other)").hasSizeBetween(128, 129);
    }

    @Test
    void aRowOfTooManyWorkersKeepsItsSummary() throws IOException {
        RunSummary run = read(OPENING
                + ROW + "Object Copy (ms): Min: 1.0, Avg: 1.0, Max: 1.0, Diff: 0.0, Sum: 5000.0, Workers: 5000\n"
                + ROW + " 1.0".repeat(5000) + "\n"
                + CLOSING);
        assertThat(count(run)).isOne();
        assertThat(run.phases()).singleElement().extracting(PhaseSummary::path).isEqualTo(List.of("Object Copy"));
    }

    @Test
    void aLongNameIsCutOff() throws IOException {
        RunSummary run = read(OPENING + ROW + "N".repeat(5000) + ": 1.0ms\n" + CLOSING);
        assertThat(run.phases()).singleElement().extracting(PhaseSummary::path).isEqualTo(List.of("N".repeat(200)));
    }

    @Test
    void warningsPastFiftyAreCounted() throws IOException {
        RunSummary run =
                read(lines(60, i -> "[1.000s][info][gc] GC(" + i + ") Pause Young (Normal) 24M->3M(128M) ?.?ms"));
        assertThat(run.warnings()).hasSize(51).last().asString().contains("10 more");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private static long count(RunSummary run) {
        return run.pauses().orElseThrow().count();
    }

    private static RunSummary read(String log) throws IOException {
        return read(log.getBytes(UTF_8));
    }

    private static RunSummary read(byte[] bytes) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            List<RunSummary> runs = lens.analysis()
                    .input("gc.log", new ByteArrayInputStream(bytes))
                    .run()
                    .runs();
            assertThat(runs).hasSize(1);
            return runs.get(0);
        }
    }

    private static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
