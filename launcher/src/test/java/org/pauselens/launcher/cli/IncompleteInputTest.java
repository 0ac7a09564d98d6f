package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.spi.Terminal;

/** The inputs are converted recordings and saved summaries of made-up runs, so these must keep the coverage too. */
class IncompleteInputTest {
    private static final long SECOND = 1_000_000_000;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @BeforeEach
    void writeInputs() throws IOException {
        write("whole", 100, (context, run) -> pauses(run, 0, 100));
        write("hole", 100, (context, run) -> {
            pauses(run, 0, 20);
            run.onGap(Gap.builder()
                    .start(at(20))
                    .durationNanos(60 * SECOND)
                    .missingCollections(60)
                    .build());
            pauses(run, 80, 100);
        });
        write("unreadable", 100, (context, run) -> run.onIncomplete("line 7: cannot read this pause"));
        write("skipped", 100, (context, run) -> {
            pauses(run, 0, 100);
            context.warnIncomplete("other.log: is damaged");
        });
    }

    private void write(String name, long seconds, BiConsumer<SourceContext, RunListener> events) throws IOException {
        Run run = Run.builder(name).first(at(0)).last(at(seconds)).build();
        try (PauseLens lens = PauseLens.create();
                OutputStream saved = Files.newOutputStream(folder.resolve(name + ".summary"))) {
            Analysis analysis = lens.analysis().events(context -> {
                RunListener listener = context.startRun(run);
                events.accept(context, listener);
                listener.onEnd(run);
            });
            lens.save(
                    analysis.sink("jfr", Options.of("file", folder + "/" + name + ".jfr"))
                            .run(),
                    saved);
        }
    }

    private static void pauses(RunListener run, int fromSecond, int toSecond) {
        for (int second = fromSecond; second < toSecond; second++) {
            run.onEvent(Pause.builder("Young", SECOND / 100)
                    .id(second)
                    .start(at(second))
                    .build());
        }
    }

    private static Timestamp at(long second) {
        return Timestamp.ofUptime(second * SECOND);
    }

    private int run(String command) {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false, false, false);
        return new CommandLine(terminal)
                .run(Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | report --fail-on max>1s @whole.jfr                          |
            0 | report @hole.jfr                                            |
            3 | report --fail-on max>1s @hole.jfr                           | 60 collections are missing
            3 | report --fail-on max>1s @hole.summary                       | 60 collections are missing
            3 | report --fail-on max>1s --merge @whole.jfr @skipped.summary | other.log: is damaged
            3 | report --fail-on count>5 @unreadable.jfr                    | cannot read this pause
            3 | report --fail-on max>1s --from 10s --to 30s @hole.jfr       | part of the run is missing
            0 | report --fail-on max>1s --from 80s @hole.jfr                |
            0 | report --fail-on max>1s --to 20s @hole.jfr                  |
            1 | report --fail-on max>1ms @hole.jfr                          | holds
            0 | report --fail-on max>1s --allow-incomplete @hole.jfr        |
            3 | diff --fail-on regression @whole.jfr @hole.jfr              | --allow-incomplete
            3 | diff --fail-on max>+10% @hole.jfr @whole.jfr                | --allow-incomplete
            3 | diff --fail-on max>+10% @whole.jfr @skipped.summary         | other.log: is damaged
            0 | diff --fail-on max>+10% --allow-incomplete @whole.jfr @hole.jfr |
            """)
    void aGatePassesOnlyOnCompleteInput(int status, String command, @Nullable String reason) {
        assertThat(run(command)).as(err.toString(UTF_8)).isEqualTo(status);
        assertThat(err.toString(UTF_8)).contains(reason == null ? "" : reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hole.jfr", "hole.summary"})
    void aGapIsCountedAndLeftOutOfTheElapsedTime(String input) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Report report = lens.read(folder.resolve(input));

            assertThat(report.runs().get(0).elapsedNanos()).hasValue(40 * SECOND);
            assertThat(report.runs().get(0).pausedShare().orElseThrow()).isCloseTo(0.01, within(1e-9));
            assertThat(lens.format(report, "json").replaceAll("\\s", ""))
                    .contains("\"coverage\":{\"complete\":false,\"missingCollections\":60,");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown", "html"})
    void unreadablePausesGetNoVerdict(String format) {
        run("report --format " + format + " @unreadable.jfr");

        assertThat(out.toString(UTF_8))
                .contains("INCOMPLETE", "pauses are missing", "No pause could be read")
                .doesNotContain("There was no pause", "No problems found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report", "diff", "run", "watch"})
    void everyCommandWithAGateOffersToAcceptIt(String command) {
        run(command + " --help");

        assertThat(out.toString(UTF_8)).contains("  --allow-incomplete", "  --force");
    }
}
