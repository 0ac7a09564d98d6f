package org.pauselens.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.launcher.cli.spi.Terminal;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Samples;

/** Each call to a plugin has that plugin's context class loader and, unless it may rightly wait, a time limit. */
class PluginCallsTest {
    @TempDir
    static Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    /** One provider of every service. Each method notes a wrong loader, and sleeps if a system property says so. */
    @BeforeAll
    static void build() throws IOException {
        JarBuilder jar = new JarBuilder().source("""
                package acme;
                import java.io.*;
                import java.util.*;
                import org.pauselens.api.event.*;
                import org.pauselens.api.spi.*;
                import org.pauselens.api.summary.*;
                public class All implements Section, Source, PhaseTimeSink, SequenceProvider, ReportFormat, Rule, TypeSerializer {
                    static <T> T in(String method, T value) {
                        boolean own = Thread.currentThread().getContextClassLoader() == All.class.getClassLoader();
                        System.setProperty("acme." + (own ? "called." : "misled.") + method, "");
                        try {
                            Thread.sleep(Long.getLong("acme.sleep." + method, 0));
                        } catch (InterruptedException e) {
                            throw new IllegalStateException(e);
                        }
                        return value;
                    }
                    public String name() { return in("name", "all"); }
                    public Set<String> extensions() { return in("extensions", Set.of("all")); }
                    public Recognition recognise(byte[] head) {
                        return in("recognise", head[0] == '#' ? Recognition.CONTAINER : Recognition.NO);
                    }
                    public List<Input> unpack(Input box, SourceContext context) {
                        context.closeAtEnd(() -> in("closeAtEnd", 0));
                        return in("unpack", List.of(Input.of("entry", () -> new FilterInputStream(box.open()) {
                            { in.skipNBytes(1); }
                            public int read(byte[] to, int at, int length) throws IOException {
                                return in("read", super.read(to, at, length));
                            }
                        })));
                    }
                    public Session open(SinkContext context) {
                        return in("open", new Session() {
                            public RunListener startRun(Run run) {
                                return new RunListener() { public void onEnd(Run last) { in("sinkEnd", 0); } };
                            }
                            public void close() { in("close", 0); }
                        });
                    }
                    public Check start(RuleContext context) {
                        return in("start", new Check() {
                            public void onPause(Pause pause) { in("onPause", 0); }
                            public Verdict conclude(RunSummary run) { return in("conclude", Verdict.clear()); }
                        });
                    }
                    public Tally start(Run run) { return summary -> in("tally", Optional.empty()); }
                    public void serialize(ConstantPoolWriter pool) { in("serialize", 0); }
                    public void write(Report report, Options options, Writer out) { in("write", 0); }
                    public Sequence load(DataInput in) { return null; }
                    public Sequence create() { return in("create", new Values()); }
                    static class Values implements Sequence {
                        final List<Long> all = new ArrayList<>();
                        public void add(long value) { all.add(in("add", value)); all.sort(null); }
                        public void merge(Sequence other) { ((Values) other).all.forEach(this::add); }
                        public void save(DataOutput out) {}
                        public long count() { return all.size(); }
                        public long sum() { return all.stream().mapToLong(value -> value).sum(); }
                        public long min() { return all.get(0); }
                        public long max() { return all.get(all.size() - 1); }
                        public long valueAtRank(long rank) { return in("rank", all.get((int) rank - 1)); }
                        public double relativeError() { return 0; }
                    }
                }
                """);
        List.of(
                        Section.class,
                        Source.class,
                        PhaseTimeSink.class,
                        SequenceProvider.class,
                        ReportFormat.class,
                        Rule.class,
                        TypeSerializer.class)
                .forEach(service -> jar.service(service, "acme.All"));
        jar.writeTo(folder.resolve("plugins/acme.jar"));
        Files.writeString(folder.resolve("box"), "#" + Files.readString(Samples.own("g1.log")));
        Files.copy(Samples.own("g1.log"), folder.resolve("gc.log"));
    }

    @AfterEach
    void forget() {
        System.getProperties().keySet().removeIf(key -> key.toString().startsWith("acme."));
        System.clearProperty("pauselens.call.limit");
    }

    /** Runs a command in which @ stands for the folder. */
    private int run(String command) {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), out, new PrintStream(err, true, UTF_8), false, false, false);
        return new CommandLine(terminal)
                .run(Stream.of((command + " --plugins @plugins").split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toList());
    }

    private static List<String> methods(String prefix) {
        return System.getProperties().stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    @Test
    void everyCallHasThePluginsLoader() {
        int status = run("report --sequence all --sink all --sink jfr:file=@a.jfr -o @out.all @box");

        assertThat(status).as(err.toString(UTF_8)).isZero();
        assertThat(methods("acme.misled.")).isEmpty();
        assertThat(methods("acme.called."))
                .contains("name", "extensions", "recognise", "unpack", "read", "closeAtEnd", "open", "sinkEnd", "close")
                .contains("start", "onPause", "conclude", "tally", "serialize", "write", "create", "add", "rank");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start     | report @gc.log
            onPause   | report @gc.log
            conclude  | report @gc.log
            tally     | report @gc.log
            recognise | report @gc.log
            write     | report --format all @gc.log
            add       | report --sequence all @gc.log
            rank      | report --sequence all @gc.log
            serialize | report --sink jfr:file=@b.jfr @gc.log
            onPause   | watch --duration 300ms @gc.log
            """)
    void aProviderThatHangsIsNamedAndTheReportFinishes(String method, String command) {
        System.setProperty("pauselens.call.limit", "400ms");
        System.setProperty("acme.sleep." + method, "600000");

        assertThat(run(command)).as(err.toString(UTF_8)).isEqualTo(4);

        assertThat(err.toString(UTF_8))
                .contains("incomplete: all (", "acme.jar", "gave no answer in 400", "acme.All.in");
        assertThat(out.toString(UTF_8)).contains("24 pauses");
    }

    @ParameterizedTest
    @CsvSource({"onPause, 60, report @gc.log", "unpack, 1200, report @box", "close, 1200, report --sink all @gc.log"})
    void neitherManySlowCallsNorAWaitingSourceOrSinkAreAHang(String method, String millis, String command) {
        System.setProperty("pauselens.call.limit", "1s");
        System.setProperty("acme.sleep." + method, millis);

        assertThat(run(command)).as(err.toString(UTF_8)).isZero();
    }
}
