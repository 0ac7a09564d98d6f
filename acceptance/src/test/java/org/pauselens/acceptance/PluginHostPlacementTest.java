package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Rule;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.CountPlugin;
import org.pauselens.testsupport.JarBuilder;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** One program and one set of plugins, with pauselens on the module path, on the class path and in a child loader. */
class PluginHostPlacementTest {
    private static final String PROGRAM = """
            package app;
            import java.nio.file.Path;
            public class Main {
                public static void main(String[] args) throws Exception {
                    try (var lens = org.pauselens.launcher.PauseLens.create()) {
                        if (args.length > 1) lens.plugins().installAll(Path.of(args[1]));
                        var report = lens.read(Path.of(args[0]));
                        System.out.println(report.runs().get(0).pauses().get().count() + " " + report.failures() + " " + lib.Lib.version());
                        lens.plugins().plugins().forEach(each -> each.providers().forEach(p -> System.out.println(p.description())));
                    }
                }
            }
            """;

    private static final String CONTAINER = """
            package container;
            public class Container {
                public static void main(String[] args) throws Exception {
                    var urls = new java.util.ArrayList<java.net.URL>();
                    for (String jar : args[0].split(java.io.File.pathSeparator)) urls.add(new java.io.File(jar).toURI().toURL());
                    new java.net.URLClassLoader(urls.toArray(java.net.URL[]::new)).loadClass("app.Main")
                            .getMethod("main", String[].class).invoke(null, (Object) new String[] {args[1], args[2]});
                }
            }
            """;

    private static final String PEEK = """
            static String peek() {
                try {
                    return "sees " + Class.forName("org.pauselens.launcher.PauseLens");
                } catch (ClassNotFoundException e) {
                    return "sees no host";
                }
            }
            """;

    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Path LOG = Samples.own("g1.log");

    @TempDir
    static Path folder;

    private static Path plugins;
    private static String path;

    @BeforeAll
    static void build() throws Exception {
        assertThat(Product.run("--version").status()).isZero();
        plugins = folder.resolve("plugins");
        List<Path> jars = new ArrayList<>();
        try (Stream<Path> product = Files.list(Samples.root().resolve("dist/target/pauselens/lib"))) {
            product.filter(jar -> !jar.toString().contains("pauselens-api")).forEach(jars::add);
        }
        jars.add(library("the program's", folder.resolve("lib.jar")));
        jars.add(new JarBuilder()
                .module("module app { requires org.pauselens.launcher; requires lib; }")
                .source(PROGRAM)
                .against(jars.toArray(Path[]::new))
                .writeTo(folder.resolve("app.jar")));
        jars.add(JarBuilder.locationOf(Rule.class));
        path = jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));

        JarBuilder.modularRule("modular", "lib.Lib.version()", "requires lib;")
                .against(library("the module's", plugins.resolve("a/lib.jar")))
                .writeTo(plugins.resolve("a/modular.jar"));
        JarBuilder.plainRule("plain", "lib.Lib.version()", "")
                .against(library("the plain jar's", plugins.resolve("b/lib.jar")))
                .writeTo(plugins.resolve("b/plain.jar"));
        JarBuilder.plainRule("nosy", "peek()", PEEK).writeTo(plugins.resolve("c.jar"));
    }

    @Test
    void onTheModulePath() throws Exception {
        assertWorks(Command.run(JAVA, "-p", path, "-m", "app/app.Main", LOG, plugins));
    }

    @Test
    void onTheClassPath() throws Exception {
        assertWorks(Command.run(JAVA, "-cp", path, "app.Main", LOG, plugins));
    }

    @Test
    void aPluginsCommandRunsOnEitherPath() throws Exception {
        Path jar = CountPlugin.named("count").writeTo(folder.resolve("counter.jar"));
        String main = "org.pauselens.launcher.cli.Main";
        Command counted = new Command(0, "24 counted\n", "");

        assertThat(Command.run(JAVA, "-cp", path, main, "--plugins", jar, "count", LOG))
                .isEqualTo(counted);
        assertThat(Command.run(
                        JAVA, "-p", path, "-m", "org.pauselens.launcher/" + main, "count", "--plugins", jar, LOG))
                .isEqualTo(counted);
    }

    @Test
    void insideAnotherProgramsClassLoader() throws Exception {
        Path container = new JarBuilder().source(CONTAINER).writeTo(folder.resolve("container.jar"));

        assertWorks(Command.run(JAVA, "-cp", container, "container.Container", path, LOG, plugins));
    }

    @Test
    void aJdkModuleThatWasNotResolvedIsNamedWithTheOptionThatAddsIt() throws Exception {
        Path needy = folder.resolve("needy");
        JarBuilder.modularRule("modular", "\"\"", "requires java.sql.rowset;").writeTo(needy.resolve("modular.jar"));
        JarBuilder.plainRule("plain", "\"\"", "Object needed = new java.sql.Date(0);")
                .writeTo(needy.resolve("plain.jar"));

        Command run = Command.run(
                JAVA, "--limit-modules", "app,org.pauselens.sources", "-p", path, "-m", "app/app.Main", LOG, needy);

        assertThat(run.out()).contains("modular.jar", "java.sql.rowset", "plain.jar", "--add-modules=java.sql ");
    }

    @Test
    void withoutPluginsNothingOfTheLayerMachineryLoads() throws Exception {
        Command run = Command.run(JAVA, "-Xlog:class+load", "-cp", path, "app.Main", LOG);

        assertThat(run.out())
                .contains("org.pauselens.launcher.plugin.Lease ")
                .doesNotContainPattern("launcher\\.plugin\\.(layer\\.|jar\\.|PluginInstance )")
                .doesNotContain("org.pauselens.serializers.");
    }

    private static void assertWorks(Command run) {
        assertThat(run.out().lines())
                .as(run.err())
                .containsExactly("24 [] the program's", "the module's", "the plain jar's", "sees no host");
    }

    private static Path library(String version, Path jar) throws IOException {
        return new JarBuilder()
                .module("module lib { exports lib; }")
                .source("package lib; public class Lib { public static String version() { return \"" + version
                        + "\"; } }")
                .writeTo(jar);
    }
}
