package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** What real JVMs say of their arguments, and whether the options that a report asks for give what it lacked. */
class JvmArgumentsOfRunsTest {
    private static final String FAULTY = "-XX:+UseG1GC -Xmx64m -Xmn8m -XX:MaxGCPauseMillis=50 -Ddb.password=hunter2";

    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    private final PauseLens lens = PauseLens.create();

    @BeforeAll
    static void compile() {
        String source = Samples.own("findings/Workload.java").toString();
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "--release",
                                "8",
                                "-nowarn",
                                "-Xlint:-options",
                                "-d",
                                classes.toString(),
                                source))
                .isZero();
    }

    @AfterEach
    void close() {
        lens.close();
    }

    private static List<String> java(int feature, String arguments) {
        List<String> words =
                new ArrayList<>(List.of(Needs.jdk(feature).resolve("bin/java").toString()));
        words.addAll(List.of(arguments.split(" ", -1)));
        words.addAll(List.of("-cp", classes.toString(), "Workload", "queue", "60", "500"));
        return words;
    }

    private RunSummary runAndRead(int feature, String arguments, String output) throws Exception {
        Command done = Command.run(new ProcessBuilder(java(feature, arguments)).directory(folder.toFile()));
        assertThat(done.status()).as(done.out() + done.err()).isZero();
        return lens.read(folder.resolve(output)).runs().get(0);
    }

    private static void assertBlamesTheYoungSize(RunSummary run) {
        assertThat(run.run().arguments().orElseThrow())
                .contains("-Xmx64m", "-Xmn8m")
                .noneMatch(each -> each.contains("hunter2"));
        assertThat(run.run().memoryBytes()).isPresent();
        assertThat(run.findings())
                .filteredOn(finding -> finding.rule().equals("jvm-flags"))
                .anySatisfy(
                        finding -> assertThat(finding.actions().get(0).remove()).containsExactly("-Xmn8m"));
    }

    @Test
    void theHeaderOfJdk8HasThem() throws Exception {
        assertBlamesTheYoungSize(runAndRead(8, FAULTY + " -Xloggc:gc.log -XX:+PrintGCDetails", "gc.log"));
    }

    @Test
    void aLogWithTheTagArgumentsHasThem() throws Exception {
        assertBlamesTheYoungSize(runAndRead(25, FAULTY + " -Xlog:gc*,arguments:file=gc.log", "gc.log"));
    }

    @Test
    void aRecordingHasThemAndSoHaveItsSummaryAndItsConversion() throws Exception {
        assertBlamesTheYoungSize(runAndRead(17, FAULTY + " -XX:StartFlightRecording:filename=app.jfr", "app.jfr"));

        Path converted = folder.resolve("converted.jfr");
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(
                lens.analysis()
                        .input(folder.resolve("app.jfr"))
                        .sink("jfr", Options.of("file", converted.toString()))
                        .run(),
                saved);

        assertBlamesTheYoungSize(lens.read(converted).runs().get(0));
        assertBlamesTheYoungSize(lens.analysis()
                .input("saved", new ByteArrayInputStream(saved.toByteArray()))
                .run()
                .runs()
                .get(0));
    }

    @Test
    void runTakesThemFromItsCommandAndTheEnvironmentButNotFromTheProgram() throws Exception {
        List<Object> words = new ArrayList<>(List.of("run", "-o", folder.resolve("report.json"), "--"));
        words.addAll(java(17, "-XX:+UseG1GC -Xmx64m -XX:MaxGCPauseMillis=50 -Ddb.password=hunter2"));
        words.addAll(List.of("0", "-XX:-UseTLAB"));
        ProcessBuilder process = Product.process(words.toArray());
        process.environment().put("JAVA_TOOL_OPTIONS", "-Xmn8m");

        assertThat(Command.run(process).status()).isZero();

        JsonNode run = new ObjectMapper()
                .readTree(folder.resolve("report.json").toFile())
                .at("/runs/0");
        assertThat(run.at("/prescription/remove").toString()).isEqualTo("[\"-Xmn8m\"]");
        assertThat(run.toString()).doesNotContain("hunter2", "UseTLAB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"G1", "Parallel", "Serial"})
    void theLoggingOptionOfAReportLeavesNothingMissing(String collector) throws Exception {
        String arguments = "-XX:+Use" + collector + "GC -Xmx64m -Xmn8m ";
        List<MissingDetail> missing = runAndRead(17, arguments + "-Xlog:gc:file=plain.log", "plain.log")
                .missingDetail();
        assertThat(missing)
                .hasSizeGreaterThan(2)
                .extracting(MissingDetail::option)
                .containsOnly(missing.get(0).option());

        assertThat(runAndRead(17, arguments + missing.get(0).option(), "gc.log").missingDetail())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void theSettingsThatAReportAsksOfARecordingGiveTheirDetail(int feature) throws Exception {
        String arguments = "-XX:+UseG1GC -Xmx64m -Xmn8m -XX:StartFlightRecording:filename=app.jfr,";
        List<String> settings = runAndRead(
                        feature,
                        arguments + "jdk.TenuringDistribution#enabled=false,jdk.GCPhaseParallel#enabled=false,"
                                + "jdk.SafepointBegin#enabled=false,jdk.ExecuteVMOperation#enabled=false",
                        "app.jfr")
                .missingDetail()
                .stream()
                .map(MissingDetail::option)
                .filter(option -> option.startsWith("jdk."))
                .toList();
        assertThat(settings).hasSize(3);

        assertThat(runAndRead(feature, arguments + String.join(",", settings), "app.jfr")
                        .missingDetail())
                .noneMatch(detail -> detail.option().startsWith("jdk."));
    }
}
