package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.spi.Rule;
import org.pauselens.histograms.NumberSeq;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.CountPlugin;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

class PluginCommandsTest {
    private static final Path LOG = Samples.own("g1.log");

    @TempDir
    Path folder;

    @Test
    void listsBuiltInsAndPluginsWithVersionStateAndOrigin() throws Exception {
        Path good =
                JarBuilder.plainRule("acme", "\"does \\033[2J nothing\"", "").writeTo(folder.resolve("acme-2.1.jar"));
        Path broken = Files.writeString(folder.resolve("broken.jar"), "PK");
        String version = System.getProperty("pauselens.version");

        Command list = Product.run("plugins", "--plugins", folder);

        assertThat(list.out())
                .contains("pauselens-histograms  " + version + "  active  built in: pauselens-histograms-")
                .containsPattern("\n  sequence +loglinear ")
                .contains("acme  2.1  active  " + good + "\n  rule  acme  does \\u001b[2J nothing\n")
                .contains("broken  (no version)  failed  " + broken);
        assertThat(list.status()).isEqualTo(4);
    }

    @Test
    void checkPassesASoundPluginAndFailsAFaultyOne() throws Exception {
        JarBuilder plugin = JarBuilder.plainRule("acme", "\"\"", "");
        Path clashing = JarBuilder.plainRule("full-gc", "\"\"", "").writeTo(folder.resolve("clashing.jar"));

        Command sound = Product.run("plugins", "check", plugin.writeTo(folder.resolve("acme.jar")));
        Command faulty = Product.run("plugins", "check", folder);

        assertThat(sound.out()).endsWith("ok: 1 plugin starts and stops, leaving nothing behind\n");
        assertThat(sound.status()).isZero();
        assertThat(faulty.out()).contains("pauselens-diagnoses", clashing.toString(), "failed: 1 of 2");
        assertThat(faulty.status()).isEqualTo(4);
        assertThat(Product.run("plugins", "check", folder.resolve("absent.jar")).status())
                .isEqualTo(3);
        assertThat(Product.run("plugins", "check").status()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "--plugins @ cou, count",
        "--plugins = @ --set a : b = c count --the, --then",
        "count --plugins @ --forma, --format",
        "plugins n, new"
    })
    void bashCompletesAPluginsCommand(String typed, String completed) throws Exception {
        CountPlugin.named("count").writeTo(folder.resolve("counter.jar"));
        String script = "source \"$0/completion/pauselens.bash\"; COMP_WORDS=(\"$0/bin/pauselens\" "
                + typed.replace("@", "\"$1\"")
                + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _pauselens; echo \"${COMPREPLY[*]}\"";
        ProcessBuilder bash = Product.process()
                .command(
                        Needs.program("bash").toString(),
                        "-c",
                        script,
                        Installation.LIB.getParent().toString(),
                        folder.toString());

        assertThat(Command.run(bash).out()).isEqualTo(completed + "\n");
    }

    @Test
    void checkWarnsOfALeak() throws Exception {
        Path jar = JarBuilder.plainRule("acme", "\"\"", "{ System.getProperties().put(this, this); }")
                .writeTo(folder.resolve("leaky.jar"));

        Command check = Product.run("plugins", "check", jar);

        assertThat(check.err()).contains("leaky.jar", "cannot be unloaded");
        assertThat(check.out()).endsWith("with warnings\n");
    }

    @Test
    void aReportFinishesWithoutABrokenPluginAndOneThatThrowsMidRun() throws Exception {
        Files.writeString(folder.resolve("broken.jar"), "PK");
        new JarBuilder().service(Rule.class, "acme.Moody").source("""
                package acme;
                import org.pauselens.api.spi.*;
                public class Moody implements Rule {
                    public String name() { return "moody"; }
                    public Check start(RuleContext context) {
                        return new Check() {
                            public void onPause(org.pauselens.api.event.Pause pause) {
                                if (pause.id().getAsLong() == 9) throw new IllegalStateException("not nine");
                            }
                            public Verdict conclude(org.pauselens.api.summary.RunSummary run) { return Verdict.clear(); }
                        };
                    }
                }
                """).writeTo(folder.resolve("moody.jar"));

        Command report = Product.run("report", "--plugins", folder, LOG);

        assertThat(report.out()).contains("24 pauses", "weak-processing").containsIgnoringCase("incomplete");
        assertThat(report.err()).contains("broken.jar", "cut short", "moody.jar", "not nine");
        assertThat(report.status()).isEqualTo(4);
    }

    @Test
    void aPluginCanBeTheSourceAndTheFormat() throws Exception {
        new JarBuilder()
                .module("""
                module acme {
                    requires org.pauselens.histograms;
                    provides org.pauselens.api.spi.Source with acme.Tally;
                    provides org.pauselens.api.spi.ReportFormat with acme.Tally;
                }
                """)
                .source("""
                package acme;
                import java.io.*;
                import org.pauselens.api.event.*;
                import org.pauselens.api.spi.*;
                public class Tally implements Source, ReportFormat {
                    public String name() { return "tally"; }
                    public Recognition recognise(byte[] head) { return head[0] == '|' ? Recognition.CERTAIN : Recognition.NO; }
                    public void read(java.util.List<Input> inputs, SourceContext context) throws IOException {
                        Run run = Run.builder("tally").pausesLogged(true).build();
                        RunListener listener = context.startRun(run);
                        try (InputStream in = inputs.get(0).open()) {
                            while (in.read() == '|') listener.onEvent(Pause.builder("Tick", 5).build());
                        }
                        listener.onEnd(run);
                    }
                    public void write(org.pauselens.api.summary.Report report, Options options, Writer out) throws IOException {
                        var sums = new org.pauselens.histograms.NumberSeq();
                        report.runs().forEach(run -> sums.add(run.pauses().get().sum()));
                        out.write("total " + sums.sum());
                    }
                }
                """)
                .against(JarBuilder.locationOf(NumberSeq.class))
                .writeTo(folder.resolve("tally.jar"));
        Path input = Files.writeString(folder.resolve("ticks"), "|||");

        Command report = Product.run("report", "--plugins", folder, "--format", "tally", input);

        assertThat(report).isEqualTo(new Command(0, "total 15.0", ""));
    }
}
