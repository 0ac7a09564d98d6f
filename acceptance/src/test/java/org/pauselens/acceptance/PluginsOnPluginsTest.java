package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.PluginPair;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** Plugins that build on each other and take settings, wherever the host runs. */
class PluginsOnPluginsTest {
    private static final Path LOG = Samples.own("g1.log");

    private static final String PROGRAM = """
            package app;
            import java.nio.file.Path;
            import org.pauselens.api.spi.Options;
            import org.pauselens.launcher.plugin.*;
            public class Main {
                public static void main(String[] args) throws Exception {
                    try (PluginHost host = PluginHost.builder().settings("base", Options.of("word", "hello")).build()) {
                        host.addListener(new PluginListener() {
                            public void onMessage(String plugin, String message) { System.out.println(message); }
                        });
                        host.installAll(Path.of(args[0]));
                        host.plugins().get(0).update();
                        host.plugins().forEach(each -> each.providers().forEach(p -> System.out.println(p.description())));
                        host.plugins().get(1).uninstall();
                        System.out.println(host.plugins().get(0).providers().get(0).description() + " " + host.findLeaks());
                    }
                }
            }
            """;

    @TempDir
    static Path folder;

    private static Path plugins;
    private static Path top;
    private static String path;

    @BeforeAll
    static void build() throws Exception {
        assertThat(Product.run("--version").status()).isZero();
        plugins = folder.resolve("plugins");
        Path base = PluginPair.base(
                        "1.2",
                        "uses base.Extra; provides org.pauselens.api.spi.PluginActivator with base.Life;",
                        "base.Base.extras()")
                .source("""
                        package base;
                        public class Life implements org.pauselens.api.spi.PluginActivator {
                            public void start(org.pauselens.api.spi.PluginContext context) {
                                context.settings().allowOnly("word").get("word").ifPresent(context::inform);
                            }
                        }
                        """)
                .writeTo(plugins.resolve("base.jar"));
        top = PluginPair.topWithExtra("2.0", base).writeTo(plugins.resolve("top.jar"));
        List<Path> jars = new ArrayList<>(Installation.jars());
        jars.add(new JarBuilder()
                .module("module app { requires org.pauselens.launcher; }")
                .source(PROGRAM)
                .against(jars.stream()
                        .filter(jar -> !jar.toString().contains("pauselens-api"))
                        .toArray(Path[]::new))
                .writeTo(folder.resolve("app.jar")));
        path = jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    @ParameterizedTest
    @CsvSource({
        "17, -p, --module=app/app.Main",
        "17, -cp, app.Main",
        "25, -p, --module=app/app.Main",
        "25, -cp, app.Main"
    })
    void inAProgram(int jdk, String pathOption, String main) throws Exception {
        Command run = Command.run(Needs.jdk(jdk).resolve("bin/java"), pathOption, path, main, plugins);

        assertThat(run.out().lines())
                .as(run.err())
                .containsExactly("hello", "hello", "[extra]", "on 1.2", "hello", "[] []");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void inAnImage(int jdk, @TempDir Path made) throws Exception {
        Path linked = JarBuilder.modularRule(
                        "linked", "\"\"", "provides org.pauselens.api.spi.PluginActivator with acme.Life;")
                .source("""
                        package acme;
                        public class Life implements org.pauselens.api.spi.PluginActivator {
                            public void start(org.pauselens.api.spi.PluginContext context) {
                                context.settings().get("word").ifPresent(context::inform);
                            }
                        }
                        """)
                .writeTo(made.resolve("acme.jar"));
        ProcessBuilder link = Product.process(
                "image",
                made.resolve("image"),
                "--plugins",
                plugins,
                "--plugins",
                linked,
                "--plugins",
                SectionsAndSettingsTest.ticksPlugin(made));
        link.environment().put("JAVA_HOME", Needs.jdk(jdk).toString());
        assertThat(Command.run(link).err())
                .contains("top is copied in, as it builds on another plugin", "acme is linked in");

        Command list = Command.run(
                made.resolve("image/bin/pauselens"), "plugins", "--set", "base:word=hello", "--set", "acme:word=hi");

        assertThat(list.err()).contains("base: hello", "acme: hi");
        assertThat(list.out()).contains("base  [extra]", "top  on 1.2");
        assertThat(list.status()).isZero();
        assertThat(Command.run(made.resolve("image/bin/pauselens"), "report", "--set", "tally:label=Seen", "ticks:3")
                        .out())
                .containsPattern("Seen +3\\b");
    }

    @Test
    void onTheHostsOwnModulePathActivatorsStartInDependencyOrder(@TempDir Path own) throws Exception {
        String life = """
                package %s;
                public class Life implements org.pauselens.api.spi.PluginActivator {
                    public void start() throws Exception { Thread.sleep(%d); System.out.println("start " + getClass()); }
                    public void stop() { System.out.println("stop " + getClass()); }
                }
                """;
        String provides = "provides org.pauselens.api.spi.PluginActivator with ";
        Path base = PluginPair.base("1.0", provides + "base.Life;", "\"\"")
                .source(life.formatted("base", 300))
                .writeTo(own.resolve("base.jar"));
        PluginPair.top("1.0", base, provides + "top.Life;", "\"\"")
                .source(life.formatted("top", 0))
                .writeTo(own.resolve("a.jar"));

        Command run = Command.run(
                Needs.jdk(17).resolve("bin/java"),
                "-p",
                Installation.LIB + File.pathSeparator + own,
                "-m",
                "org.pauselens.launcher/org.pauselens.launcher.cli.Main",
                "plugins");

        assertThat(run.out().lines().filter(line -> line.endsWith(".Life")))
                .containsExactly(
                        "start class base.Life", "start class top.Life", "stop class top.Life", "stop class base.Life");
    }

    @Test
    void theListingShowsTheGraphAndThresholds() throws Exception {
        assertThat(Product.run("plugins", "--plugins", plugins).out())
                .contains("  exports the module base\n  required by top 2.0\n", "on 1.2\n  requires base 1.2\n")
                .containsPattern("\n {10,}[a-z-]+\\.[a-z-]+=\\d\\S*  \\w");
    }

    @Test
    void aMissingDependencyIsStatus4() throws Exception {
        Command report = Product.run("report", "--plugins", top, LOG);

        assertThat(report.err()).contains("top 2.0 requires the module base 1.2 or a later 1.x, which is missing");
        assertThat(report.status()).isEqualTo(4);
    }

    @Test
    void settingsThatNothingTakesAreAUsageError() throws Exception {
        Command report = Product.run("report", "--plugins", plugins, "--set", "bass:word=hello", LOG);

        assertThat(report.err()).contains("--set bass: no plugin or provider of that name takes settings");
        assertThat(report.status()).isEqualTo(2);
    }

    @Test
    void aFailureOffersItsWholeTrace() throws Exception {
        Command brief = Product.run("report", "--plugins", plugins, "--set", "base:wort=hallo", LOG);
        Command whole = Product.run("report", "--plugins", plugins, "--set", "base:wort=hallo", "--stack-traces", LOG);

        assertThat(brief.err())
                .contains(
                        "unknown option 'wort'",
                        "at base.Life.start:4",
                        "add --stack-traces",
                        "base 1.2, which has failed")
                .doesNotContain("Life.java");
        assertThat(whole.err()).contains("base.Life.start(Life.java:4)").doesNotContain("add --stack-traces");
        assertThat(whole.status()).isEqualTo(4);
    }
}
