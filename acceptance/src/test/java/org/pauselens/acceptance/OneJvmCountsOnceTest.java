package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

class OneJvmCountsOnceTest {
    private final PauseLens lens = PauseLens.create();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        lens.close();
    }

    private RunSummary merge(List<Path> inputs) throws IOException {
        List<Report> reports = new ArrayList<>();
        for (Path input : inputs) {
            reports.add(lens.read(input));
        }
        return lens.merge(reports).runs().get(0);
    }

    private Path saved(Report report, String name) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
            lens.save(report, out);
        }
        return folder.resolve(name);
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    @Test
    void everyCollectorsRecordingIsKnownAsThatOfItsLog() throws IOException {
        Path collectors = Samples.shared("samples/recorded/collectors");
        List<Path> logs = list(collectors).stream()
                .filter(file -> file.toString().contains(".log"))
                .toList();
        RunSummary ofLogs = merge(logs);

        RunSummary all = lens.analysis().input(collectors).merge().run().runs().get(0);

        assertThat(ofLogs.members()).hasSameSizeAs(logs);
        assertThat(all.members()).hasSameSizeAs(logs);
        assertThat(all.pauses().orElseThrow().count())
                .isEqualTo(ofLogs.pauses().orElseThrow().count());
        assertThat(all.coverage().reasons()).isEmpty();
    }

    @Test
    void ofOneJvmsLogOutputsTheMostDetailedCounts() throws IOException {
        RunSummary merged = merge(list(Samples.shared("samples/recorded/one-run")));

        assertThat(merged.pauses().orElseThrow().count()).isEqualTo(92);
        assertThat(merged.members())
                .singleElement()
                .extracting(member -> member.run().name())
                .asString()
                .containsAnyOf("full", "trace");
        assertThat(merged.coverage().isComplete()).isTrue();
    }

    @Test
    void aLogIsKnownInItsConversionAndItsSummariesOfEitherFormat() throws IOException {
        Path log = Samples.own("g1.log");
        Path recording = folder.resolve("gc.jfr");
        Report report = lens.analysis()
                .input(log)
                .sink("jfr", Options.of("file", recording.toString()))
                .run();
        Path formatOne = Samples.root().resolve("acceptance/src/test/resources/saved/format-1-loglinear.summary");

        RunSummary merged = merge(List.of(formatOne, recording, log, saved(report, "saved")));

        assertThat(merged.pauses().orElseThrow().count()).isEqualTo(24);
        assertThat(merged.warnings()).hasSize(3).allMatch(warning -> warning.contains("counted once"));
    }

    @Test
    void aSideOfADiffCountsItOnce() throws IOException {
        Path log = Samples.own("g1.log");
        Report twice = lens.read(log, saved(lens.read(log), "saved"));

        assertThat(lens.diff(twice, lens.read(log))
                        .base()
                        .pauses()
                        .orElseThrow()
                        .count())
                .isEqualTo(24);
    }

    @Test
    void aMemberOfASavedMergeIsKnownButCannotBeTakenOut() throws IOException {
        Path shared = Samples.own("jdk8-g1.log");
        Path one = saved(lens.merge(List.of(lens.read(shared, Samples.own("g1.log")))), "one");
        Path other = saved(lens.merge(List.of(lens.read(shared, Samples.own("legacy/jdk8-cms.log.gz")))), "other");

        assertThat(merge(List.of(shared, one, one)).members()).hasSize(2);
        assertThatThrownBy(() -> merge(List.of(one, other)))
                .hasMessageContainingAll("jdk8-g1.log", "two merged summaries");
    }

    @Test
    void runsOfOneWorkloadAreAllCounted() throws IOException {
        List<Path> logs = list(Samples.own("findings")).stream()
                .filter(file -> file.toString().endsWith(".gz"))
                .toList();
        int contents =
                new HashSet<>(logs.stream().map(OneJvmCountsOnceTest::text).toList()).size();

        assertThat(merge(logs).members()).hasSize(contents);
    }

    private static String text(Path log) {
        try {
            return new String(Samples.bytes(log), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
