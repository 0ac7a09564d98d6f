package org.pauselens.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;

class AnalysisTest {
    private final PauseLens lens = PauseLens.create();

    @TempDir
    Path folder;

    @BeforeEach
    void register() {
        lens.plugins().register(new TickSource());
    }

    @AfterEach
    void close() {
        lens.close();
    }

    private Analysis fivePauses() {
        return lens.analysis().input(TickSource.input("a", 1, 2, 4, 8, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "2s, 4s, 6, 2",
        "2, 1h, 30, 4",
        "2026-03-01T12:00:02, 2026-03-01 12:00:04, 6, 2",
        "2026-03-01T10:00:02Z, 2026-03-01T11:00:04+0100, 6, 2",
        "2026-03-01, 2026-03-01, 31, 6",
        "1001ms, 1.5s, 0, 0.499"
    })
    void looksOnlyAtTheWindow(String from, String to, long totalMs, double elapsedSeconds) throws IOException {
        RunSummary run = fivePauses().from(from).to(to).run().runs().get(0);
        assertThat(run.pauses().orElseThrow().sum()).isEqualTo(totalMs * TickSource.MS);
        assertThat(run.elapsedNanos().orElseThrow() / 1e9).isCloseTo(elapsedSeconds, within(0.005));
    }

    @Test
    void aWindowOnAFileLongEnoughForASecondThreadHoldsJustItsOwnPauses() throws IOException {
        Path log = Files.write(
                folder.resolve("gc.log"),
                IntStream.rangeClosed(1, 50_000)
                        .mapToObj(second -> second + ".000: [GC 9K->3K(20K), 0.00" + second % 2 + "0000 secs]")
                        .toList());
        RunSummary run = lens.analysis()
                .input(log)
                .from("10000.5s")
                .to("30000.5s")
                .run()
                .runs()
                .get(0);
        assertThat(run.pauses().orElseThrow().count()).isEqualTo(20_000);
        assertThat(run.pauses().orElseThrow().sum()).isEqualTo(10_000 * TickSource.MS);
        assertThat(run.elapsedNanos().orElseThrow() / 1e9).isCloseTo(20_000, within(0.005));
    }

    @Test
    void takesAnEventThroughItsOwnMethodToo() throws IOException {
        Report report = lens.analysis()
                .events(context -> context.startRun(Run.builder("own").build())
                        .onPause(Pause.builder("Full", 9).build()))
                .run();
        assertThat(report.runs().get(0).pauses().orElseThrow().sum()).isEqualTo(9);
    }

    @Test
    void refusesAWindowThatNoRunReaches() {
        assertThatThrownBy(() -> fivePauses().from("1h").run())
                .isInstanceOf(InputException.class)
                .hasMessage("a: no GC data after 1h");
    }

    @Test
    void refusesAWindowWhoseEndsAreSwapped() {
        assertThatThrownBy(() -> fivePauses().from("2m").to("1m")).isInstanceOf(OptionException.class);
    }

    @Test
    void namesTheDecoratorThatAWindowNeeds() {
        Analysis ofPlugin = lens.analysis().events(ReadingTest::endless).from("1s");
        assertThatThrownBy(ofPlugin::run).hasMessageEndingWith("has no uptimes in which to find 1s");
        byte[] log = "[info][gc] GC(0) Pause Young (Allocation Failure) 9M->3M(20M) 1.000ms\n".getBytes(UTF_8);
        Analysis untimed =
                lens.analysis().input("gc.log", new ByteArrayInputStream(log)).from("1s");
        assertThatThrownBy(untimed::run).isInstanceOf(InputException.class).hasMessageContaining("decorator uptime");
    }

    @Test
    void reportsRunsInTheOrderOfTheInputsThoughReadOnAllCores() throws IOException {
        Analysis analysis = lens.analysis();
        List<String> names = IntStream.range(0, 100).mapToObj(i -> "run " + i).toList();
        names.forEach(name -> analysis.input(TickSource.input(
                name, Collections.nCopies(name.hashCode() % 7 * 300 + 2_000, 1).toArray())));
        assertThat(analysis.run().runs()).extracting(run -> run.run().name()).isEqualTo(names);
    }

    @Test
    void readsAFolderOnceDespiteLinksAndWarnsOfWhatItPassesOver() throws IOException {
        Path file =
                Files.writeString(Files.createDirectory(folder.resolve("pod")).resolve("gc"), "ticks\n5\n");
        Files.createSymbolicLink(folder.resolve("link"), file);
        Files.createSymbolicLink(folder.resolve("pod/loop"), folder);
        Files.createFile(folder.resolve("empty"));
        Report report = lens.read(folder);
        assertThat(report.runs()).hasSize(1);
        assertThat(report.warnings()).containsExactly(folder.resolve("empty") + ": is empty");
    }

    @Test
    void mergesSavedSummariesWithLogs() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(lens.analysis().input(TickSource.input("b", 16, 8, 4, 2, 1)).run(), saved);
        RunSummary merged = fivePauses()
                .input("saved", new ByteArrayInputStream(saved.toByteArray()))
                .merge()
                .run()
                .runs()
                .get(0);
        assertThat(merged.members()).hasSize(2);
        assertThat(merged.pauses().orElseThrow().sum()).isEqualTo(62 * TickSource.MS);
    }

    @Test
    void refusesAWindowOnASavedSummary() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(fivePauses().run(), saved);
        Analysis analysis = lens.analysis()
                .input("saved", new ByteArrayInputStream(saved.toByteArray()))
                .from("2s");
        assertThatThrownBy(analysis::run).hasMessageContaining("use the log itself");
    }

    @Test
    void refusesTimesThatOverflowRatherThanWrapAround() {
        Object[] centuries =
                Collections.nCopies(3, Long.MAX_VALUE / 2 / TickSource.MS).toArray();
        assertThatThrownBy(() ->
                        lens.analysis().input(TickSource.input("a", centuries)).run())
                .isInstanceOf(InputException.class);
    }
}
