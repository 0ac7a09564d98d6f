package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Options;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** A legacy log converts to JFR and to HotSpot's unified lines with every pause kept to a microsecond. */
class LegacyConversionTest {
    private static final double MICROSECOND_IN_MILLIS = 0.001;
    private static final Pattern CLOSING_LINE = Pattern.compile("GC\\(\\d+\\) Pause .* (\\d+\\.\\d+)ms$");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"jdk8-g1.log.gz", "jdk8-cms.log.gz"})
    void throughTheCommand(String name) throws Exception {
        Path log = Samples.own("legacy/" + name);
        Path recording = folder.resolve("gc.jfr");
        Path lines = folder.resolve("gc.log");

        assertThat(Product.run("convert", "-o", recording, log).status()).isZero();
        assertThat(Product.run("convert", "-o", lines, log).status()).isZero();

        assertSamePauses(pauseMillis(log), recording, lines);
    }

    @Test
    void aGapWithoutIdsIsStillOneAfterConverting() throws Exception {
        Path logs = Files.createDirectory(folder.resolve("logs"));
        String record = "2026-03-01T09:%02d:%02d.000+0000: %d.000: [GC 24000K->3000K(128000K), 0.00%05d secs]\n";
        for (int minute : new int[] {1, 30}) {
            StringBuilder log = new StringBuilder();
            for (int second = 0; second < 10; second++) {
                log.append(String.format(
                        Locale.ROOT, record, minute, second, 60 * minute + second, 10_000 + 100 * minute + second));
            }
            Files.writeString(logs.resolve("gc.log." + minute), log);
        }
        Path lines = folder.resolve("gc.log");

        Product.run("convert", "-o", lines, logs);

        try (PauseLens lens = PauseLens.create()) {
            assertThat(lens.format(lens.read(lines), "json")).contains("missing in a gap of 173");
        }
    }

    @TestFactory
    Stream<DynamicTest> thePublishedLogs() throws IOException {
        return Samples.manifest("public").stream()
                .filter(row -> row.text("format").equals(Optional.of("legacy"))
                        && row.number("max_pause_ms").isPresent())
                .map(row -> DynamicTest.dynamicTest(row.toString(), () -> {
                    Path recording = folder.resolve(row.path().getFileName() + ".jfr");
                    Path lines = folder.resolve(row.path().getFileName() + ".log");

                    convert(row.path(), recording, lines);

                    List<Double> expected = pauseMillis(row.path());
                    assertThat(expected)
                            .hasSize(row.number("pauses").orElseThrow().intValue());
                    assertSamePauses(expected, recording, lines);
                }));
    }

    private static void convert(Path log, Path recording, Path lines) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            lens.analysis()
                    .input(log)
                    .withoutRules()
                    .sink("jfr", Options.of("file", recording.toString()))
                    .sink("hotspot", Options.of("file", lines.toString()))
                    .run();
        }
    }

    private static List<Double> pauseMillis(Path input) throws IOException {
        List<Double> millis = new ArrayList<>();
        RunListener listener = new RunListener() {
            @Override
            public void onPause(Pause pause) {
                millis.add(pause.durationNanos() / 1e6);
            }
        };
        try (PauseLens lens = PauseLens.create()) {
            lens.analysis()
                    .input(input)
                    .withoutRules()
                    .listener(run -> listener)
                    .run();
        }
        return millis;
    }

    private static void assertSamePauses(List<Double> expectedMillis, Path recording, Path lines) throws IOException {
        List<Double> recorded = RecordingFile.readAllEvents(recording).stream()
                .filter(event -> event.getEventType().getName().equals("jdk.GCPhasePause"))
                .map(event -> event.getDuration().toNanos() / 1e6)
                .toList();
        List<Double> printed = Files.readAllLines(lines).stream()
                .map(CLOSING_LINE::matcher)
                .filter(Matcher::find)
                .map(line -> Double.valueOf(line.group(1)))
                .toList();
        assertThat(expectedMillis).isNotEmpty();
        for (List<Double> millis : List.of(recorded, printed, pauseMillis(recording), pauseMillis(lines))) {
            assertThat(array(millis)).containsExactly(array(expectedMillis), within(MICROSECOND_IN_MILLIS));
        }
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
