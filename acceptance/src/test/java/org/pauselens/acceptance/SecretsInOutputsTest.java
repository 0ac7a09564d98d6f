package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** The inputs are a log with a password in two flags, and the summary and recording that 1.0 made of it, which hold it. */
class SecretsInOutputsTest {
    private static final Path SAVED = Samples.root().resolve("acceptance/src/test/resources/saved");
    private static final String SECRET = "hunter2";

    private final PauseLens lens = PauseLens.create();

    @AfterEach
    void close() {
        lens.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"secret.log", "format-1-secret.summary", "1.0-secret.jfr"})
    void noReportOrSavedSummaryHoldsIt(String input) throws IOException {
        Report report = lens.read(SAVED.resolve(input));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(report, saved);
        InputStream body = new GZIPInputStream(new ByteArrayInputStream(saved.toByteArray(), 12, saved.size()));

        assertThat(report.runs().get(0).run().flags())
                .containsEntry("HeapDumpPath", "(withheld)")
                .containsEntry("MaxHeapSize", "268435456");
        assertThat(new String(body.readAllBytes(), ISO_8859_1))
                .contains("HeapDumpPath")
                .doesNotContain(SECRET);
        for (String format : List.of("json", "text", "markdown", "html")) {
            assertThat(lens.format(report, format)).doesNotContain(SECRET);
        }
    }

    @ParameterizedTest
    @CsvSource({"secret.log, jfr", "secret.log, csv", "secret.log, hotspot", "1.0-secret.jfr, jfr"})
    void noConvertedFileHoldsIt(String input, String sink, @TempDir Path folder) throws IOException {
        Path output = folder.resolve("output");

        lens.analysis()
                .input(SAVED.resolve(input))
                .sink(sink, Options.of("file", output.toString()))
                .run();

        assertThat(Files.readString(output, ISO_8859_1))
                .contains("Allocation Failure")
                .doesNotContain(SECRET);
    }
}
