package org.pauselens.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.spi.Command;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.ReportFormat;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Section;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.spi.Source;
import org.pauselens.api.spi.TypeSerializer;
import org.pauselens.testsupport.JarBuilder;

/** {@code plugins check} runs each kind of provider, and {@code plugins new} loses no file. */
class PluginCheckTest {
    private static final String FAULT = "acme.fault";

    @TempDir
    static Path folder;

    private static String jar;
    private final StringWriter said = new StringWriter();

    /** One provider of every service, with the fault that a system property names. */
    @BeforeAll
    static void build() throws IOException {
        JarBuilder builder = new JarBuilder().source("""
                package acme;
                import java.io.*;
                import java.util.*;
                import org.pauselens.api.event.*;
                import org.pauselens.api.spi.*;
                import org.pauselens.api.summary.*;
                public class All implements Section, Source, PhaseTimeSink, SequenceProvider, ReportFormat, Rule, TypeSerializer,
                        Command, PluginActivator {
                    static boolean has(String fault) { return fault.equals(System.getProperty("acme.fault")); }
                    static <T> T pass(String method, T value) {
                        if (has(method)) throw new IllegalStateException("no " + method);
                        return has("null " + method) ? null : value;
                    }
                    public void start(PluginContext context) { context.settings(); }
                    public String name() { return "all"; }
                    public Recognition recognise(byte[] head) {
                        return has("short head") && head[3] == 0 ? Recognition.NO : pass("recognise", Recognition.NO);
                    }
                    public Set<String> schemes() { return pass("schemes", Set.of()); }
                    public Set<String> extensions() { return Set.of(); }
                    public Session open(SinkContext context) {
                        if (has("server")) context.options().require("host");
                        return run -> new RunListener() { public void onPause(Pause pause) { pass("sink", 0); } };
                    }
                    public List<Threshold> thresholds() {
                        return List.of(Threshold.of("most", Quantity.DURATION, has("threshold") ? "soon" : "1s", "most"));
                    }
                    public Check start(RuleContext context) {
                        return pass("start", new Check() {
                            public void onPause(Pause pause) {
                                pass("onPause", has("timestamp") ? pause.start().get() : 0);
                            }
                            public Verdict conclude(RunSummary run) { return pass("conclude", Verdict.clear()); }
                        });
                    }
                    public Tally start(Run run) { return summary -> pass("tally", Optional.empty()); }
                    public void serialize(ConstantPoolWriter pool) { pass("serialize", 0); }
                    public void write(Report report, Options options, Writer out) { pass("write", 0); }
                    public List<CommandOption> options() {
                        return List.of(CommandOption.toggle(has("option") ? "--help" : "--own", "own"));
                    }
                    public int run(CommandContext context) { throw new AssertionError("a check must not run it"); }
                    public Sequence create() { return new Values(); }
                    public Sequence load(DataInput in) throws IOException {
                        Values values = new Values();
                        for (int left = in.readInt(); left > 0; left--) values.add(in.readLong());
                        return pass("load", values);
                    }
                    static class Values implements Sequence {
                        final List<Long> all = new ArrayList<>();
                        public void add(long value) { all.add(pass("add", value)); all.sort(null); }
                        public void merge(Sequence other) { ((Values) other).all.forEach(this::add); }
                        public void save(DataOutput out) throws IOException {
                            out.writeInt(all.size());
                            for (long value : all) out.writeLong(value);
                        }
                        public long count() { return all.size(); }
                        public long sum() { return all.stream().mapToLong(value -> has("sum") ? value + 1 : value).sum(); }
                        public long min() { return all.get(0); }
                        public long max() { return all.get(all.size() - 1); }
                        public long valueAtRank(long rank) { return all.get((int) rank - 1); }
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
                        TypeSerializer.class,
                        Command.class,
                        PluginActivator.class)
                .forEach(service -> builder.service(service, "acme.All"));
        jar = builder.writeTo(folder.resolve("acme.jar")).toString();
    }

    @AfterEach
    void mend() {
        System.clearProperty(FAULT);
    }

    private int run(String... words) {
        return new CommandLineTool().run(new PrintWriter(said), new PrintWriter(said), words);
    }

    @Test
    void passesASoundPluginWithItsSettings() {
        assertThat(run("plugins", "check", "--set", "acme:a=b", jar))
                .as(said.toString())
                .isZero();
        assertThat(said.toString()).endsWith("leaving nothing behind\n").doesNotContain("pauselens: ");
    }

    @Test
    void tellsOfMistypedSettingsAndOfASinkThatNeedsMore() {
        System.setProperty(FAULT, "server");

        assertThat(run("plugins", "check", "--set", "acne:a=b", jar))
                .as(said.toString())
                .isZero();
        assertThat(said.toString()).contains("warning: --set acne", "the sink all could not be tried in full", "host=");
    }

    @ParameterizedTest
    @CsvSource({
        "onPause, the rule all failed",
        "timestamp, the rule all failed",
        "null start, the rule all failed",
        "null conclude, the rule all failed",
        "tally, the section all failed",
        "null tally, the section all failed",
        "threshold, soon",
        "short head, the source all failed",
        "null recognise, the source all failed",
        "schemes, the source all failed",
        "sink, the sink all failed",
        "serialize, the serializer all failed",
        "write, the format all failed",
        "add, the sequence all failed",
        "sum, the sequence all failed",
        "null load, the sequence all failed",
        "option, the command all failed"
    })
    void refusesAFaultyProvider(String fault, String text) {
        System.setProperty(FAULT, fault);

        assertThat(run("plugins", "check", jar)).as(said.toString()).isEqualTo(4);
        assertThat(said.toString()).contains(text, "failed: 1 of 1");
    }

    @Test
    void aNewProjectReplacesNothing() throws IOException {
        Path pom =
                Files.writeString(Files.createDirectory(folder.resolve("taken")).resolve("pom.xml"), "mine");

        assertThat(run("plugins", "new", pom.getParent().toString())).isEqualTo(3);
        assertThat(run("plugins", "new", pom.toString())).isEqualTo(3);
        assertThat(run("plugins", "new", folder.resolve("42").toString())).isEqualTo(2);

        assertThat(pom).hasContent("mine");
        assertThat(pom.getParent().toFile().list()).containsExactly("pom.xml");
    }
}
