package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** Builds a copy of the examples outside the checkout, against jars in a repository laid out as mvn install leaves it. */
class OutsideProjectTest {
    private static final String VERSION = System.getProperty("pauselens.version");
    private static final List<String> PUBLISHED = List.of(
            "api",
            "histograms",
            "phases",
            "serializers",
            "sources",
            "summary",
            "diagnoses",
            "tuning",
            "openj9",
            "memory",
            "reports",
            "live",
            "launcher",
            "testkit");

    @TempDir
    Path folder;

    @Test
    void theExamplesBuildAndPassTheirTests() throws Exception {
        Path examples = copyOfExamples();

        assertThat(build(examples)).contains("com.example.embedding.RecipesTest");
        assertThat(Product.run("plugins", "--plugins", examples.resolve("target/plugins"))
                        .out())
                .contains("hdrhistogram", "sqlite");
    }

    @Test
    void aNewProjectBuildsAndItsRuleWorks() throws Exception {
        Path project = folder.resolve("My Rule 2");
        Path jar = project.resolve("target/my-rule-2-1.0.0.jar");

        assertThat(Product.run("plugins", "new", project).err())
                .contains(project.relativize(jar).toString());

        assertThat(build(project)).contains("LongPausesTest").doesNotContain("Tests run: 0");
        assertThat(Product.run("plugins", "check", jar).status()).isZero();
        assertThat(Product.run("report", "--plugins", jar, "--threshold", "my-rule-2.limit=1us", Samples.own("g1.log"))
                        .out())
                .contains("24 pauses took over");
    }

    /** Returns what Maven printed. */
    private String build(Path project) throws Exception {
        Path repository = repositoryWithoutUs();
        install(Samples.root(), "parent", repository);
        for (String module : PUBLISHED) {
            Path built = Samples.root().resolve(module);
            String jar = "pauselens-" + module + "-" + VERSION + ".jar";
            Files.copy(
                    built.resolve("target/" + jar),
                    install(built, module, repository).resolve(jar));
        }
        Command build = Command.run(Product.process()
                .command(Needs.program("mvn").toString(), "--batch-mode", "-Dmaven.repo.local=" + repository, "verify")
                .directory(project.toFile()));
        assertThat(build.status()).as(build.out()).isZero();
        return build.out();
    }

    /** Links to all that Maven has downloaded, so that nothing is fetched again and nothing of ours is installed for good. */
    private Path repositoryWithoutUs() throws IOException {
        Path own = Path.of(System.getProperty("localRepository"));
        Path repository = folder.resolve("repository");
        Files.createDirectories(repository.resolve("org/pauselens"));
        for (String level : List.of("", "org")) {
            for (File entry : own.resolve(level).toFile().listFiles()) {
                Path link = repository.resolve(level).resolve(entry.getName());
                if (!Files.exists(link)) {
                    Files.createSymbolicLink(link, entry.toPath());
                }
            }
        }
        return repository;
    }

    private static Path install(Path project, String module, Path repository) throws IOException {
        Path home = Files.createDirectories(repository.resolve("org/pauselens/pauselens-" + module + "/" + VERSION));
        Files.copy(project.resolve("pom.xml"), home.resolve("pauselens-" + module + "-" + VERSION + ".pom"));
        return home;
    }

    private Path copyOfExamples() throws IOException {
        try (Stream<Path> files = Files.walk(Samples.root().resolve("examples"))) {
            for (Path file : files.map(Samples.root()::relativize).toList()) {
                if (!file.toString().matches(".*/target(/.*)?")) {
                    Files.copy(Samples.root().resolve(file), folder.resolve(file));
                }
            }
        }
        Files.createSymbolicLink(folder.resolve("samples"), Samples.root().resolve("samples"));
        return folder.resolve("examples");
    }
}
