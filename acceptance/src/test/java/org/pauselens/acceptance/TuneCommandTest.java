package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Product;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Real tunings of a tiny program. What is better depends on the machine, so the search's choices are tested without one. */
@Timeout(600)
class TuneCommandTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final List<String> PROGRAM =
            List.of("-cp", JarBuilder.locationOf(TunedProgram.class).toString(), TunedProgram.class.getName());

    /** Its young generation is so small that it spends most of its time collecting. */
    private static final String CRAMPED = "-XX:+UseSerialGC -Xms64m -Xmx64m -Xmn1m";

    @TempDir
    Path folder;

    private ProcessBuilder tune(List<String> options, String flags, String... arguments) {
        List<String> words = new ArrayList<>(List.of("tune"));
        words.addAll(options);
        words.addAll(List.of("--", JAVA));
        words.addAll(List.of(flags.split(" ", -1)));
        words.addAll(PROGRAM);
        words.addAll(List.of(arguments));
        ProcessBuilder process = Product.process(words.toArray()).directory(folder.toFile());
        process.environment().put("PAUSELENS_OPTS", "-Djava.io.tmpdir=" + folder);
        return process;
    }

    private static JsonNode json(Command done) {
        assertThat(done.status()).as(done.err()).isZero();
        return new ObjectMapper().readTree(done.out());
    }

    private List<Long> started() throws IOException {
        Path file = folder.resolve("started");
        return Files.exists(file)
                ? Files.readAllLines(file).stream().map(Long::valueOf).toList()
                : List.of();
    }

    /** A process that has ended may still be listed, but has no command any more. */
    private void assertNoneIsLeft() throws IOException {
        assertThat(started())
                .isNotEmpty()
                .noneMatch(pid -> ProcessHandle.of(pid)
                        .flatMap(process -> process.info().command())
                        .isPresent());
    }

    @Test
    void aProgramThatHardlyCollectsIsRunOnceWithItsInputClosed() throws Exception {
        Command done = Command.run(tune(List.of("--format", "json"), "-Xmx64m", "idle"));

        assertThat(json(done).get("verdict").asString()).isEqualTo("indistinguishable");
        assertThat(json(done).get("best").isNull()).isTrue();
        assertThat(json(done).get("trials")).hasSize(1);
        assertThat(done.err()).contains("up to 30 times", "side effects").doesNotContain("read -1");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> file.endsWith("1.out")).findFirst().orElseThrow())
                    .hasContent("read -1");
        }
    }

    @Test
    void aCrashAndAHangAreLostAndTheSearchGoesOnWithinItsBudgetAndHeap() throws Exception {
        JsonNode result = json(Command.run(tune(List.of("--format", "json", "--runs", "8"), CRAMPED, "fragile")));

        assertThat(result.at("/trials/1/lost").asString()).isEqualTo("ended with status 7");
        assertThat(result.at("/trials/2/lost").asString()).contains("three times");
        assertThat(result.at("/trials/3/lost").isNull()).isTrue();
        assertThat(result.get("trials"))
                .hasSize(started().size() - 1)
                .hasSizeLessThanOrEqualTo(8)
                .allMatch(trial -> trial.get("heapBytes").asLong(0) <= 64 << 20);
        assertNoneIsLeft();
    }

    @Test
    void aServiceIsDrivenOnceItIsUpAndThenStopped() throws Exception {
        String load = "'" + JAVA + "' '" + String.join("' '", PROGRAM) + "' drive && rm port";
        JsonNode result =
                json(Command.run(tune(List.of("--format", "json", "--runs", "4", "--load", load), CRAMPED, "serve")));

        assertThat(result.get("trials")).hasSize(started().size()).hasSizeGreaterThan(1);
        assertThat(result.at("/trials/0/lost").isNull()).isTrue();
        assertThat(result.at("/trials/0/pausedOrStalledMs").asDouble()).isPositive();
        assertNoneIsLeft();
    }

    @Test
    void aBaselineThatFailsEndsItWithTheProgramsLastLines() throws Exception {
        Command done = Command.run(tune(List.of(), "-Xmx64m", "fail"));

        assertThat(done.status()).isEqualTo(3);
        assertThat(done.err()).contains("no database here", "ended with status 1");
        assertThat(started()).hasSize(1);
    }

    @Test
    void anInterruptStopsTheTrialAndItsChildrenAndStillReports() throws Exception {
        Path report = folder.resolve("result.json");
        Process tuning = tune(List.of("-o", report.toString()), "-XX:+UseG1GC -Xmx64m", "fragile")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (started().size() < 2) {
            assertThat(tuning.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
        }

        tuning.destroy();

        assertThat(tuning.waitFor()).isZero();
        JsonNode result = new ObjectMapper().readTree(report.toFile());
        assertThat(result.get("interrupted").asBoolean()).isTrue();
        assertThat(result.at("/trials/0/lost").asString()).isEqualTo("was interrupted");
        assertNoneIsLeft();
    }

    @Test
    void aSmallerHeapIsShownAsAPageWithItsCommandAndWithoutSecrets() throws Exception {
        Path page = folder.resolve("result.html");
        Command done = Command.run(tune(
                List.of("--objective", "footprint", "--runs", "4", "-o", page.toString()),
                "-XX:+UseSerialGC -Xmx2g -Ddb.login=hunter2 -D<b>",
                "idle",
                "hunter2"));

        assertThat(done.status()).as(done.err()).isZero();
        String html = Files.readString(page);
        assertThat(html).contains("A smaller heap was found and confirmed", "&lt;b&gt;", " ...</code>");
        assertThat(html.split("<circle ", -1)).as("four runs and a legend").hasSize(1 + 5);
        assertThat(html + done.err()).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource({"--runs, 3", "--runs, many", "--objective, speed", "--max-heap, 32m", "--format, yaml", "--goal, 0ms"})
    void aWrongOptionIsRefusedBeforeTheProgramRuns(String option, String value) throws Exception {
        assertThat(Command.run(tune(List.of(option, value), "-Xmx64m", "idle")).status())
                .isEqualTo(2);
        assertThat(started()).isEmpty();
    }
}
