package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.SectionContent;
import org.pauselens.api.summary.SectionTable;
import org.pauselens.api.summary.SectionUnit;
import org.pauselens.api.summary.SectionValue;
import org.pauselens.launcher.PauseLens;
import org.pauselens.launcher.plugin.PluginHost;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** A plugin's section, source and format, with settings, from a real jar. */
class SectionsAndSettingsTest {
    private static final String MARKUP = "<script>x</script> *y*";

    @TempDir
    static Path folder;

    private static Path plugin;

    /** A source of so many pauses, a section that counts them and fails at 13, and a format with a prefix. */
    static Path ticksPlugin(Path into) throws IOException {
        return new JarBuilder()
                .module("""
                        module ticks {
                            requires org.pauselens.api;
                            provides org.pauselens.api.spi.Source with ticks.Ticks;
                            provides org.pauselens.api.spi.Section with ticks.Count;
                            provides org.pauselens.api.spi.ReportFormat with ticks.OneLine;
                        }
                        """)
                .source("""
                        package ticks;
                        import org.pauselens.api.event.*;
                        import org.pauselens.api.spi.*;
                        public class Ticks implements Source {
                            public String name() { return "ticks"; }
                            public Recognition recognise(byte[] head) { return Recognition.NO; }
                            public java.util.Set<String> schemes() { return java.util.Set.of("ticks"); }
                            public void connect(String scheme, String target, SourceContext context) {
                                Run run = Run.builder("ticks").build();
                                RunListener listener = context.startRun(run);
                                for (int i = 1; i <= Integer.parseInt(target); i++) {
                                    listener.onEvent(Pause.builder("Young", 1000L * i).start(Timestamp.ofUptime(1_000_000_000L * i)).build());
                                }
                                listener.onEnd(run);
                            }
                        }
                        """)
                .source("""
                        package ticks;
                        import java.util.Optional;
                        import org.pauselens.api.event.*;
                        import org.pauselens.api.spi.*;
                        import org.pauselens.api.summary.*;
                        public class Count implements Section {
                            private String label = "Counted";
                            public String name() { return "tally"; }
                            public Section withSettings(Options settings) {
                                Count other = new Count();
                                other.label = settings.allowOnly("label").require("label");
                                return other;
                            }
                            public Tally start(Run run) {
                                return new Tally() {
                                    final SectionSeries.Builder series = SectionSeries.builder("Durations", SectionUnit.DURATION);
                                    final SectionTable.Builder table = SectionTable.builder("Each", "Note", "Took");
                                    int count;
                                    public void onPause(Pause pause) {
                                        count++;
                                        series.add(pause.start().get(), pause.durationNanos());
                                        table.row(SectionValue.of("%s\\033[2J"), SectionValue.of(SectionUnit.DURATION, pause.durationNanos()));
                                    }
                                    public Optional<SectionContent> conclude(RunSummary summary) {
                                        if (count == 13) { throw new IllegalStateException("unlucky"); }
                                        return Optional.of(SectionContent.builder("Ticks seen").figure(label, SectionValue.of(SectionUnit.NUMBER, count))
                                                .figure("Unknown", SectionValue.absent()).table(table.build()).series(series.build()).build());
                                    }
                                };
                            }
                        }
                        """.formatted(MARKUP))
                .source("""
                        package ticks;
                        import org.pauselens.api.spi.*;
                        public class OneLine implements ReportFormat {
                            public String name() { return "line"; }
                            public void write(org.pauselens.api.summary.Report report, Options options, java.io.Writer out) throws java.io.IOException {
                                out.write(options.get("prefix").orElse("") + report.runs().size());
                            }
                        }
                        """)
                .writeTo(into.resolve("ticks.jar"));
    }

    @BeforeAll
    static void build() throws IOException {
        plugin = ticksPlugin(folder);
    }

    private static Command report(Object... arguments) throws Exception {
        return Product.run(Stream.concat(Stream.of("report", "--plugins", plugin), Stream.of(arguments))
                .toArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown", "html", "json"})
    void everyFormatShowsASectionAsTextAlsoFromASavedSummaryWithoutThePlugin(String format) throws Exception {
        Path saved = folder.resolve(format + ".saved");

        Command first = report("--format", format, "--save", saved, "ticks:3000");
        Command again = Product.run("report", "--format", format, saved);

        assertThat(first.status()).as(first.err()).isZero();
        assertThat(first.out())
                .contains("Ticks seen", "Counted", "Each", "Durations")
                .doesNotContain("\033");
        assertThat(first.out().contains(MARKUP)).isEqualTo(format.equals("text"));
        assertThat(again.out()).isEqualTo(first.out());
    }

    @Test
    void anEmbeddingProgramGivesSettingsAndGetsBoundedContent() throws IOException {
        PluginHost host = PluginHost.builder()
                .settings("tally", Options.of("label", "Seen"))
                .build();
        try (PauseLens lens = PauseLens.create(host)) {
            host.installAll(plugin);

            SectionContent content = lens.analysis()
                    .address("ticks:3000")
                    .run()
                    .runs()
                    .get(0)
                    .sections()
                    .get("tally");

            assertThat(host.unusedSettings()).isEmpty();
            assertThat(content.figures()).containsEntry("Seen", SectionValue.of(SectionUnit.NUMBER, 3000));
            assertThat(content.tables().get(0).omittedRows()).isEqualTo(3000 - SectionTable.MAX_ROWS);
            assertThat(content.series().get(0).amounts()).hasSize(750).endsWith(3_000_000.0);
        }
    }

    @Test
    void aSectionThatThrowsIsLeftOutWithStatus4() throws Exception {
        Command done = report("ticks:13");

        assertThat(done.status()).isEqualTo(4);
        assertThat(done.out()).contains("13 pauses", "unlucky").doesNotContain("Ticks seen");
    }

    @Test
    void watchReachesASourceByItsScheme() throws Exception {
        Command done = Product.run("watch", "--plugins", plugin, "--set", "tally:label=Seen", "ticks:3");

        assertThat(done.out()).as(done.err()).containsPattern("Seen +3\\b");
    }

    @Test
    void anAddressThatNoSourceClaimsIsAMissingFile() throws Exception {
        assertThat(report("tocks:3").status()).isEqualTo(3);
    }

    @Test
    void aFormatTakesSettingsAfterItsName() throws Exception {
        assertThat(report("--format", "line:prefix=runs:", "ticks:3").out()).isEqualTo("runs:1");
    }

    @Test
    void settingsThatAProviderRefusesOrDoesNotTakeAreErrors() throws Exception {
        assertThat(report("--set", "tally:lable=x", "ticks:3").err())
                .contains("refuses its settings", "unknown option 'lable'");
        assertThat(report("--set", "line:prefix=x", "ticks:3").status()).isEqualTo(2);
    }

    @Test
    void aSkippedRuleGivesNoFinding() throws Exception {
        Path log = Samples.own("g1.log");

        assertThat(Product.run("report", log).out()).contains("weak-processing");
        assertThat(Product.run("report", "--skip-rule", "weak-processing", log).out())
                .contains("24 pauses")
                .doesNotContain("weak-processing");
        assertThat(Product.run("report", "--skip-rule", "week-processing", log).status())
                .isEqualTo(2);
    }
}
