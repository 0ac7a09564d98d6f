package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    @ParameterizedTest
    @ValueSource(strings = {"alerts", "grades", "hdrhistogram-sequence", "ranking", "sqlite-sink", "zstd-source"})
    void passesTheCheck(String plugin) throws Exception {
        Command check = Product.run("plugins", "check", PLUGINS.resolve(plugin));

        assertThat(check.out()).as(check.err()).endsWith("ok: 1 plugin starts and stops, leaving nothing behind\n");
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
    void theWebhookDeliversTheAlertsOfThePluginThatItBuildsOn() throws Exception {
        List<String> posts = new CopyOnWriteArrayList<>();
        HttpServer chat = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        chat.createContext("/secret", request -> {
            posts.add(new String(request.getRequestBody().readAllBytes(), UTF_8));
            request.sendResponseHeaders(204, -1);
            request.close();
        });
        chat.start();
        try {
            String url = "http://127.0.0.1:" + chat.getAddress().getPort() + "/secret";
            Command report = Product.run(
                    "report",
                    "--plugins=" + PLUGINS,
                    "--sink=alerts:over=1ms",
                    "--set=alerts-webhook:url=" + url,
                    "--format=json",
                    LOG);

            assertThat(report.status()).as(report.err()).isZero();
            assertThat(report.out()).startsWith("{");
            assertThat(report.err())
                    .contains("alerts-webhook: alerts go to 127.0.0.1")
                    .doesNotContain("secret");
            assertThat(posts)
                    .singleElement()
                    .asString()
                    .matches("\\{\"text\": \".*g1.log: a pause of [\\d.]+ ms, Young.*\"}");
        } finally {
            chat.stop(0);
        }
    }

    @Test
    void zstandardIsReadWithThePluginAndElseRefusedWithItsName() throws Exception {
        Path file = Files.write(folder.resolve("gc.log.zst"), zstandardFrame(Files.readAllBytes(LOG)));

        Command with = Product.run("report", "--plugins", PLUGINS, file);
        Command without = Product.run("report", file);

        assertThat(with.status()).as(with.err()).isZero();
        assertThat(with.out()).contains("24 pauses");
        assertThat(without.status()).isEqualTo(3);
        assertThat(without.err()).contains("gc.log.zst: Zstandard", "zstd-source");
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

    /** A frame with a window of 128 KB, whose blocks are stored as they are (RFC 8878, 3.1.1). */
    private static byte[] zstandardFrame(byte[] content) {
        ByteBuffer frame = ByteBuffer.allocate(2 * content.length).order(ByteOrder.LITTLE_ENDIAN);
        frame.putInt(0xFD2FB528).put((byte) 0).put((byte) (7 << 3));
        for (int at = 0; at < content.length; at += 4096) {
            int length = Math.min(4096, content.length - at);
            int isLast = at + length == content.length ? 1 : 0;
            frame.putShort((short) (length << 3 | isLast)).put((byte) 0).put(content, at, length);
        }
        return Arrays.copyOf(frame.array(), frame.position());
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
