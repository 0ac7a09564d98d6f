package org.pauselens.acceptance.memory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.spi.ProfileSettings;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;

/** Real JVMs that are recorded by themselves, by pauselens and by async-profiler. */
@Timeout(300)
class ProfiledJvmsTest {
    @TempDir
    static Path classes;

    @TempDir
    Path folder;

    private final PauseLens lens = PauseLens.create();

    @BeforeAll
    static void compile() {
        String source = Samples.own("memory/Depot.java").toString();
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "--release", "11", "-d", classes.toString(), source))
                .isZero();
    }

    @AfterEach
    void close() {
        lens.close();
    }

    private static List<String> depot(int feature, String options, String arguments) {
        List<String> words =
                new ArrayList<>(List.of(Needs.jdk(feature).resolve("bin/java").toString(), "-XX:+UseG1GC", "-Xmx128m"));
        words.addAll(List.of(options.split(" ", -1)));
        words.addAll(List.of("-cp", classes.toString(), "Depot"));
        words.addAll(List.of(arguments.split(" ", -1)));
        return words;
    }

    private void run(List<String> words) throws Exception {
        Command done = Command.run(new ProcessBuilder(words).directory(folder.toFile()));
        assertThat(done.status()).as(done.out() + done.err()).isZero();
    }

    private Report read(String... names) throws IOException {
        Analysis analysis = lens.analysis();
        Stream.of(names).map(folder::resolve).forEach(analysis::input);
        return analysis.run();
    }

    private Command runWithProfile(List<String> program) throws Exception {
        ProcessBuilder process = Product.process(Stream.concat(Stream.of("run", "--profile", "--"), program.stream())
                .toArray());
        process.environment().put("PAUSELENS_OPTS", "-Djava.io.tmpdir=" + folder);
        return Command.run(process);
    }

    @Test
    void aLogAndARecordingOfOneJvmMakeOneRunAndThoseOfTwoDoNot() throws Exception {
        String logs = "-Xlog:gc*:file=gc.log -Xlog:gc*:file=dated.log:time,tags -Xmn16m ";
        run(depot(17, logs + "-XX:StartFlightRecording:filename=app.jfr", "waste 4000 0"));
        run(depot(17, "-Xlog:gc*:file=other.log -Xmn16m -XX:StartFlightRecording:filename=other.jfr", "waste 4000 0"));
        List<String> lines = Files.readAllLines(folder.resolve("gc.log"));
        Files.write(folder.resolve("half.log"), lines.subList(0, lines.size() / 2));

        for (String log : List.of("gc.log", "dated.log")) {
            RunSummary alone = read(log).runs().get(0);
            assertThat(read("app.jfr", log).runs()).singleElement().satisfies(run -> {
                assertThat(run.run().name()).endsWith(log + " with " + folder.resolve("app.jfr"));
                assertThat(run.pauses().orElseThrow().sum())
                        .isEqualTo(alone.pauses().orElseThrow().sum());
                assertThat(run.phases()).extracting(PhaseSummary::name).contains("Evacuate Collection Set");
                assertThat(run.run().arguments().orElseThrow()).contains("-Xmn16m");
                assertThat(run.sections().get("allocation"))
                        .isEqualTo(read("app.jfr").runs().get(0).sections().get("allocation"));
            });
        }
        assertThat(read("other.jfr", "gc.log").runs())
                .extracting(run -> run.run().format().orElseThrow())
                .containsExactly("jfr", "unified");
        assertThat(read("half.log", "app.jfr").runs())
                .as("the log lacks pauses of the recording")
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 17, 25})
    void runTakesAProfileAndLeavesNothing(int feature) throws Exception {
        Command done = runWithProfile(depot(feature, "-Ddb.password=hunter2", "tidy 1000 0"));

        assertThat(done.status()).as(done.err()).isZero();
        assertThat(done.out().replaceAll("\\s+", " "))
                .contains("Depot.parse", feature == 11 ? "The caller is the thread 'main'" : "The caller is Depot.tidy")
                .doesNotContain("hunter2");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void directBuffersThatAreKeptGrowAndThoseThatDieDoNot() throws Exception {
        assertThat(runWithProfile(depot(17, "-Xmn8m", "stage 5000 900")).out())
                .contains("WARNING process-memory", "Direct buffers keep growing");
        assertThat(runWithProfile(depot(17, "-Xmn8m", "scratch 5000 900")).out())
                .contains("The process's memory")
                .doesNotContain("process-memory");
    }

    @Test
    void aJvmThatWritesNoRecordingStillGetsItsReport() throws Exception {
        Command done = runWithProfile(depot(17, "-Xmx32m -XX:+ExitOnOutOfMemoryError", "remember 1000 0"));

        assertThat(done.err()).contains("the JVM ended without writing it");
        assertThat(done.out()).contains("pauses took");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theSettingsRecordNothingPrivate() throws Exception {
        ProfileSettings.write(folder.resolve("own.jfc"), 25);

        run(depot(
                25,
                "-Ddb.password=hunter2 -XX:StartFlightRecording:settings=./own.jfc,filename=app.jfr",
                "calm 500 0"));

        assertThat(Files.readString(folder.resolve("app.jfr"), ISO_8859_1))
                .doesNotContain("hunter2", System.getenv("PATH"));
        assertThat(read("app.jfr").runs().get(0).sections()).containsKey("allocation");
    }

    @Test
    void watchTakesAProfileAndStopsIt() throws Exception {
        Process jvm = new ProcessBuilder(depot(17, "-Xmn16m", "waste 1000000")).start();
        try {
            Command done = Product.run("watch", "--profile", "--duration", "2s", jvm.pid());

            assertThat(done.status()).as(done.err()).isZero();
            assertThat(done.out()).contains("Depot.waste", "The process's memory");
            assertThat(Command.run(Needs.jdk(17).resolve("bin/jcmd"), jvm.pid(), "JFR.check")
                            .out())
                    .contains("No available recordings");
            assertThat(Path.of("/tmp")).isDirectoryNotContaining("glob:**/pauselens-watch-" + jvm.pid() + "-*");
        } finally {
            jvm.destroy();
            jvm.waitFor();
        }
    }

    @Test
    void callsForDirectMemoryAreNotToBeIgnoredOrRemoved() throws Exception {
        run(depot(
                17, "-Xmn64m -XX:MaxDirectMemorySize=4m -XX:StartFlightRecording:filename=app.jfr", "scratch 1500 0"));

        Finding finding = RunSites.finding(read("app.jfr").runs().get(0), "explicit-gc");

        assertThat(finding.message()).contains("direct memory was at its limit when Depot.scratch");
        assertThat(finding.advice())
                .noneMatch(advice -> advice.contains("DisableExplicitGC") || advice.contains("Remove the call"));
    }

    @Test
    void aLogGivesTheCommandThatWouldNameTheCode() throws IOException {
        RunSummary run = lens.read(Samples.own("findings/humongous-allocation.fires.log.gz"))
                .runs()
                .get(0);

        assertThat(RunSites.finding(run, "humongous-allocation").advice())
                .last()
                .asString()
                .contains("pauselens watch --profile");
    }

    @Test
    void aRecordingOfAsyncProfilerHasSites() throws Exception {
        Path agent = folder.resolve("libasyncProfiler.so");
        String platform = "/linux-"
                + System.getProperty("os.arch").replace("amd64", "x64").replace("aarch64", "arm64");
        try (InputStream library = getClass().getResourceAsStream(platform + "/libasyncProfiler.so")) {
            Needs.require(
                    library != null && System.getProperty("os.name").equals("Linux"), "async-profiler for this system");
            Files.copy(library, agent);
        }

        run(depot(17, "-agentpath:" + agent + "=start,alloc=128k,file=app.jfr", "waste 4000 0"));

        RunSummary run = read("app.jfr").runs().get(0);
        assertThat(RunSites.firstSite(run)).isEqualTo("Depot.waste");
        assertThat(RunSites.firstShare(run)).isCloseTo(0.49, within(0.08));
    }
}
