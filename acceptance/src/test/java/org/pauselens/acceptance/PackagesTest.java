package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** The product as it reaches users: the archive, a clone, and the library jars. */
class PackagesTest {
    private static final String VERSION = System.getProperty("pauselens.version");
    private static final Path SAMPLE = Samples.own("g1.log");

    @TempDir
    static Path outside;

    private static Path installed;
    private static String expectedReport;

    @BeforeAll
    static void unpack() throws Exception {
        Path folder = Files.createDirectory(outside.resolve("my tools"));
        Path archive = Samples.root().resolve("dist/target/pauselens-" + VERSION + ".tar.gz");
        assertThat(Command.run("tar", "-xzf", archive, "-C", folder).status()).isZero();
        installed = folder.resolve("pauselens-" + VERSION);
        expectedReport = Product.run("report", SAMPLE).out();
        assertThat(expectedReport).contains("Weak Processing");
    }

    private static ProcessBuilder process(Object... words) {
        return Product.process()
                .command(Stream.of(words).map(String::valueOf).toList())
                .directory(outside.toFile());
    }

    @Test
    void theArchiveRunsFromAPathWithASpaceAndThroughALink() throws Exception {
        Path link = Files.createSymbolicLink(
                outside.resolve("link"), outside.relativize(installed.resolve("bin/pauselens")));
        for (Path script : List.of(installed.resolve("bin/pauselens"), link)) {
            assertThat(Command.run(process(script, "report", SAMPLE))).isEqualTo(new Command(0, expectedReport, ""));
        }
    }

    @Test
    void theArchiveTunesAProgram() throws Exception {
        ShortTuning.check(process(installed.resolve("bin/pauselens")));
    }

    @Test
    void theArchiveHasTheJavadoc() {
        assumeTrue(System.getProperty("quick") == null, "a quick build writes no Javadoc");
        assertThat(installed.resolve("docs/javadoc/org.pauselens.api/org/pauselens/api/spi/Rule.html"))
                .content()
                .contains("Looks for one problem");
    }

    @Test
    void theJarsGiveTheSameReportAsModulesAndOnTheClassPath() throws Exception {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path lib = installed.resolve("lib");
        assertThat(Command.run(java, "-p", lib, "-m", "org.pauselens.launcher", "report", SAMPLE)
                        .out())
                .isEqualTo(expectedReport);
        assertThat(Command.run(java, "-cp", lib + "/*", "org.pauselens.launcher.cli.Main", "report", SAMPLE)
                        .out())
                .isEqualTo(expectedReport);
    }

    @Test
    void theScriptOpensAnAccentedNameInTheCLocale() throws Exception {
        ProcessBuilder shell = process(
                "sh",
                "-c",
                "name=$(printf 'gr\\303\\266\\303\\237e'); cp \"$1\" \"$name\"; \"$0\" report \"$name\"; rm \"$name\"",
                installed.resolve("bin/pauselens"),
                SAMPLE);
        shell.environment().put("LC_ALL", "C");
        assertThat(Command.run(shell).out()).contains("größe", "Weak Processing");
    }

    @Test
    void theScriptPassesOptionsEvenForAnotherCollector() throws Exception {
        ProcessBuilder builder = process(installed.resolve("bin/pauselens"), "--version");
        builder.environment().put("PAUSELENS_OPTS", "-XX:+UseParallelGC -Xlog:gc:stderr");
        Command done = Command.run(builder);
        assertThat(done.out()).isEqualTo("pauselens " + VERSION + "\n");
        assertThat(done.err()).contains("Using Parallel");
    }

    @ParameterizedTest
    @CsvSource({
        "PAUSELENS_OPTS, -XX:TieredStopAtLevel=4",
        "PAUSELENS_OPTS, -XX:-TieredCompilation",
        "_JAVA_OPTIONS, -XX:TieredStopAtLevel=4",
        "JAVA_TOOL_OPTIONS, -XX:TieredStopAtLevel=4",
        "JDK_JAVA_OPTIONS, -XX:CompilationMode=high-only"
    })
    void theScriptsChoiceOfCompilersGivesWayToTheUsers(String variable, String option) throws Exception {
        ProcessBuilder builder = process(installed.resolve("bin/pauselens"), "report", SAMPLE);
        builder.environment().put(variable, option);
        assertThat(Command.run(builder).out()).isEqualTo(expectedReport);
    }

    @ParameterizedTest
    @CsvSource({"rep, report", "report --fa, --fail-on", "diff --format m, markdown", "convert --o, --output"})
    void bashCompletes(String typed, String completed) throws Exception {
        String script = "source \"$0/completion/pauselens.bash\"; COMP_WORDS=(\"$0/bin/pauselens\" " + typed
                + "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _pauselens; echo \"${COMPREPLY[*]}\"";
        assertThat(Command.run(process(Needs.program("bash"), "-c", script, installed))
                        .out())
                .isEqualTo(completed + "\n");
    }

    @Test
    void aCloneBuildsOnFirstUseAndAgainOnlyWhenASourceChanged() throws Exception {
        Needs.require(Files.exists(Samples.root().resolve(".git")), "a git checkout");
        Path clone = outside.resolve("a clone");
        assertThat(Command.run(
                                Needs.program("git"),
                                "clone",
                                "--quiet",
                                Samples.root().toUri(),
                                clone)
                        .status())
                .isZero();
        String firstCommand = Files.readAllLines(clone.resolve("README.md")).stream()
                .filter(line -> line.startsWith("$ "))
                .findFirst()
                .orElseThrow()
                .substring(2);
        ProcessBuilder readme = process("sh", "-c", firstCommand).directory(clone.toFile());

        Command first = Command.run(readme);
        assertThat(first.status()).as(first.err()).isZero();
        assertThat(first.err()).contains("building");
        assertThat(first.out()).startsWith("samples/sizing/cache-86m.log.gz").contains("-Xms168m -Xmx168m");
        assertThat(Command.run(readme)).isEqualTo(new Command(0, first.out(), ""));
        ShortTuning.check(process(clone.resolve("pauselens")));

        Files.writeString(clone.resolve("launcher/src/main/filtered/org/pauselens/launcher/cli/version.txt"), "edited");
        assertThat(Command.run(process(clone.resolve("pauselens"), "--version")).out())
                .isEqualTo("pauselens edited\n");
    }

    @ParameterizedTest
    @CsvSource({
        "api, api/spi/Rule",
        "histograms, histograms/AgeTable",
        "phases, phases/WorkerDataArray",
        "serializers, serializers/JfrTypeManager",
        "launcher, launcher/PauseLens"
    })
    void aLibraryHasSourceAndJavadocJars(String module, String type) throws IOException {
        assumeTrue(System.getProperty("quick") == null, "-Dquick builds no such jars");
        String stem = Samples.root()
                .resolve(module + "/target/pauselens-" + module + "-" + VERSION)
                .toString();
        try (JarFile sources = new JarFile(stem + "-sources.jar");
                JarFile javadoc = new JarFile(stem + "-javadoc.jar")) {
            assertThat(sources.getEntry("org/pauselens/" + type + ".java")).isNotNull();
            assertThat(javadoc.getEntry("org.pauselens." + module + "/org/pauselens/" + type + ".html"))
                    .isNotNull();
        }
    }
}
