package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.Severity;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** The rules on logs of real JVMs. */
class FindingsTest {
    private static final PauseLens LENS = PauseLens.create();

    @AfterAll
    static void close() {
        LENS.close();
    }

    private static List<Finding> findings(Analysis analysis) throws IOException {
        Report report = analysis.run();
        assertThat(report.failures()).isEmpty();
        return report.runs().stream().flatMap(run -> run.findings().stream()).toList();
    }

    private static List<Finding> findings(Path input) throws IOException {
        return findings(LENS.analysis().input(input));
    }

    /** Rows of rule, outcome, JDK, CPUs, flags, workload and options. */
    private static List<String[]> recordings() throws IOException {
        return Files.readAllLines(Samples.own("findings/recordings.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
    }

    private static Analysis analysisOf(String[] row) {
        Analysis analysis = LENS.analysis().input(Samples.own("findings/" + row[0] + "." + row[1] + ".log.gz"));
        return row[6].equals("-")
                ? analysis
                : analysis.goal(Duration.ofNanos((long) Quantity.DURATION.parse(row[6].replace("--goal ", ""))));
    }

    private static Set<String> rules() throws IOException {
        return LENS.read(Samples.own("g1.log")).runs().get(0).thresholds().keySet().stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .collect(Collectors.toSet());
    }

    @Test
    void everyRuleHasARecordingOfItsProblemAndOfANearMiss() throws IOException {
        assertThat(recordings().stream().map(row -> row[0] + "." + row[1]))
                .hasSize(52)
                .containsExactlyInAnyOrderElementsOf(rules().stream()
                        .flatMap(rule -> Stream.of(rule + ".fires", rule + ".silent"))
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> eachRuleFiresOnItsProblemAndNotOnItsNearMiss() throws IOException {
        return recordings().stream()
                .map(row -> DynamicTest.dynamicTest(row[0] + " " + row[1], () -> {
                    List<Finding> found = findings(analysisOf(row)).stream()
                            .filter(finding -> finding.rule().equals(row[0]))
                            .toList();
                    assertThat(found).hasSize(row[1].equals("fires") ? 1 : 0);
                    for (Finding finding : found) {
                        assertThat(finding.advice()).isNotEmpty();
                        // JDK 8 numbers no collections, and a setting belongs to none.
                        assertThat(finding.gcIds().isEmpty())
                                .isEqualTo(row[2].equals("8") || row[0].equals("ergonomics"));
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> aPlantedCauseRanksFirstAndAHealthyRunHasNoWarning() throws IOException {
        List<Samples.Expected> planted = Samples.manifest("recorded").stream()
                .filter(row -> row.toString().startsWith("causes/"))
                .toList();
        assertThat(planted).isNotEmpty();
        return planted.stream()
                .map(row -> DynamicTest.dynamicTest(row.toString(), () -> {
                    String rule = row.text("rule").orElseThrow();
                    List<Finding> found = findings(row.path());
                    if (rule.equals("none")) {
                        assertThat(found).noneMatch(finding -> finding.severity() != Severity.NOTE);
                    } else {
                        assertThat(found).extracting(Finding::rule).startsWith(rule);
                    }
                }));
    }

    /** Thresholds of zero take each rule down paths that its defaults never would on that input. */
    @TestFactory
    Stream<DynamicTest> noRuleFailsOnAnyCollectorOrFormatWithEveryThresholdAtZero() throws IOException {
        Map<String, String> defaults =
                LENS.read(Samples.own("g1.log")).runs().get(0).thresholds();
        return Samples.manifest("recorded").stream()
                .filter(row -> row.toString().startsWith("collectors/")
                        || row.toString().startsWith("one-run/level"))
                .map(row -> DynamicTest.dynamicTest(row.toString(), () -> {
                    Analysis analysis = LENS.analysis().input(row.path()).goal(Duration.ofNanos(1));
                    defaults.forEach((key, value) -> analysis.threshold(key, value.replaceAll("[0-9.]+", "0")));
                    assertThat(findings(analysis))
                            .isNotEmpty()
                            .noneMatch(finding -> (finding.message() + finding.evidence())
                                    .matches(".*(NaN|Infinity|null|Optional).*"));
                }));
    }

    @Test
    void aThresholdOnTheCommandLineSilencesARule() throws Exception {
        Path log = Samples.own("findings/weak-processing.fires.log.gz");
        assertThat(Product.run("report", "--fail-on", "severity>=warning", log).status())
                .isEqualTo(1);
        assertThat(Product.run(
                                "report",
                                "--fail-on",
                                "severity>=warning",
                                "--threshold",
                                "weak-processing.time=1s",
                                log)
                        .status())
                .isZero();
    }
}
