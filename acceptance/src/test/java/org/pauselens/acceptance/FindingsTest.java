package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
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

    private static Set<String> rules() throws IOException {
        return LENS.read(Samples.own("g1.log")).runs().get(0).thresholds().keySet().stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .collect(Collectors.toSet());
    }

    @Test
    void everyRuleHasARecordingOfItsProblemAndOfANearMiss() throws IOException {
        assertThat(RuleRecording.all().stream()
                        .map(RuleRecording::name)
                        .filter(name -> name.matches(".*\\.(fires|silent)")))
                .hasSize(62)
                .containsExactlyInAnyOrderElementsOf(rules().stream()
                        // No log can show it. ProfiledJvmsTest has its problem and its near miss.
                        .filter(rule -> !rule.equals("process-memory"))
                        // No OpenJ9 is at hand to record. OpenJ9FindingsTest has written ones.
                        .filter(rule -> !rule.startsWith("openj9-"))
                        .flatMap(rule -> Stream.of(rule + ".fires", rule + ".silent"))
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> eachRuleFiresOnItsProblemAndNotOnItsNearMiss() throws IOException {
        return RuleRecording.all().stream()
                .map(row -> DynamicTest.dynamicTest(row.name(), () -> {
                    List<Finding> found = findings(row.analysis(LENS)).stream()
                            .filter(finding -> finding.rule().equals(row.rule()))
                            .toList();
                    assertThat(found).hasSize(row.fires() ? 1 : 0);
                    for (Finding finding : found) {
                        assertThat(finding.advice()).isNotEmpty();
                        // JDK 8 numbers no collections, and a setting belongs to none.
                        assertThat(finding.gcIds().isEmpty())
                                .isEqualTo(row.jdk() == 8
                                        || Set.of("ergonomics", "jvm-flags").contains(row.rule()));
                    }
                }));
    }

    @Test
    void fullCollectionsOnABeatAreBlamedOnATimerThoughTheLogNamesNoCause() throws IOException {
        Path log = Samples.own("findings/explicit-gc.fires-without-cause.log.gz");
        assertThat(new String(Samples.bytes(log), StandardCharsets.UTF_8)).doesNotContain("System");
        Finding first = findings(log).get(0);
        assertThat(first.message()).startsWith("A timer calls System.gc() every");
        assertThat(first.actions().get(0).add()).containsExactly("-XX:+ExplicitGCInvokesConcurrent");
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
