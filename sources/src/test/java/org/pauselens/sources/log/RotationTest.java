package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Gap;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.log.rotation.FileFamily;

class RotationTest {
    private static final long NOON = 1_772_366_400;

    @Test
    void wrappedNumberingIsOrderedByContent() throws IOException {
        Host host = Host.of(
                file("gc.log", Logs.unified(1, 30, 35)),
                file("gc.log.0", Logs.unified(1, 20, 30)),
                file("gc.log.1", Logs.unified(1, 5, 10)),
                file("gc.log.2", Logs.unified(1, 10, 20)));
        assertThat(host.run().pauses())
                .isEqualTo(Host.of(Logs.unified(1, 5, 35)).pauses());
        assertThat(host.warnings()).isEmpty();
        assertThat(host.run().run().name()).isEqualTo("gc.log.1 and 3 more");
    }

    @Test
    void aMissingFileIsAGap() throws IOException {
        Host host = Host.of(file("b", Logs.dated(1, NOON, 20, 30)), file("a", Logs.dated(1, NOON, 0, 10)));
        assertThat(host.run().pauses()).hasSize(20);
        assertThat(host.run().events(Gap.class))
                .singleElement()
                .extracting(Gap::durationNanos)
                .isEqualTo(OptionalLong.of(10_998_980_000L));
        assertThat(host.warnings())
                .containsExactly("gap: 10.998 s of the log are missing between a and b (10 collections)");
    }

    @Test
    void withoutDatesOnlyNamesBridgeAGap() throws IOException {
        for (List<String> logs : List.of(
                List.of(Logs.unified(1, 0, 10), Logs.unified(1, 20, 30)),
                List.of(Logs.legacy(1, 0, 10), Logs.legacy(1, 20, 30)))) {
            Host set = Host.of(file("gc.log.0", logs.get(0)), file("gc.log.2.gz", logs.get(1)));
            assertThat(set.pausesPerRun()).containsExactly(20);
            assertThat(set.warnings()).singleElement().asString().contains("gap", "only their names");
            assertThat(Host.of(file("app-1.log", logs.get(0)), file("app-2.log", logs.get(1)))
                            .pausesPerRun())
                    .containsExactly(10, 10);
        }
    }

    @Test
    void theFilesOfAnEarlierJvmDoNotFollowTheActiveOne() throws IOException {
        Host host = Host.of(
                file("gc.log", Logs.unified(2, 10, 15)),
                file("gc.log.0", Logs.unified(1, 50, 70)),
                file("gc.log.1", Logs.unified(2, 0, 10)));
        assertThat(host.pausesPerRun()).containsExactly(15, 20);
    }

    @Test
    void jvmsThatStartedAtDifferentTimesAreNeverJoined() throws IOException {
        Host host = Host.of(
                file("gc.log.0", Logs.dated(1, NOON, 0, 10)), file("gc.log.1", Logs.dated(2, NOON + 5, 10, 30)));
        assertThat(host.pausesPerRun()).containsExactly(10, 20);
    }

    @Test
    void logsOfDifferentCollectorsAreNeverJoined() throws IOException {
        String zgc = "[11.000s][info][gc,phases] GC(10) Pause Mark Start 0.010ms\n";
        assertThat(Host.of(file("gc.log.0", Logs.unified(1, 0, 10)), file("gc.log.1", zgc))
                        .pausesPerRun())
                .containsExactly(10, 1);
    }

    @Test
    void nothingFollowsAJvmsExit() throws IOException {
        String exited = Logs.unified(1, 0, 10) + "[10.500s][info][gc,heap,exit] Heap\n";
        assertThat(Host.of(file("gc.log.0", exited), file("gc.log.1", Logs.unified(2, 10, 30)))
                        .pausesPerRun())
                .containsExactly(10, 20);
    }

    @Test
    void theSetsOfLikeJvmsStayApart() throws IOException {
        Host host = Host.of(
                file("a/gc.log", Logs.unified(1, 10, 20)),
                file("a/gc.log.0", Logs.unified(1, 0, 10)),
                file("b/gc.log", Logs.unified(2, 10, 21)),
                file("b/gc.log.0", Logs.unified(2, 0, 10)),
                file("c/gc.log", Logs.unified(3, 25, 32)),
                file("c/gc.log.0", Logs.unified(3, 20, 25)));
        assertThat(host.pausesPerRun()).containsExactly(20, 21, 12);
        assertThat(host.runs().get(1).pauses())
                .isEqualTo(Host.of(Logs.unified(2, 0, 21)).pauses());
    }

    @Test
    void aRestartInsideASetIsANewRun() throws IOException {
        Host host = Host.of(
                file("gc.log.2", Logs.dated(1, NOON, 0, 10)),
                file("gc.log.1", Logs.dated(1, NOON, 10, 20) + Logs.dated(2, NOON + 30, 0, 3)),
                file("gc.log", Logs.dated(2, NOON + 30, 3, 8)));
        assertThat(host.pausesPerRun()).containsExactly(20, 8);
        assertThat(host.warnings()).isEmpty();
    }

    @Test
    void copiesAndOverlapsCountOnce() throws IOException {
        Host host = Host.of(
                file("gc.log.0", Logs.unified(1, 0, 10)),
                file("backup/first", Logs.unified(1, 0, 10)),
                file("gc.log.1", Logs.unified(1, 10, 30)),
                file("excerpt", Logs.unified(1, 12, 18)),
                file("later", Logs.unified(1, 22, 40)));
        assertThat(host.run().pauses())
                .isEqualTo(Host.of(Logs.unified(1, 0, 40)).pauses());
        assertThat(host.warnings())
                .containsExactly(
                        "backup/first: skipped: its lines are also in gc.log.0",
                        "excerpt: skipped: its lines are also in gc.log.1");
    }

    @Test
    void anEarlierCopyOfAGrowingLogIsSkipped() throws IOException {
        assertThat(Host.of(file("gc.log.gz", Logs.unified(1, 0, 10)), file("gc.log", Logs.unified(1, 0, 15)))
                        .pausesPerRun())
                .containsExactly(15);
    }

    @Test
    void aWholeLogUnderAnUnrelatedNameIsARunWithAWarning() throws IOException {
        Host host = Host.of(file("a.log", Logs.unified(1, 0, 10)), file("b.log", Logs.unified(1, 0, 10)));
        assertThat(host.pausesPerRun()).containsExactly(10, 10);
        assertThat(host.warnings()).singleElement().asString().contains("b.log", "copy of a.log");
    }

    @Test
    void legacyRotationLinesTellAQuietSpellFromAGap() throws IOException {
        String first = Logs.legacy(1, 0, 10)
                + "2026-03-01 12:00:10 GC log file has reached the maximum size. Saved as gc.log.0\n";
        String second = " GC log file created gc.log.1\n" + Logs.legacy(1, 500, 510);
        Host quiet = Host.of(file("gc.log.0", first), file("gc.log.1.current", "2026-03-01 12:00:10" + second));
        Host gap = Host.of(file("gc.log.0", first), file("gc.log.2.current", "2026-03-01 12:08:10" + second));
        assertThat(quiet.run().events(Gap.class)).isEmpty();
        assertThat(gap.run().events(Gap.class)).hasSize(1);
        Host quick = Host.of(
                file("gc.log.0", first), file("gc.log.2", "2026-03-01 12:00:11" + second.replace("log.1", "log.2")));
        assertThat(quick.run().events(Gap.class)).hasSize(1);
    }

    @Test
    void aLongPauseAcrossTwoFilesIsNoGap() throws IOException {
        Host host = Host.of(
                file(
                        "b",
                        "51.100: [ParNew: 9K->1K(9K), 90.0000000 secs] 24K->3K(128K), 90.2000000 secs]\n"
                                + "2026-03-01T12:02:22.000+0000: 142.000: [GC 24K->3K(128K), 0.0010000 secs]\n"),
                file("a", "2026-03-01T12:00:51.000+0000: 51.000: [GC TLAB totals: thrds: 2\n"));
        assertThat(host.pausesPerRun()).containsExactly(2);
        assertThat(host.warnings()).isEmpty();
    }

    @Test
    void aFileOfASetThatHoldsOnlyTheProgramsOutputIsAWarning() throws IOException {
        Host host = Host.of(file("out", "started\n"), file("out.1", Logs.unified(1, 0, 4)));
        assertThat(host.pausesPerRun()).containsExactly(4);
        assertThat(host.warnings()).containsExactly("out: skipped: it holds no GC data");
    }

    @Test
    void aPipeBesideFilesIsReadOnce() throws IOException {
        Input pipe =
                Input.of("-", new ByteArrayInputStream(Logs.unified(2, 0, 4).getBytes(UTF_8)));
        assertThat(Host.of(pipe, file("gc.log", Logs.unified(1, 5, 10))).pausesPerRun())
                .containsExactly(4, 5);
    }

    @ParameterizedTest
    @CsvSource({
        "logs/gc.log, logs/gc.log, true",
        "gc.log.12.gz, gc.log, false",
        "gc.log.3.current, gc.log, true",
        "gc.log-20260301, gc.log, false",
        "0.log.20260301-091502.gz, 0.log, false",
        "pod-1.2, pod-1, false",
        "pod-1, pod-1, true"
    })
    void namesSuggestAFamily(String name, String stem, boolean active) {
        assertThat(FileFamily.of(name))
                .extracting(FileFamily::stem, FileFamily::active)
                .containsExactly(stem, active);
    }

    private static Input file(String name, String text) {
        return Host.file(name, text);
    }
}
