package org.pauselens.acceptance.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

@Timeout(600)
class PrometheusTest {
    private static final Path EXAMPLE = Samples.root().resolve("examples/prometheus");
    private static final Pattern LISTENING = Pattern.compile("msg=\"Listening on\".* address=(127.0.0.1:[1-9]\\d*)");

    @TempDir
    Path folder;

    @Test
    void promtoolAcceptsTheExampleAndEachAlertFires() throws Exception {
        Path promtool = Needs.program("promtool");
        for (String task :
                List.of("check config prometheus.yml", "check rules alerts.yml", "test rules alerts-test.yml")) {
            String[] words = task.split(" ");
            Command done = Command.run(promtool, words[0], words[1], EXAMPLE.resolve(words[2]));
            assertThat(done.status()).as(done.out() + done.err()).isZero();
        }
    }

    @Test
    void aRealPrometheusScrapesAWatcherAndAnswersTheDashboard() throws Exception {
        Path promtool = Needs.program("promtool");
        Path prometheus = Needs.program("prometheus");
        try (Target target = new Target(Path.of(System.getProperty("java.home")), folder);
                Watcher watcher = new Watcher(folder, "--prometheus", "0", target.process.pid())) {
            URI metrics = URI.create(watcher.awaitText("http://127.0.0.1:\\d+/metrics"));
            target.awaitLogFor(watcher);
            int pauses = target.collect(5).size();
            watcher.awaitText("Full");
            Path scraped = Files.writeString(folder.resolve("metrics"), fetch(metrics));
            assertThat(Command.run(new ProcessBuilder(promtool.toString(), "check", "metrics")
                            .redirectInput(scraped.toFile())))
                    .isEqualTo(new Command(0, "", ""));

            Path log = folder.resolve("prometheus.log");
            Process server = start(prometheus, metrics, log);
            try {
                String address = watcher.await(() -> {
                    assertThat(server.isAlive()).as(Files.readString(log)).isTrue();
                    String said = Files.readString(log);
                    return LISTENING
                            .matcher(said)
                            .results()
                            .map(found -> found.group(1))
                            .findFirst()
                            .filter(found -> said.contains("Server is ready"));
                });
                assertThat(watcher.await(() -> ask(address, "sum(pauselens_pause_seconds_count)")))
                        .isEqualTo(pauses);
                List<String> unanswered = new ArrayList<>(dashboardQueries());
                assertThat(unanswered).hasSizeGreaterThan(10);
                // Requested full collections start no cycle, so that query need only be one that Prometheus accepts.
                for (String query : List.copyOf(unanswered)) {
                    if (query.contains("cycle_seconds")) {
                        ask(address, query);
                        unanswered.remove(query);
                    }
                }
                // Rates need scrapes with pauses between them.
                for (int round = 0; round < 100 && !unanswered.isEmpty(); round++) {
                    target.collect(5);
                    Thread.sleep(200);
                    for (String query : List.copyOf(unanswered)) {
                        ask(address, query).ifPresent(value -> unanswered.remove(query));
                    }
                }
                assertThat(unanswered).isEmpty();
            } finally {
                server.destroyForcibly().waitFor();
            }
        }
    }

    private Process start(Path prometheus, URI metrics, Path log) throws IOException {
        Files.copy(EXAMPLE.resolve("alerts.yml"), folder.resolve("alerts.yml"));
        Path config = Files.writeString(
                folder.resolve("prometheus.yml"),
                Files.readString(EXAMPLE.resolve("prometheus.yml"))
                        .replace("15s", "1s")
                        .replace("127.0.0.1:9464", metrics.getAuthority()));
        return new ProcessBuilder(
                        prometheus.toString(),
                        "--config.file=" + config,
                        "--storage.tsdb.path=" + folder.resolve("data"),
                        "--web.listen-address=127.0.0.1:0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    private static List<String> dashboardQueries() throws IOException {
        return new ObjectMapper()
                .readTree(EXAMPLE.resolve("dashboard.json").toFile()).findValuesAsString("expr").stream()
                        .map(query -> query.replace("$instance", ".+").replace("$__rate_interval", "5m"))
                        .toList();
    }

    /** The first number that a query gives. */
    private static Optional<Double> ask(String address, String query) throws IOException {
        JsonNode value = new ObjectMapper()
                .readTree(fetch(
                        URI.create("http://" + address + "/api/v1/query?query=" + URLEncoder.encode(query, UTF_8))))
                .at("/data/result/0/value/1");
        return Optional.of(value.asDouble(Double.NaN)).filter(Double::isFinite);
    }

    private static String fetch(URI uri) throws IOException {
        try (InputStream in = uri.toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
