package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.RecordedRun;
import org.pauselens.testsupport.Samples;

/** Recordings that JVMs made, against their manifests and against the logs of the same runs. */
class RealRecordingsTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everySampleMatchesItsManifest() throws IOException {
        return Stream.concat(recordings("recorded"), recordings("public"))
                .map(row -> DynamicTest.dynamicTest(row.toString(), () -> {
                    List<RecordedRun> runs = Runs.read(row.path());
                    assertThat(runs).hasSize(1);
                    RecordedRun run = runs.get(0);
                    assertThat(run.run().collector()).isEqualTo(row.text("collector"));
                    assertThat(run.run().pausesLogged())
                            .isEqualTo(row.number("pauses").isPresent());
                    assertThat(run.pauses())
                            .hasSize(row.number("pauses").orElse(0.0).intValue());
                    assertThat(Runs.nanos(run).stream()
                                            .mapToLong(Long::longValue)
                                            .sum()
                                    / 1e6)
                            .isCloseTo(row.number("total_pause_ms").orElse(0.0), within(0.001));
                    assertThat(Runs.nanos(run).stream().reduce(0L, Math::max) / 1e6)
                            .isCloseTo(row.number("max_pause_ms").orElse(0.0), within(0.001));
                    assertThat(run.warnings()).isEmpty();
                    assertInOrder(run);
                }));
    }

    @TestFactory
    Stream<DynamicTest> everySampleAgreesWithItsLog() throws IOException {
        return recordings("recorded")
                .map(row -> DynamicTest.dynamicTest(row.toString(), () -> {
                    Path log = Path.of(row.path().toString().replace(".jfr", ".log"));
                    assertSameRun(row.path(), Files.exists(log) ? log : Path.of(log + ".gz"));
                }));
    }

    @ParameterizedTest
    @CsvSource({"17, G1", "25, G1", "17, Parallel"})
    void aJvmsManyChunksAgreeWithItsLog(int jdk, String collector) throws Exception {
        Path recording = folder.resolve("run.jfr");
        Path log = folder.resolve("run.log");
        Command run = Command.run(
                Needs.jdk(jdk).resolve("bin/java"),
                "-Xmx64m",
                "-XX:+Use" + collector + "GC",
                "-Xlog:gc*:file=" + log,
                "-XX:StartFlightRecording=filename=" + recording,
                "-cp",
                Path.of(Churn.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                Churn.class.getName());
        assertThat(run.status()).as(run.err()).isZero();

        RecordedRun recorded = assertSameRun(recording, log);

        assertThat(Runs.chunks(Files.readAllBytes(recording))).hasSizeGreaterThan(3);
        assertThat(recorded.run().jdkFeature()).hasValue(jdk);
        assertThat(recorded.pauses()).anyMatch(Pause::isFull).anyMatch(Pause::isYoung);
        assertThat(recorded.events(Gap.class)).isEmpty();
        assertInOrder(recorded);
    }

    @Test
    void buildsTheTreeFromLevelsAndWorkers() throws IOException {
        Pause parallel = Runs.read(sample("jdk17-parallel.jfr")).get(0).pauses().get(3);
        Pause g1 = Runs.read(sample("jdk17-g1.jfr")).get(0).pauses().get(3);

        assertThat(parallel.phases())
                .extracting(Phase::name)
                .containsExactly("Scavenge", "Reference Processing", "Weak Processing");
        assertThat(parallel.phases().get(1).children()).extracting(Phase::name).contains("Notify PhantomReferences");
        assertThat(g1.phases())
                .extracting(Phase::name)
                .contains("Object Copy", "Termination", "Heap Roots with Copying", "Reference Processing")
                .doesNotContain("Thread Roots", "Scan Heap Roots")
                .doesNotHaveDuplicates();
        assertThat(g1.workers()).hasValue(4);
        assertThat(g1.ages().flatMap(Ages::bytesByAge).orElseThrow().get(1)).isPositive();
    }

    @Test
    void givesARunForEachJvmInAJoinedFile() throws IOException {
        List<Path> parts = List.of(sample("jdk25-g1.jfr"), sample("jdk11-zgc.jfr"), sample("jdk17-serial.jfr"));
        byte[] joined = Runs.join(List.of(
                Files.readAllBytes(parts.get(0)), Files.readAllBytes(parts.get(1)), Files.readAllBytes(parts.get(2))));

        assertThat(Runs.read(joined).stream().map(RecordedRun::events))
                .containsExactlyElementsOf(Runs.read(parts.toArray(Path[]::new)).stream()
                        .map(RecordedRun::events)
                        .toList())
                .hasSize(3);
    }

    private static RecordedRun assertSameRun(Path recording, Path logFile) throws IOException {
        RecordedRun recorded = Runs.read(recording).get(0);
        RecordedRun log = Runs.read(logFile).get(0);
        assertThat(recorded.run().collector()).isEqualTo(log.run().collector());
        assertThat(recorded.run().generational().orElse(false))
                .isEqualTo(log.run().generational().orElse(false));
        Set<OptionalLong> ids = recorded.pauses().stream().map(Pause::id).collect(Collectors.toSet());
        List<Pause> logged =
                log.pauses().stream().filter(pause -> ids.contains(pause.id())).toList();
        assertThat(recorded.pauses().stream().map(RealRecordingsTest::title))
                .isNotEmpty()
                .containsExactlyElementsOf(
                        logged.stream().map(RealRecordingsTest::title).toList());
        for (int i = 0; i < logged.size(); i++) {
            Pause pause = recorded.pauses().get(i);
            if (pause.isYoung() || pause.isFull()) {
                assertThat(pause.heap().orElseThrow().afterBytes())
                        .isCloseTo(logged.get(i).heap().orElseThrow().afterBytes(), within(1L << 20));
            }
        }
        return recorded;
    }

    private static String title(Pause pause) {
        return pause.id() + " " + pause.kind() + (pause.isYoung() || pause.isFull() ? " " + pause.cause() : "");
    }

    private static void assertInOrder(RecordedRun run) {
        assertThat(run.pauses().stream()
                        .map(pause -> pause.start().orElseThrow().nanos())
                        .toList())
                .isSorted();
    }

    private static Stream<Samples.Expected> recordings(String set) throws IOException {
        return Samples.manifest(set).stream().filter(row -> row.toString().matches(".*\\.jfr(\\.gz)?"));
    }

    private static Path sample(String name) {
        return Samples.shared("samples/recorded/collectors/" + name);
    }

    /** Keeps the old generation busy. Starting or stopping a second recording closes a chunk. */
    public static final class Churn {
        private Churn() {}

        public static void main(String[] arguments) {
            Random random = new Random(1);
            Object[] kept = new Object[20_000];
            for (int round = 0; round < 4; round++) {
                try (jdk.jfr.Recording second = new jdk.jfr.Recording()) {
                    second.start();
                    for (int i = 0; i < 100_000; i++) {
                        kept[i % 4 == 0 ? random.nextInt(kept.length) : 0] = new byte[1000];
                    }
                }
            }
            System.gc();
        }
    }
}
