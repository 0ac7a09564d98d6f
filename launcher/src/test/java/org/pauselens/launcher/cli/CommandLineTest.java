package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.spi.Command;
import org.pauselens.launcher.cli.spi.Terminal;

class CommandLineTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private byte[] in = {};
    private boolean tty;
    private boolean noColour;

    /** Runs a command in which @ stands for the folder. There, base has pauses of 10 ms and slow has pauses of 12. */
    private int run(String command) throws IOException {
        for (Map.Entry<String, Integer> log : Map.of("base", 10, "slow", 12).entrySet()) {
            Files.writeString(folder.resolve(log.getKey()), log(log.getValue()));
        }
        out.reset();
        err.reset();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(in), out, new PrintStream(err, true, UTF_8), tty, false, noColour);
        return new CommandLine(terminal)
                .run(Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toList());
    }

    private static String log(int pauseMs) {
        return "[0.000s][info][gc] Using Serial\n"
                + IntStream.rangeClosed(1, 20)
                        .mapToObj(i -> "[" + i + ".000s][info][gc] GC(" + i
                                + ") Pause Young (Allocation Failure) 9M->1M(20M) " + pauseMs + ".000ms\n")
                        .collect(Collectors.joining());
    }

    private String out() {
        return out.toString(UTF_8);
    }

    private String err() {
        return err.toString(UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2 | rport                                     | unknown command 'rport'
            2 | report                                    | name a log
            2 | report --formt json @base                 | unknown option --formt
            2 | report @base --format                     | --format needs a value
            2 | report --format yaml @base                | unknown format 'yaml'
            2 | report --sequence best @base              | use binary, exact, hdr, loglinear
            2 | report --sink csv @base                   | sink csv: option file=... is required
            2 | report --goal 200 @base                   | --goal: '200' is not a duration
            2 | report --goal 1s --goal 2s @base          | given twice
            2 | report --threshold nonsense.key=1 @base   | unknown threshold 'nonsense.key'
            2 | report --from noon @base                  | 'noon' is neither
            2 | report --fail-on max @base                | in quotes for the shell
            2 | report --fail-on max>200 @base            | not a duration
            2 | report --fail-on paused>5 @base           | such as 5%
            2 | report --fail-on p99>+10% @base           | use pauselens diff
            2 | report - -                                | only once
            2 | report -o @base @base                     | is an input too
            2 | report -o @x --save @x @base              | two outputs
            2 | convert -o @x.pdf @base                   | .csv
            2 | convert --sink csv -o @./base @base       | is an input too
            2 | report --fail-on regression @base         | needs two runs
            2 | diff @base                                | BASE and NEW
            3 | report @absent                            | absent: no such file
            3 | report @base @absent                      | absent: no such file
            3 | report -                                  | standard input: is empty
            3 | report -o @absent/x @base                 | cannot be written
            3 | report --plugins @absent @base            | absent
            """)
    void refusesInOneLineWithTheCause(int status, String command, String message) throws IOException {
        assertThat(run(command)).isEqualTo(status);
        assertThat(err()).contains(message).hasLineCount(1);
        assertThat(out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | report --fail-on max>9.9ms @base
            0 | report --fail-on max>10ms @base
            1 | report --fail-on=max>=10ms @base
            1 | report --fail-on max>11ms @base @slow
            1 | report --fail-on count<21 @base
            1 | report --fail-on paused>0.9% @base
            0 | report --fail-on severity>=warning @base
            1 | report --fail-on severity>=note --goal 1ms @base
            1 | report --fail-on severity>=note --goal 1ms --merge @base @slow
            3 | report --fail-on promotion>1m/s --fail-on max>1ms @base
            1 | diff --fail-on p99>+10% @base @slow
            0 | diff --fail-on regression @base @slow
            1 | diff --fail-on regression --fail-on p99>+10% @base @slow
            0 | diff --fail-on p99>+20% @base @slow
            0 | diff --fail-on p99>+10% @slow @base
            1 | diff --fail-on p99.9<-1ms @slow @base
            1 | diff --fail-on max>11ms @base @slow
            0 | diff --fail-on max>11ms @slow @base
            """)
    void judgesConditionsAndStillReports(int status, String command) throws IOException {
        assertThat(run(command)).as(this::err).isEqualTo(status);
        assertThat(out()).isNotEmpty();
    }

    @Test
    void saysWhyAConditionHeldAndThatPausesWereFew() throws IOException {
        run("diff --fail-on p99>+10% @base @slow");
        assertThat(err()).contains("'p99>+10%' holds: p99 went from 10ms to 12ms", "few pauses");
    }

    @Test
    void readsStandardInput() throws IOException {
        in = log(7).getBytes(UTF_8);
        assertThat(run("report --fail-on total>=140ms -")).isEqualTo(1);
        assertThat(err()).contains("total is 140ms in standard input");
    }

    @Test
    void choosesTheFormatByTheOutputsExtension() throws IOException {
        assertThat(run("report -o @report.JSON @base")).isZero();
        assertThat(folder.resolve("report.JSON")).content().startsWith("{");
        assertThat(out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, false, true", "true, true, false", "false, false, false"})
    void coloursOnlyATerminalThatWantsIt(boolean isTty, boolean refuses, boolean coloured) throws IOException {
        tty = isTty;
        noColour = refuses;
        run("report @base");
        assertThat(out().contains("\033[")).isEqualTo(coloured);
    }

    @Test
    void keepsAFilesNameFromCommandingTheTerminal() throws IOException {
        run("report @\033[2J\nx");
        assertThat(err()).contains("\\u001b[2J\\u000ax").hasLineCount(1);
    }

    @Test
    void savesTheSummaryEvenIfTheReportCannotBeWritten() throws IOException {
        assertThat(run("report -o @absent/x --save @saved @base")).isEqualTo(3);
        assertThat(run("report --fail-on count>=20 @saved")).isEqualTo(1);
    }

    @Test
    void givesASinkAFileWithACommaInItsName() throws IOException {
        assertThat(run("report --sink csv:file=@a,b.csv @base")).isZero();
        assertThat(folder.resolve("a,b.csv")).content().contains("Allocation Failure");
    }

    @Test
    void everyCommandHasHelp() throws IOException {
        for (Command command : ServiceLoader.load(Command.class)) {
            assertThat(run(command.name() + " --help")).isZero();
            assertThat(out()).startsWith("Usage: pauselens " + command.name()).contains("--plugins DIR");
        }
    }

    @Test
    void printsTheVersionOfTheBuild() throws IOException {
        run("--version");
        assertThat(out()).isEqualTo("pauselens " + System.getProperty("pauselens.version") + "\n");
    }
}
