package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** Verdicts and rankings on the logs of real programs. */
class DiffVerdictTest {
    private static final Path STALLING_ZGC = Samples.own("compared/jdk17-z.allocation-stall.log.gz");
    private static final Path CALMER_ZGC = Samples.own("compared/jdk17-zgc.log.gz");
    private static final Path HEALTHY_G1 = Samples.own("compared/jdk17-g1.none.log.gz");

    private final PauseLens lens = PauseLens.create();

    @AfterEach
    void close() {
        lens.close();
    }

    private Diff diff(Path base, Path candidate) throws IOException {
        return lens.diff(lens.read(base), lens.read(candidate));
    }

    @Test
    void aDatabaseThatNoLongerRunsOutOfMemoryIsBetter() throws IOException {
        Path dying = Samples.own("faults/database-out-of-memory.log.gz");
        Path healthy = Samples.own("faults/database-healthy.log.gz");
        Diff diff = diff(dying, healthy);
        assertThat(diff.verdict()).isEqualTo(DiffVerdict.BETTER);
        assertThat(diff.figures())
                .extracting(Diff.Figure::key, Diff.Figure::base, Diff.Figure::candidate)
                .contains(
                        tuple("full", OptionalDouble.of(44), OptionalDouble.of(0)),
                        tuple("exhausted", OptionalDouble.of(1), OptionalDouble.of(0)));
        assertThat(lens.format(diff, "json", Options.none())).contains("\"verdict\": \"better\"");
        assertThat(diff(healthy, dying).verdict()).isEqualTo(DiffVerdict.WORSE);
    }

    @Test
    void aZgcRunThatStallsIsWorseThanOneThatHardlyDoesAndThanAHealthyG1Run() throws IOException {
        for (Path base : List.of(CALMER_ZGC, HEALTHY_G1)) {
            Diff diff = diff(base, STALLING_ZGC);
            assertThat(diff.verdict()).as("after %s", base).isEqualTo(DiffVerdict.WORSE);
            assertThat(diff.reasons()).anyMatch(reason -> reason.contains("stalled threads"));
            assertThat(diff(STALLING_ZGC, base).verdict()).isEqualTo(DiffVerdict.BETTER);
        }
    }

    @Test
    void aPhaseThatOnlyOneCollectorHasIsNotCompared() throws IOException {
        assertThat(diff(HEALTHY_G1, STALLING_ZGC).phases()).isEmpty();
        assertThat(diff(Samples.own("jdk8-g1.log"), Samples.own("g1.log")).phases())
                .isNotEmpty()
                .allMatch(phase -> phase.baseNanos() != 0 && phase.comparedNanos() != 0);
    }

    @Test
    void aZgcRunThatStallsLeadsItsFleetAlsoOnceSaved(@TempDir Path folder) throws IOException {
        Report fleet = lens.merge(List.of(lens.read(HEALTHY_G1), lens.read(CALMER_ZGC), lens.read(STALLING_ZGC)));
        Path saved = folder.resolve("fleet.summary");
        try (OutputStream out = Files.newOutputStream(saved)) {
            lens.save(fleet, out);
        }
        assertThat(lens.merge(List.of(lens.read(saved))).runs().get(0).members())
                .extracting(member -> Path.of(member.run().name()).getFileName())
                .containsExactly(STALLING_ZGC.getFileName(), CALMER_ZGC.getFileName(), HEALTHY_G1.getFileName());
    }

    @Test
    void stallsThatARecordingCannotHoldAreNotTakenForNone() throws IOException {
        Diff diff = diff(STALLING_ZGC, Samples.shared("samples/recorded/collectors/jdk11-zgc.jfr"));
        assertThat(diff.reasons()).noneMatch(reason -> reason.contains("stalled"));
        assertThat(diff.notes()).anyMatch(note -> note.startsWith("Stalls and pacing were not logged on both sides"));
    }

    @Test
    void aLogAndARecordingOfOneRunAreIndistinguishable() throws IOException {
        List<Path> recordings;
        try (Stream<Path> files = Files.list(Samples.shared("samples/recorded/collectors"))) {
            recordings = files.filter(file -> file.toString().endsWith(".jfr")).toList();
        }
        assertThat(recordings).isNotEmpty();
        for (Path recording : recordings) {
            Path plain = Path.of(recording.toString().replace(".jfr", ".log"));
            Path log = Files.exists(plain) ? plain : Path.of(plain + ".gz");
            assertThat(List.of(
                            diff(log, recording).verdict(), diff(recording, log).verdict()))
                    .as("%s", recording)
                    .containsOnly(DiffVerdict.INDISTINGUISHABLE);
        }
    }
}
