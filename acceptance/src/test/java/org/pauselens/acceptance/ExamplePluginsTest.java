package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.api.spi.Options;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

class ExamplePluginsTest {
    static final Path PLUGINS = Samples.root().resolve("examples/target/plugins");
    private static final Path LOG = Samples.own("g1.log");

    @TempDir
    Path folder;

    @BeforeEach
    void requireBuilt() {
        Needs.require(Files.isDirectory(PLUGINS), "the examples, which mvn verify packages");
    }

    @Test
    void theExamplesWorkTogetherInOneReport() throws Exception {
        Path database = folder.resolve("pauses? #1.db");
        Path recording = folder.resolve("grades.jfr");

        Command report = Product.run(
                "report",
                "--plugins=" + PLUGINS,
                "--sequence=hdrhistogram",
                "--sink=sqlite:file=" + database,
                "--sink=grades:file=" + recording,
                LOG);

        assertThat(report.status()).as(report.err()).isZero();
        assertThat(report.out()).contains("24 pauses", "median is 4.90 ms");
        assertThat(ask(database, "SELECT count(*) || ' ' || round(sum(duration_ms), 3) FROM pauses"))
                .isEqualTo("24 133.912");
        assertThat(RecordingFile.readAllEvents(recording))
                .hasSize(24)
                .extracting(event -> event.getString("grade"))
                .containsOnly("unnoticed");
    }

    @Test
    void theExamplesCanBeUnloadedAfterUse() throws IOException {
        PauseLens lens = PauseLens.create();
        lens.plugins().installAll(PLUGINS);
        assertThat(lens.analysis()
                        .input(LOG)
                        .sequence("hdrhistogram")
                        .sink(
                                "sqlite",
                                Options.of("file", folder.resolve("p.db").toString()))
                        .sink(
                                "grades",
                                Options.of("file", folder.resolve("g.jfr").toString()))
                        .run()
                        .failures())
                .isEmpty();

        lens.close();

        assertThat(lens.plugins().findLeaks()).isEmpty();
    }

    @Test
    void theGuidesRuleLoadsAndFinds() throws Exception {
        Path jar = Samples.root().resolve("examples/first-rule/target/first-rule-1.0.0.jar");

        Command report = Product.run("report", "--plugins", jar, "--threshold", "back-to-back.rest=1s", LOG);

        assertThat(report.out()).contains("Pauses that came right after another: 23.");
    }

    @Test
    void theGuideShowsThePomThatIsBuilt() throws IOException {
        assertThat(Files.readString(Samples.root().resolve("docs/writing-a-plugin.md")))
                .contains(Files.readString(Samples.root().resolve("examples/first-rule/pom.xml")));
    }

    private static String ask(Path database, String query) throws Exception {
        URL driverJar;
        try (Stream<Path> jars = Files.list(PLUGINS.resolve("sqlite-sink"))) {
            driverJar = jars.filter(jar -> jar.getFileName().toString().startsWith("sqlite-jdbc"))
                    .findFirst()
                    .orElseThrow()
                    .toUri()
                    .toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {driverJar}, ClassLoader.getPlatformClassLoader());
                Connection connection = ServiceLoader.load(Driver.class, loader)
                        .findFirst()
                        .orElseThrow()
                        .connect("jdbc:sqlite:" + database.toUri(), new Properties());
                ResultSet answer = connection.createStatement().executeQuery(query)) {
            return answer.next() ? answer.getString(1) : "no row";
        }
    }
}
