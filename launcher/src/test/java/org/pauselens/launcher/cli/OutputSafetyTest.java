package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.OutputFile;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.cli.commands.run.KeptLog;
import org.pauselens.launcher.cli.spi.Terminal;

@Timeout(60)
class OutputSafetyTest {
    private static final String PAUSE =
            "[1.000s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->1M(20M) 10.000ms\n";
    private static final String LOG = "[0.000s][info][gc] Using Serial\n" + PAUSE;

    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private InputStream in = InputStream.nullInputStream();
    private OutputStream out = OutputStream.nullOutputStream();
    private Path input;
    private Path target;

    @BeforeEach
    void writeInput() throws IOException {
        input = Files.writeString(Files.createDirectory(folder.resolve("d")).resolve("gc.log"), LOG);
        target = folder.resolve("x");
    }

    /** Runs a command in which @ stands for the folder. */
    private int run(String command) {
        err.reset();
        Terminal terminal = new Terminal(in, out, new PrintStream(err, true, UTF_8), false, false, false);
        return new CommandLine(terminal)
                .run(Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toList());
    }

    private void assertRefused(String command, Path kept, String reason) throws IOException {
        byte[] before = Files.readAllBytes(kept);
        assertThat(run(command)).as(err::toString).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains(reason).hasLineCount(1);
        assertThat(kept).hasBinaryContent(before);
    }

    private void assertDone(String command) {
        assertThat(run(command)).as(err::toString).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "report -o @x @d/gc.log",
                "report --save @x @d/gc.log",
                "report --sink csv:file=@x @d/gc.log",
                "convert --sink jfr -o @x @d/gc.log",
                "diff -o @x @d/gc.log @d/gc.log",
                "watch --duration 500ms -o @x @d/gc.log"
            })
    void replacesAnotherLogOnlyByForce(String command) throws IOException {
        Files.writeString(target, LOG);
        assertRefused(command, target, "--force");
        assertDone(command + " --force");
        assertThat(Files.readAllBytes(target)).isNotEqualTo(LOG.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zip", "wrapped", "late", "legacy", "recording", "cut after Heap"})
    void knowsGcDataInEveryForm(String form) throws IOException {
        try (OutputStream file = Files.newOutputStream(target);
                OutputStream packed = form.equals("gzip")
                        ? new GZIPOutputStream(file)
                        : form.equals("zip") ? new ZipOutputStream(file) : file) {
            if (packed instanceof ZipOutputStream zip) {
                zip.putNextEntry(new ZipEntry("README"));
                zip.write("no log".getBytes(UTF_8));
                zip.putNextEntry(new ZipEntry("gc.log"));
            }
            String content = switch (form) {
                case "wrapped" -> "{\"log\":\"" + PAUSE.strip() + "\\n\",\"stream\":\"stdout\"}\n";
                case "late" -> "the program's own output\n".repeat(10_000) + LOG;
                case "legacy" -> "1.000: [GC (Allocation Failure)  9216K->1024K(20480K), 0.0100000 secs]\n";
                case "recording" -> "FLR\0 and the start of a chunk";
                case "cut after Heap" -> LOG + "[2.000s][info][gc,heap,exit] Heap\n";
                default -> LOG;
            };
            packed.write(content.getBytes(UTF_8));
        }
        assertRefused("report -o @x @d/gc.log", target, "holds GC data");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "report -o @link @d/gc.log",
                "report -o @hard @d/gc.log",
                "report -o @d/gc.log @d",
                "report --save @hard @d",
                "convert -o @d/../d/gc.log @d",
                "diff -o @d/gc.log @absent @d",
                "watch -o @hard @d/gc.log"
            })
    void neverReplacesAnInput(String command) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), input);
        Files.createLink(folder.resolve("hard"), input);
        assertRefused(command + " --force", input, "is an input too");
    }

    @Test
    void neverReplacesTheFileBehindStandardInput() throws IOException {
        try (InputStream stream = Files.newInputStream(input)) {
            in = stream;
            assertRefused("report --force -o @d/gc.log -", input, "is an input too");
            assertThat(stream).hasContent(LOG);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gc.log.0", "gc.log.7", "gc.log.2.current"})
    void neverWritesWhereAWatchedLogRotates(String name) throws IOException {
        Path rotated = Files.writeString(folder.resolve("d/gc.log.0"), LOG);
        assertRefused("watch --force -o @d/" + name + " @d/gc.log", rotated, "is an input too");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "report --format text -o",
                "report --format markdown -o",
                "report --format json -o",
                "report --format html -o",
                "report --save",
                "convert --sink csv -o",
                "convert --sink jfr:chunk=1 -o",
                "convert --sink hotspot -o",
                "convert --sink hotspot:level=info -o"
            })
    void replacesItsOwnOutputEvenIfThatQuotesTheLog(String command) throws IOException {
        Files.writeString(input, LOG + PAUSE + LOG);
        assertDone(command + " @x @d/gc.log");
        assertDone(command + " @x @d/gc.log");
    }

    @Test
    void replacesItsConversionOfALogWithoutTimes() throws IOException {
        Files.writeString(input, "[GC (Allocation Failure)  9216K->1024K(20480K), 0.0100000 secs]\n");
        assertDone("convert -o @x.log @d/gc.log");
        assertDone("convert -o @x.log @d/gc.log");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report -o", "convert --sink hotspot -o", "convert --sink jfr -o"})
    void keepsItsOwnOutputOnceALogIsAppended(String command) throws IOException {
        assertDone(command + " @x @d/gc.log");
        Files.writeString(target, LOG, StandardOpenOption.APPEND);
        assertRefused(command + " @x @d/gc.log", target, "holds GC data");
    }

    @Test
    void replacesWhatHoldsNoGcData() throws IOException {
        Files.writeString(target, "notes\n");
        assertDone("report -o @x @d/gc.log");
        assertThat(target).content().contains("Serial");
    }

    @Test
    void passesOverItsEarlierReportInAnInputFolder() {
        String command = "report -o @d/report.txt --sink csv:file=@d/pauses.csv @d";
        assertDone(command);
        assertDone(command);
        assertThat(err.toString(UTF_8)).isEmpty();
    }

    @Test
    void keepsASummaryThatAnInputFolderWouldSupply() throws IOException {
        assertDone("report --save @d/all @d");
        assertRefused("report --merge --save @d/all @d", folder.resolve("d/all"), "input folder");
    }

    @Test
    void guardsAFileThatASinkChoosesItself() throws IOException {
        Files.writeString(target, LOG);
        PhaseTimeSink sink = new PhaseTimeSink() {
            @Override
            public String name() {
                return "emptying";
            }

            @Override
            public Session open(SinkContext context) throws IOException {
                try (OutputFile file =
                        OutputFile.create(Path.of(context.options().require("to")))) {
                    file.commit();
                }
                return run -> new RunListener() {};
            }
        };
        try (PauseLens lens = PauseLens.create()) {
            Analysis onInput = lens.analysis().input(input).sink(sink, Options.of("to", input.toString()));
            assertThatThrownBy(onInput.force()::run).hasMessageContaining("is an input too");
            Analysis onOther = lens.analysis().input(input).sink(sink, Options.of("to", target.toString()));
            assertThatThrownBy(onOther::run).isInstanceOf(OptionException.class);
            assertThat(target).hasContent(LOG);
            onOther.force().run();
            assertThat(target).isEmptyFile();
        }
    }

    @Test
    void keepsALogThatAppearsDuringTheReading() throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            Analysis analysis = lens.analysis()
                    .input(input)
                    .events(context -> Files.writeString(target, LOG))
                    .sink("csv", Options.of("file", target.toString()));
            assertThatThrownBy(analysis::run).hasMessageContaining("holds GC data");
        }
        assertThat(target).hasContent(LOG);
    }

    @Test
    void letsAKeptLogGiveWayOnlyToTheNextOne() throws IOException {
        KeptLog.write(input, target);
        assertThat(KeptLog.isOne(target)).isTrue();
        assertDone("report --fail-on count>1 --fail-on count<1 @x");
        assertThat(err.toString(UTF_8)).isEmpty();
        assertRefused("report -o @x @d/gc.log", target, "holds GC data");
        Files.writeString(target, LOG + Files.readString(target));
        assertThat(KeptLog.isOne(target)).isFalse();
    }

    @Test
    void writesTheReportOfAWatchWhoseLinesNoOneReads() {
        out = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        assertDone("watch -o @x --sink csv:file=@x.csv @d/gc.log");
        assertThat(target).content().contains("1 pause");
        assertThat(folder.resolve("x.csv")).content().contains("Allocation Failure");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "report --format json -o",
                "report --format html -o",
                "report --all -o",
                "convert --sink jfr -o",
                "convert --sink hotspot -o"
            })
    void keepsTheTextOfFlagsOutOfOutputsAndWarnings(String command) throws IOException {
        Files.writeString(input, """
                CommandLine flags: -XX:HeapDumpPath=/hunter2 -XX:MaxHeapSize=20971520 \
                -XX:OnError=java -XX:+UseG1GC -XX:+hunter2 -jar hunter2.jar -XX:OnOutOfMemoryError=curl -u hunter2 \
                -XX:+PrintGC -XX:+UseSerialGC
                1.000: [GC (Allocation Failure)  9216K->1024K(20480K), 0.0100000 secs]
                2.000: [GC (Allocation Failure)  9216K->1024K(20480K), -1.0 secs] -XX:OnError="a hunter2"
                """);
        assertDone(command + " @x @d/gc.log");
        assertThat(err.toString(UTF_8)).contains("-XX:OnError=(withheld)").doesNotContain("hunter2");
        assertThat(new String(Files.readAllBytes(target), UTF_8))
                .contains("Serial")
                .doesNotContain("hunter2");
    }

    @Test
    void keepsControlCharactersOutOfCsv() throws IOException {
        Files.move(input, folder.resolve("a\033[2J\007b"));
        assertDone("convert -o @x.csv @a\033[2J\007b");
        assertThat(folder.resolve("x.csv")).content().contains("a?[2J?b");
    }
}
