package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Failure;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** A long file is read on several threads, and a stream on one. Nothing but the speed may differ. */
class LongFilesTest {
    private static final int LONG_BYTES = 5_000_000;

    private final PauseLens lens = PauseLens.create();

    @AfterEach
    void close() {
        lens.close();
    }

    /** One run of pauses that take 1 to n microseconds, with a long line, and NULs, that straddle blocks. */
    private static byte[] log(String lineEnd, int pauses) {
        StringBuilder log = new StringBuilder("[0ms][info][gc] Using G1" + lineEnd);
        for (int i = 1; i <= pauses; i++) {
            log.append("[%dms][info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 9M->1M(20M) %sms%s"
                    .formatted(100 * i, i, BigDecimal.valueOf(i, 3), lineEnd));
            log.append(i == pauses / 2 ? "x".repeat(1_500_000) + lineEnd + "\0".repeat(600_000) : "");
        }
        return log.toString().getBytes(UTF_8);
    }

    private static Input file(byte[] content) {
        return Input.of("log", () -> new ByteArrayInputStream(content));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void loseNoLineBetweenBlocks(String lineEnd) throws IOException {
        RunSummary run =
                lens.analysis().input(file(log(lineEnd, 40_000))).run().runs().get(0);
        assertThat(run.pauses().orElseThrow().sum()).isEqualTo(40_000L * 40_001 / 2 * 1_000);
        assertThat(run.warnings()).singleElement().asString().contains("line 20002 is longer than the limit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"g1.log", "jdk8-g1.log"})
    void giveTheReportOfAStream(String sample) throws IOException {
        String once = Files.readString(Samples.own(sample));
        byte[] restarts = once.repeat(LONG_BYTES / once.length()).getBytes(UTF_8);
        Report streamed =
                lens.analysis().input("log", new ByteArrayInputStream(restarts)).run();
        assertThat(streamed.runs()).hasSize(LONG_BYTES / once.length());
        assertThat(lens.format(lens.analysis().input(file(restarts)).run(), "json"))
                .isEqualTo(lens.format(streamed, "json"));
    }

    @Test
    void thatAreCutInsideTheirCompressionKeepWhatCameBefore() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(log("\n", 40_000));
        }
        byte[] cut = Arrays.copyOf(packed.toByteArray(), packed.size() * 3 / 4);
        RunSummary run = lens.analysis().input(file(cut)).run().runs().get(0);
        Report streamed =
                lens.analysis().input("log", new ByteArrayInputStream(cut)).run();
        assertThat(run.pauses().orElseThrow().count())
                .isGreaterThan(25_000)
                .isEqualTo(streamed.runs().get(0).pauses().orElseThrow().count());
        assertThat(run.warnings()).anyMatch(warning -> warning.contains("cut off"));
    }

    @Test
    void thatCannotBeReadToTheEndAreAnError() {
        InputStream failing = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("bad sector");
            }
        };
        Input input =
                Input.of("log", () -> new SequenceInputStream(new ByteArrayInputStream(log("\n", 40_000)), failing));
        assertThatThrownBy(() -> lens.analysis().input(input).run()).hasMessage("log: bad sector");
    }

    @Test
    void dropARuleThatThrowsLate() throws IOException {
        Rule.Check check = new Rule.Check() {
            @Override
            public void onPause(Pause pause) {
                Objects.checkIndex(pause.id().orElseThrow(), 30_000);
            }

            @Override
            public Verdict conclude(RunSummary summary) {
                return Verdict.clear();
            }
        };
        Rule rule = mock(Rule.class);
        when(rule.name()).thenReturn("late");
        when(rule.start(any())).thenReturn(check);
        lens.plugins().register(rule);
        RunSummary run =
                lens.analysis().input(file(log("\n", 40_000))).run().runs().get(0);
        assertThat(run.pauses().orElseThrow().count()).isEqualTo(40_000);
        assertThat(run.failures()).extracting(Failure::provider).containsExactly("late");
    }
}
