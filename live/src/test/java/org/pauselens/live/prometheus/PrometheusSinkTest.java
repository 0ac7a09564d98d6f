package org.pauselens.live.prometheus;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;

@Timeout(120)
class PrometheusSinkTest {
    private static final Run RUN =
            Run.builder("test").collector("G1").maxHeapBytes(4096).build();

    private MetricsServer endpoint;
    private RunListener run;

    private static PhaseTimeSink.Session open(Object port) throws IOException {
        return new PrometheusSink().open(SinkContext.standalone(Options.of("port", port.toString())));
    }

    @BeforeEach
    void start() throws IOException {
        endpoint = (MetricsServer) open(0);
        run = endpoint.startRun(RUN);
    }

    @AfterEach
    void close() {
        endpoint.close();
    }

    private URI address() {
        return URI.create(endpoint.url());
    }

    private List<String> scrape() throws IOException {
        try (InputStream in = address().toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    @Test
    void countsAPauseInEveryBucketFromItsOwnBoundUp() throws IOException {
        run.onEvent(Pause.builder("Young", 1_000_000).build());
        run.onEvent(Pause.builder("Young", 1_000_001).build());
        run.onEvent(Pause.builder("Young", 60_000_000_000L).build());
        assertThat(scrape())
                .contains(
                        "pauselens_pause_seconds_bucket{kind=\"Young\",le=\"0.0005\"} 0",
                        "pauselens_pause_seconds_bucket{kind=\"Young\",le=\"0.001\"} 1",
                        "pauselens_pause_seconds_bucket{kind=\"Young\",le=\"30\"} 2",
                        "pauselens_pause_seconds_bucket{kind=\"Young\",le=\"+Inf\"} 3",
                        "pauselens_pause_seconds_sum{kind=\"Young\"} 60.002000001",
                        "pauselens_pause_seconds_count{kind=\"Young\"} 3");
    }

    @Test
    void servesStopsStallsCyclesAndCpuTime() throws IOException {
        run.onEvent(Pause.builder("Young", 1_000_000)
                .cpu(CpuTimes.of(10_000_000, 20_000_000, 0))
                .build());
        run.onEvent(Pause.builder("Full", 40_000_000).build());
        run.onEvent(Safepoint.builder(42_000_000).build());
        run.onEvent(AllocationStall.builder(3_000_000).build());
        run.onEvent(ThreadDelay.builder(ThreadDelay.PACING, 70_000_000).build());
        run.onEvent(ConcurrentPhase.builder("Cycle")
                .isCycle(true)
                .cause("Warmup")
                .durationNanos(500_000_000)
                .build());

        assertThat(scrape())
                .contains(
                        "pauselens_stop_seconds_count 1",
                        "pauselens_stop_seconds_sum 0.042",
                        "pauselens_stalled_seconds_total{kind=\"Allocation Stall\"} 0.003",
                        "pauselens_stalled_seconds_total{kind=\"Pacing\"} 0.07",
                        "pauselens_cycle_seconds_sum{cause=\"Warmup\"} 0.5",
                        "pauselens_gc_cpu_seconds_total 0.03");
    }

    @Test
    void servesPhasesWorkersWeakTablesAgesAndHeap() throws IOException {
        Phase table = Phase.parallel("Strings", WorkerValues.of(2, 1_000_000, 3_000_000, 4_000_000))
                .withItems(List.of(WorkItem.of("Dead", 5), WorkItem.of("Total", 70)));
        Pause pause = Pause.builder("Young", 9_000_000)
                .phases(List.of(Phase.serial("Weak", 4_000_000).withChildren(List.of(table))))
                .heap(Occupancy.of(2000, 1000))
                .ages(Ages.builder().bytesByAge(List.of(0L, 64L)).threshold(3).build())
                .build();
        run.onEvent(pause);
        run.onEvent(pause);
        assertThat(scrape())
                .contains(
                        "pauselens_phase_seconds_sum{parent=\"\",phase=\"Weak\"} 0.008",
                        "pauselens_phase_seconds_sum{parent=\"Weak\",phase=\"Strings\"} 0.004",
                        "pauselens_phase_slowest_worker_seconds_total{parent=\"Weak\",phase=\"Strings\"} 0.006",
                        "pauselens_phase_average_worker_seconds_total{parent=\"Weak\",phase=\"Strings\"} 0.004",
                        "pauselens_weak_table_entries{table=\"Strings\"} 70",
                        "pauselens_weak_table_dead_total{table=\"Strings\"} 10",
                        "pauselens_survivor_bytes{age=\"1\"} 64",
                        "pauselens_survivor_bytes{age=\"2\"} 0",
                        "pauselens_tenuring_threshold 3",
                        "pauselens_heap_after_bytes 1000",
                        "pauselens_heap_max_bytes 4096")
                .noneMatch(line -> line.contains("heap_capacity"));
    }

    @Test
    void aRestartKeepsTheCountsAndForgetsTheGauges() throws IOException {
        run.onEvent(Pause.builder("Full", 1).heap(Occupancy.of(2, 1)).build());
        endpoint.startRun(Run.builder("next").build());
        assertThat(scrape())
                .contains("pauselens_pause_seconds_count{kind=\"Full\"} 1", "pauselens_runs_total 2")
                .noneMatch(line -> line.contains("heap_"));
    }

    @Test
    void labelsAreEscapedAndLimitedInLengthAndNumber() throws IOException {
        run.onEvent(Pause.builder("a\"b\\c\nd", 1).build());
        for (int i = 0; i < 1000; i++) {
            run.onEvent(Pause.builder(i + "k".repeat(1000), 1).build());
        }
        assertThat(scrape())
                .allMatch(line -> line.length() < 300)
                .filteredOn(line -> line.startsWith("pauselens_pause_seconds_count"))
                .hasSize(RunMetrics.MOST_NAMES + 1)
                .contains(
                        "pauselens_pause_seconds_count{kind=\"a\\\"b\\\\c\\nd\"} 1",
                        "pauselens_pause_seconds_count{kind=\"other\"} " + (1001 - RunMetrics.MOST_NAMES));
    }

    @Test
    void stalledClientsHoldUpNeitherEventsNorOtherScrapes() throws IOException {
        List<Phase> phases = IntStream.range(0, 300)
                .mapToObj(i -> Phase.serial(i + "p".repeat(150), 1))
                .toList();
        run.onEvent(Pause.builder("Young", 1000).phases(phases).build());
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 2 * ScrapeExecutor.MOST; i++) {
                Socket client = new Socket(address().getHost(), address().getPort());
                stalled.add(client);
                // Some never finish asking, and some never read their answers.
                String request = i % 8 > 0 ? "GET /met" : "GET /metrics HTTP/1.1\r\nHost: test\r\n\r\n".repeat(20);
                client.getOutputStream().write(request.getBytes(US_ASCII));
            }
            run.onEvent(Pause.builder("Young", 1000).build());
            assertThat(scrape()).contains("pauselens_pause_seconds_count{kind=\"Young\"} 2");
        } finally {
            for (Socket client : stalled) {
                client.close();
            }
        }
    }

    @Test
    void listensOnLoopbackAndSaysWhyAPortCannotBeHad() {
        assertThat(address().getHost()).isEqualTo("127.0.0.1");
        assertThatThrownBy(() -> open(address().getPort()))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("cannot serve metrics at " + address().getAuthority());
        assertThatThrownBy(() -> open(65_536))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining("65536");
    }
}
