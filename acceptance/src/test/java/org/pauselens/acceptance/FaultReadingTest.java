package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** The logs of samples/faults that arrive in another order or wrapping than the JVM's, or with parts missing. */
class FaultReadingTest {
    private static final double NANOS_PER_SECOND = 1e9;

    private static List<RunSummary> read(String name) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            return lens.read(Samples.own("faults/" + name)).runs();
        }
    }

    private static RunSummary onlyRun(String name) throws IOException {
        List<RunSummary> runs = read(name);
        assertThat(runs).hasSize(1);
        return runs.get(0);
    }

    private static double elapsedSeconds(RunSummary run) {
        return run.elapsedNanos().orElseThrow() / NANOS_PER_SECOND;
    }

    private static double pausedPercent(RunSummary run) {
        return 100 * run.pausedShare().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "reference-in-order.log, 60",
        "newest-first.log, 60",
        "grep-n.log, 50.01",
        "newest-first-legacy.log, 50.06",
        "export-columns.csv, 60",
        "export-indented.json, 60",
        "export-raw-key.jsonl, 60",
        "export-logfmt.log, 60",
        "colour-reset-at-end.log, 60"
    })
    void theReferenceIsOneRunHoweverItArrives(String log, double seconds) throws IOException {
        RunSummary run = onlyRun(log);

        Distribution pauses = run.pauses().orElseThrow();
        assertThat(pauses.count()).isEqualTo(6);
        assertThat(pauses.sum()).isEqualTo(210_000_000);
        assertThat(elapsedSeconds(run)).isCloseTo(seconds, within(0.001));
        assertThat(run.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"export-two-columns.csv", "same-millisecond-reversed.log"})
    void phasesStayWithTheirPauses(String log) throws IOException {
        RunSummary run = onlyRun(log);

        assertThat(run.pauses().orElseThrow().count()).isEqualTo(3);
        assertThat(run.phases())
                .extracting(PhaseSummary::totalNanos)
                .containsExactlyInAnyOrder(1_500_000L, 27_000_000L, 1_500_000L);
    }

    @Test
    void interleavedJvmsAreTwoRuns() throws IOException {
        assertThat(read("two-jvms-interleaved.log")).hasSize(2).allSatisfy(run -> {
            assertThat(run.pauses().orElseThrow().count()).isEqualTo(4);
            assertThat(elapsedSeconds(run)).isCloseTo(30, within(0.02));
        });
    }

    @Test
    void aHoleIsLeftOutOfTheElapsedTime() throws IOException {
        RunSummary run = onlyRun("hole.log.gz");

        assertThat(run.coverage().missingCollections()).hasValue(520);
        assertThat(pausedPercent(run)).isCloseTo(1.0, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"restart-after-downtime.log.gz, 14.2, 14.2", "restart-dates-only.log.gz, 16.4, 10.9"})
    void theTimeBetweenTwoJvmsBelongsToNeither(String log, double firstPercent, double secondPercent)
            throws IOException {
        List<RunSummary> runs = read(log);

        assertThat(runs).hasSize(2);
        assertThat(pausedPercent(runs.get(0))).isCloseTo(firstPercent, within(0.05));
        assertThat(pausedPercent(runs.get(1))).isCloseTo(secondPercent, within(0.05));
    }

    @Test
    void aHeaderAboveAnExcerptAddsNoTime() throws IOException {
        RunSummary run = onlyRun("header-then-excerpt.log");

        assertThat(elapsedSeconds(run)).isEqualTo(19);
        assertThat(pausedPercent(run)).isCloseTo(52.6, within(0.05));
    }
}
