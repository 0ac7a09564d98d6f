package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.summary.DiffVerdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** Logs of real JVMs whose first impression is wrong. */
class MisleadingRunsTest {
    private final PauseLens lens = PauseLens.create();

    @AfterEach
    void close() {
        lens.close();
    }

    private static Path log(String name) {
        return Samples.root().resolve("acceptance/src/test/resources/prescribed/" + name + ".log.gz");
    }

    private RunSummary read(String name) throws IOException {
        return lens.read(log(name)).runs().get(0);
    }

    @Test
    void zgcThatRanOutOfMemoryIsExhaustedAlthoughItHasNoFullCollection() throws IOException {
        RunSummary run = read("zgc-out-of-memory");

        assertThat(run.findings())
                .extracting(Finding::rule, Finding::severity)
                .contains(tuple("thrashing", Severity.CRITICAL));
        assertThat(run.prescription().orElseThrow().forecast().collections()).isEmpty();
        assertThat(lens.diff(
                                lens.read(Samples.own("findings/allocation-stall.fires.log.gz")),
                                lens.read(log("zgc-out-of-memory")))
                        .verdict())
                .isEqualTo(DiffVerdict.WORSE);
    }

    @Test
    void aLeakIsStillOneAfterALongStruggleInTheFullHeap() throws IOException {
        assertThat(read("leak-then-thrashing").findings().get(0).rule()).isEqualTo("live-set-growth");
    }

    @Test
    void unpinningAYoungGenerationBelowG1sOwnLeastIsForecastToSaveCollections() throws IOException {
        RunSummary run = read("young-pinned-at-8m");

        assertThat(run.prescription()
                        .orElseThrow()
                        .forecast()
                        .collections()
                        .orElseThrow()
                        .high())
                .isLessThan(run.pauses().orElseThrow().count() / 2);
    }

    @Test
    void aHeapThatWouldNeverFillGetsNoForecastOfPauseTime() throws IOException {
        Forecast forecast = lens.analysis()
                .input(Samples.own("g1.log"))
                .whatIfHeap(1L << 40)
                .run()
                .runs()
                .get(0)
                .whatIfs()
                .get(0);

        assertThat(forecast.collections().orElseThrow().expected()).isZero();
        assertThat(forecast.totalPauseNanos()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-Xmx4g, its heap is 512 MB", "-XX:+UseZGC, its collector is G1"})
    void argumentsOfAnotherJvmAreLeftOut(String argument, String reason) throws IOException {
        RunSummary run = lens.analysis()
                .input(log("young-pinned-at-8m"))
                .jvmArguments(List.of(argument))
                .run()
                .runs()
                .get(0);

        assertThat(run.run().maxHeapBytes()).hasValue(512L << 20);
        assertThat(run.run().arguments()).isEmpty();
        assertThat(run.warnings()).anyMatch(warning -> warning.endsWith(reason));
    }
}
