package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** The logs of samples/faults whose pauses are easy to read, but whose other figures are not. */
class FaultFiguresTest {
    private static final long MB = 1 << 20;

    private static RunSummary read(String name) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            return lens.read(Samples.own("faults/" + name)).runs().get(0);
        }
    }

    @ParameterizedTest
    @CsvSource({"cms-direct-old.log, 600", "heap-grows-in-pause.log, 200", "epsilon.log, 300"})
    void allocationIsWhatTheProgramAllocated(String log, long megabytes) throws IOException {
        assertThat(read(log).heap().allocatedBytes()).hasValue(megabytes * MB);
    }

    @Test
    void epsilonHasARateButNoPause() throws IOException {
        RunSummary run = read("epsilon.log");

        assertThat(run.pauses().orElseThrow().count()).isZero();
        assertThat(run.heap().allocatedBytesPerSecond()).hasValue(100.0 * MB);
    }

    @Test
    void shenandoahsTotalOverWorkersBecomesTheirAverage() throws IOException {
        assertThat(flattened(read("shenandoah-new-stats.log").phases())
                        .filter(phase -> phase.name().equals("FM: Threads")))
                .extracting(PhaseSummary::totalNanos)
                .containsExactly(45_000L);
    }

    private static Stream<PhaseSummary> flattened(List<PhaseSummary> phases) {
        return phases.stream().flatMap(phase -> Stream.concat(Stream.of(phase), flattened(phase.children())));
    }
}
