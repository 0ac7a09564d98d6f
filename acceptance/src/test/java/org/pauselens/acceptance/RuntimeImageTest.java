package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.CountPlugin;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

class RuntimeImageTest {
    private static final Path LOG = Samples.own("g1.log");
    private static final long LIMIT_BYTES = 80_000_000;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void runsAnywhereWithAnEmptyEnvironment(int jdk) throws Exception {
        Path plugins = folder.resolve("plugins");
        JarBuilder.modularRule("linked", "\"\"", "provides org.pauselens.api.spi.PluginActivator with acme.Life;")
                .source("""
                        package acme;
                        public class Life implements org.pauselens.api.spi.PluginActivator {
                            public void start() { System.err.print("start "); }
                            public void stop() { System.err.print("stop"); }
                        }
                        """)
                .writeTo(plugins.resolve("a.jar"));
        JarBuilder.modularRule("twin", "\"\"", "").writeTo(plugins.resolve("b.jar"));
        JarBuilder.plainRule("plain", "java.util.prefs.Preferences.class.getName()", "")
                .writeTo(plugins.resolve("c.jar"));
        CountPlugin.named("count").writeTo(plugins.resolve("counter.jar"));
        Path added = CountPlugin.named("tally").writeTo(folder.resolve("added/tally.jar"));
        Path later =
                JarBuilder.modularRule("later", "\"\"", "requires java.sql;").writeTo(folder.resolve("later/d.jar"));
        ProcessBuilder link = Product.process("image", folder.resolve("made/image"), "--plugins", plugins);
        link.environment().put("JAVA_HOME", Needs.jdk(jdk).toString());

        Command linked = Command.run(link);

        assertThat(linked.status()).as(linked.err()).isZero();
        assertThat(linked.err()).contains("a is linked in", "b is copied in", "c is copied in", "counter is linked in");
        Path image = Files.move(folder.resolve("made/image"), folder.resolve("moved here"));
        Files.move(plugins, folder.resolve("gone"));
        assertThat(folder.resolve("made")).isEmptyDirectory();
        assertThat(run(image, "-Xshare:on", "report", LOG))
                .isEqualTo(new Command(0, Product.run("report", LOG).out(), "start stop"));
        assertThat(run(image, "-Xlog:class+load", "report", LOG).out())
                .contains("org.pauselens.launcher.PauseLens source: shared objects file");
        assertThat(run(image, "", "plugins", "--plugins", later.getParent()).out())
                .contains(
                        "built in: acme\n  rule  linked",
                        "rule  twin",
                        "plain  java.util.prefs.Preferences",
                        "rule  later")
                .doesNotContain("failed  ");
        assertThat(run(image, "", "count", LOG)).isEqualTo(new Command(0, "24 counted\n", "start stop"));
        assertThat(run(image, "", "--plugins", added, "tally", LOG).out()).isEqualTo("24 counted\n");
        ShortTuning.check(process(image, ""));
        assertThat(run(image, "", "--help").out()).contains("count the pauses");
        assertThat(run(image, "", "image", folder.resolve("second")).err()).contains("run pauselens on a full JDK");
        assertThat(Command.run(image.resolve("bin/java"), "--list-modules").out())
                .contains("jdk.attach", "jdk.httpserver");
        if (jdk == 17) {
            assertThat(sizeBytes(image)).isLessThanOrEqualTo(LIMIT_BYTES);
        }
    }

    @Test
    void leavesAFolderThatIsInUseAlone() throws Exception {
        Path kept = Files.writeString(folder.resolve("notes.txt"), "mine");

        Command refused = Product.run("image", folder);

        assertThat(refused.status()).isEqualTo(3);
        assertThat(refused.err()).contains(folder + ": exists already");
        assertThat(folder.toFile().listFiles()).containsExactly(kept.toFile());
    }

    private Command run(Path image, String options, Object... arguments) throws Exception {
        return Command.run(process(image, options, arguments));
    }

    private ProcessBuilder process(Path image, String options, Object... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(image.resolve("bin/pauselens").toString()).directory(folder.toFile());
        Stream.of(arguments).map(String::valueOf).forEach(builder.command()::add);
        builder.environment().clear();
        if (!options.isEmpty()) {
            builder.environment().put("PAUSELENS_OPTS", options);
        }
        return builder;
    }

    private static long sizeBytes(Path image) throws IOException {
        try (Stream<Path> files = Files.walk(image)) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        }
    }
}
