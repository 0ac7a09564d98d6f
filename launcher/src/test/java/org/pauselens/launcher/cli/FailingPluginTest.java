package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.spi.ExitStatus;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.testsupport.JarBuilder;

/** Wherever a plugin's code throws, the command names the provider and ends with status 4. */
class FailingPluginTest {
    private static final String FAULT = "acme.fault";

    @TempDir
    static Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    /** One provider of four services, which throws in the method that a system property names. */
    @BeforeAll
    static void build() throws IOException {
        JarBuilder jar = new JarBuilder().source("""
                package acme;
                import java.io.*;
                import java.util.*;
                import org.pauselens.api.spi.*;
                public class Odd implements Source, PhaseTimeSink, SequenceProvider, ReportFormat {
                    static <T> T pass(String method, T value) {
                        if (method.equals(System.getProperty("acme.fault"))) {
                            throw new IllegalStateException("no " + method);
                        }
                        return value;
                    }
                    public String name() { return "odd"; }
                    public Set<String> extensions() { return pass("extensions", Set.of("odd")); }
                    public Recognition recognise(byte[] head) {
                        return head[0] == '#' ? Recognition.CONTAINER : Recognition.NO;
                    }
                    public List<Input> unpack(Input box, SourceContext context) {
                        return List.of(Input.of("entry", () -> pass("open", InputStream.nullInputStream())));
                    }
                    public Session open(SinkContext context) { return null; }
                    public void write(org.pauselens.api.summary.Report report, Options options, Writer out) {}
                    public Sequence load(DataInput in) { return pass("load", null); }
                    public Sequence create() { return new Values(); }
                    static class Values implements Sequence {
                        final List<Long> all = new ArrayList<>();
                        public void add(long value) { all.add(value); all.sort(null); }
                        public void merge(Sequence other) { ((Values) other).all.forEach(this::add); }
                        public void save(DataOutput out) { pass("save", out); }
                        public long count() { return all.size(); }
                        public long sum() { return all.stream().mapToLong(value -> value).sum(); }
                        public long min() { return all.get(0); }
                        public long max() { return all.get(all.size() - 1); }
                        public long valueAtRank(long rank) { return pass("rank" + rank, all.get((int) rank - 1)); }
                        public double relativeError() { return 0; }
                    }
                }
                """);
        for (Class<?> service :
                List.of(Source.class, PhaseTimeSink.class, SequenceProvider.class, ReportFormat.class)) {
            jar.service(service, "acme.Odd");
        }
        jar.writeTo(folder.resolve("plugins/acme.jar"));
        Files.writeString(folder.resolve("box"), "#");
        Files.writeString(folder.resolve("gc.log"), """
                [0.000s][info][gc] Using Serial
                [1.000s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->1M(20M) 1.000ms
                [2.000s][info][gc] GC(1) Pause Young (Allocation Failure) 9M->1M(20M) 2.000ms
                [3.000s][info][gc] GC(2) Pause Young (Allocation Failure) 9M->1M(20M) 3.000ms
                """);
    }

    @AfterEach
    void mend() {
        System.clearProperty(FAULT);
    }

    /** Runs a command in which @ stands for the folder. */
    private int run(String command) {
        PrintStream errors = new PrintStream(err, true, UTF_8);
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), errors, false, false, false);
        return new CommandLine(terminal)
                .run(Stream.of((command + " --plugins @plugins").split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            extensions | report -o @out.txt2 @gc.log
            extensions | convert -o @out.odd @gc.log
            open       | report @box @gc.log
            rank3      | report --sequence odd @gc.log
            rank3      | report --sequence odd --format json @gc.log
            rank3      | report --sequence odd --merge @gc.log
            rank3      | diff --sequence odd @gc.log @gc.log
            save       | report --sequence odd --save @unsaved @gc.log
            """)
    void namesTheProviderAndNoOther(String method, String command) {
        System.setProperty(FAULT, method);

        assertThat(run(command)).as(err.toString(UTF_8)).isEqualTo(ExitStatus.PLUGIN_FAILED);
        assertThat(err.toString(UTF_8).lines())
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line).contains("incomplete: odd (", "no " + method));
    }

    @Test
    void judgesByTheDefaultSequenceWhenThePluginsCannotAnswer() {
        System.setProperty(FAULT, "rank3");

        assertThat(run("report --sequence odd --format odd --fail-on p99>1s @gc.log"))
                .isEqualTo(ExitStatus.PLUGIN_FAILED);
        assertThat(err.toString(UTF_8).lines())
                .satisfiesExactly(
                        note -> assertThat(note).contains("p99 is 3ms"),
                        failure -> assertThat(failure).contains("incomplete: odd (", "no rank3"));
    }

    @Test
    void namesASequenceThatCannotLoadWhatItSaved() {
        assertThat(run("report --sequence odd --save @saved @gc.log")).isZero();
        System.setProperty(FAULT, "load");

        assertThat(run("report @saved")).isEqualTo(ExitStatus.PLUGIN_FAILED);
        assertThat(err.toString(UTF_8)).contains("incomplete: odd (", "no load");
    }
}
