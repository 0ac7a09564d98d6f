package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.advice.Action;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** Logs of real services, whose diagnoses are model-labelled. */
class ProductionLogsTest {
    private static RunSummary read(Path log) throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            return lens.read(log).runs().get(0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "production/gc_ccpcc01_late.log.gz, explicit-gc, -Dsun.rmi.dgc.server.gcInterval=86400000",
        "production/bob.log.gz, fragmentation, -XX:CMSInitiatingOccupancyFraction=45",
        "production/gc.log.46.current.gz, gc-threads, -XX:ParallelGCThreads=8",
        "production/tidied_gc_www1_2013_10_19.log.gz, cms-remark, -XX:+CMSScavengeBeforeRemark",
        "gctoolkit-testdata/gc1gc_details_adaptivesizing_rset.log.gz, evacuation-failure, -Xmn1576m"
    })
    void theDiagnosisComesFirstAndMoreHeapIsNotItsCure(String log, String rule, String argument) throws IOException {
        RunSummary run = read(Samples.shared("samples/public/" + log));
        Action change = run.prescription().orElseThrow().change();

        assertThat(run.findings()).extracting(Finding::rule).startsWith(rule).doesNotContain("live-set-growth");
        assertThat(argument.startsWith("-Xmn") ? change.remove() : change.add()).contains(argument);
        assertThat(change.add()).noneMatch(added -> added.startsWith("-Xm"));
    }

    @Test
    void onePauseIsOneWarning() throws IOException {
        assertThat(read(Samples.shared("samples/public/production/bob.log.gz")).findings())
                .filteredOn(finding -> finding.severity() != Severity.NOTE)
                .hasSize(1);
    }

    @Test
    void twoCollectionsAtStartUpNeedNoAttention() throws IOException {
        RunSummary run = read(Samples.shared("samples/public/production/gc.RIPPLE_SILO2_A.log.gz"));

        assertThat(run.findings()).allMatch(finding -> finding.severity() == Severity.NOTE);
        assertThat(run.prescription()).isEmpty();
    }

    @Test
    void theLargestRegionsAreNotEnlarged() throws IOException {
        assertThat(read(Samples.own("faults/largest-regions.log.gz")).findings())
                .isNotEmpty()
                .noneMatch(finding -> finding.advice().toString().contains("G1HeapRegionSize"));
    }
}
