package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** A plugin that gives the host what it should not. */
class AwkwardPluginTest {
    @TempDir
    static Path folder;

    private static Path plugin;

    @BeforeAll
    static void build() throws IOException {
        plugin =
                new JarBuilder().module("""
                        module awkward {
                            requires org.pauselens.api;
                            provides org.pauselens.api.spi.Source with awkward.Mute;
                            provides org.pauselens.api.spi.Section with awkward.Odd;
                            provides org.pauselens.api.spi.Command with awkward.Twice;
                        }
                        """).source("""
                        package awkward;
                        public class Mute implements org.pauselens.api.spi.Source {
                            public String name() { return "mute"; }
                            public java.util.Set<String> schemes() { throw new IllegalStateException("no schemes"); }
                        }
                        """).source("""
                        package awkward;
                        import org.pauselens.api.summary.*;
                        public class Odd implements org.pauselens.api.spi.Section {
                            public String name() { return "odd"; }
                            public Tally start(org.pauselens.api.event.Run run) {
                                return summary -> java.util.Optional.of(SectionContent.builder("Odd\\033[31m")
                                        .figure("Huge", SectionValue.of(SectionUnit.NUMBER, 1e30))
                                        .table(SectionTable.builder("None", "Name").build()).build());
                            }
                        }
                        """).source("""
                        package awkward;
                        import org.pauselens.api.spi.*;
                        public class Twice implements Command {
                            public String name() { return "twice"; }
                            public java.util.Set<SharedOptions> sharedOptions() { return java.util.Set.of(SharedOptions.OUTPUT); }
                            public int run(CommandContext context) throws java.io.IOException {
                                context.write((format, options, out) -> out.write("first"));
                                context.write((format, options, out) -> out.write("second"));
                                return 0;
                            }
                        }
                        """).writeTo(folder.resolve("awkward.jar"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "markdown"})
    void anOddSectionIsShownAsItIs(String format) throws Exception {
        Command done = Product.run("report", "--plugins", plugin, "--format", format, Samples.own("g1.log"));

        assertThat(done.out()).contains("Odd", "1.00e+30", "(empty)").doesNotContain("\033", "|  |\n|  |");
    }

    @Test
    void aSourceThatCannotGiveItsSchemesIsNamedForAnAddress() throws Exception {
        Command done = Product.run("report", "--plugins", plugin, "ticks:3");

        assertThat(done.status()).isEqualTo(4);
        assertThat(done.err()).contains("mute", "no schemes");
    }

    @Test
    void aSecondDocumentDoesNotReplaceTheFirst() throws Exception {
        Path output = folder.resolve("out.txt");

        Command done = Product.run("--plugins", plugin, "twice", "-o", output);

        assertThat(done.status()).as(done.err()).isEqualTo(4);
        assertThat(output).hasContent("first");
    }
}
