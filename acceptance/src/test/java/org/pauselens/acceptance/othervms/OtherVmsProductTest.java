package org.pauselens.acceptance.othervms;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.Samples;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The packaged product on the logs of other VMs. */
class OtherVmsProductTest {
    private static final Path OPENJ9 = Samples.own("other-vms/openj9.log");

    @TempDir
    Path folder;

    private static String output(Object... arguments) throws IOException, InterruptedException {
        Command done = Product.run(arguments);
        assertThat(done.status()).as(done.err()).isZero();
        return done.out() + done.err();
    }

    private static JsonNode firstRun(Command done) throws IOException {
        assertThat(done.status()).as(done.err()).isZero();
        return new ObjectMapper().readTree(done.out()).at("/runs/0");
    }

    @TestFactory
    Stream<DynamicTest> everyRowOfTheManifestMatches() throws IOException {
        Path manifest = Samples.shared("samples/public/other-vms/manifest.tsv");
        List<String> lines = Files.readAllLines(manifest);
        List<String> columns = List.of(lines.get(0).split("\t"));
        return lines.stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> {
                    UnaryOperator<String> cell = name -> row[columns.indexOf(name)];
                    try (PauseLens lens = PauseLens.create()) {
                        Report report = lens.read(manifest.resolveSibling(row[0]));
                        assertThat(report.runs()).hasSize(1);
                        RunSummary run = report.runs().get(0);
                        Distribution pauses = run.pauses().orElseThrow();
                        assertThat(run.run().format()).hasValue(cell.apply("format"));
                        assertThat(run.coverage().isComplete()).isTrue();
                        assertThat(pauses.count()).isEqualTo(Long.parseLong(cell.apply("pauses")));
                        assertThat(pauses.sum() / 1e6)
                                .isCloseTo(Double.parseDouble(cell.apply("total_pause_ms")), within(0.0005));
                        if (pauses.count() > 0) {
                            assertThat(pauses.max() / 1e6)
                                    .isCloseTo(Double.parseDouble(cell.apply("max_pause_ms")), within(0.0005));
                        }
                        if (!cell.apply("collector").equals("-")) {
                            assertThat(run.run().collector()).hasValue(cell.apply("collector"));
                        }
                        assertThat(lens.format(report, "json")).doesNotContain("-Xlog", "jcmd");
                    }
                }));
    }

    @ParameterizedTest
    @CsvSource({"openj9.log, OpenJ9, gencon", "native-image.log, Native Image, Serial"})
    void aRunKeepsItsVmWhenItIsSavedOrConverted(String log, String vm, String collector) throws Exception {
        Path original = Samples.own("other-vms/" + log);
        JsonNode expected = firstRun(Product.run("report", "--format", "json", original));
        output("report", "--save", folder.resolve("saved"), original);
        output("convert", "-o", folder.resolve("copy.jfr"), original);
        output("convert", "-o", folder.resolve("copy.log"), original);

        for (String copy : List.of("saved", "copy.jfr", "copy.log")) {
            JsonNode run = firstRun(Product.run("report", "--format", "json", folder.resolve(copy)));
            assertThat(run.get("vm").asText()).as(copy).isEqualTo(vm);
            assertThat(run.get("collector").asText()).as(copy).isEqualTo(collector);
            assertThat(run.at("/pauses/totalMs")).as(copy).isEqualTo(expected.at("/pauses/totalMs"));
            assertThat(run.at("/coverage/complete").asBoolean()).as(copy).isTrue();
            assertThat(run.at("/liveSet/bytes")).as(copy).isEqualTo(expected.at("/liveSet/bytes"));
            assertThat(run.at("/first/time")).as(copy).isEqualTo(expected.at("/first/time"));
        }
    }

    @Test
    void runsAreMergedAndCompared() throws Exception {
        Path first = Files.writeString(
                folder.resolve("a.log"), VerboseGcText.gencon().scavenges(30).toString());
        VerboseGcText slower =
                new VerboseGcText("gencon", "2026-03-02T09:00:00").collect(30, "scavenge", "scavenge", 45, "");
        Path second = Files.writeString(folder.resolve("b.log"), slower.toString());

        JsonNode merged = firstRun(Product.run("report", "--merge", "--format", "json", first, second));

        assertThat(merged.get("vm").asText()).isEqualTo("OpenJ9");
        assertThat(merged.at("/pauses/count").asInt()).isEqualTo(60);
        assertThat(output("diff", first, second)).contains("scavenge").doesNotContain("-Xlog");
    }

    @Test
    void aFileIsACopyOnlyIfAllItsPausesAreInAnother() throws Exception {
        VerboseGcText log = VerboseGcText.gencon().scavenges(5);
        Files.writeString(folder.resolve("early.log"), log.toString());
        Files.writeString(folder.resolve("late.log"), log.scavenges(25).toString());
        Files.writeString(
                folder.resolve("other.log"),
                VerboseGcText.gencon()
                        .collect(20, "scavenge", "scavenge", 20, "")
                        .toString());

        Command done = Product.run("report", "--merge", "--format", "json", folder);

        assertThat(firstRun(done).at("/pauses/count").asInt()).isEqualTo(50);
        assertThat(done.err()).containsOnlyOnce("is a copy").contains("early.log: skipped");
    }

    @Test
    void theValueOfAPropertyIsInNoOutput() throws Exception {
        Path log = Files.writeString(
                folder.resolve("gc.xml"), VerboseGcText.gencon().scavenges(3).toString());
        List<String> outputs = new ArrayList<>();
        for (String format : List.of("text", "json", "html")) {
            outputs.add(output("report", "--all", "--format", format, log));
        }
        for (String name : List.of("copy.jfr", "copy.log", "copy.csv")) {
            outputs.add(output("convert", "-o", folder.resolve(name), log));
            outputs.add(Files.readString(folder.resolve(name), ISO_8859_1));
        }

        assertThat(Files.readString(log)).contains(VerboseGcText.PASSWORD);
        assertThat(outputs).noneMatch(text -> text.contains(VerboseGcText.PASSWORD));
    }

    @Test
    void theJarWorksAsAPluginInARuntimeWithoutIt() throws Exception {
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        Path modules = Files.createDirectory(folder.resolve("modules"));
        try (Stream<Path> files = Files.list(Samples.root().resolve("dist/target/pauselens/lib"))) {
            for (Path jar :
                    files.filter(file -> file.toString().endsWith(".jar")).toList()) {
                String name = jar.getFileName().toString();
                Files.copy(jar, (name.contains("openj9") ? plugins : modules).resolve(name));
            }
        }
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String main = "org.pauselens.launcher/org.pauselens.launcher.cli.Main";

        Command without = Command.run(java, "-p", modules, "-m", main, "report", OPENJ9);
        JsonNode run = firstRun(Command.run(
                java, "-p", modules, "-m", main, "report", "--plugins", plugins, "--format", "json", OPENJ9));

        assertThat(without.status()).isEqualTo(3);
        assertThat(without.err()).contains("OpenJ9");
        assertThat(run.at("/findings/0/rule").asText()).isEqualTo("openj9-explicit-gc");
        assertThat(run.at("/prescription/add/0").asText()).isEqualTo("-Xdisableexplicitgc");
    }

    @Test
    void aRunOfAnUnknownVmGetsFindingsWithoutHotSpotsOptions() throws IOException {
        Run run = Run.builder("other")
                .format("third-party")
                .collector("Parallel")
                .maxHeapBytes(100 << 20)
                .build();
        try (PauseLens lens = PauseLens.create()) {
            Report report = lens.analysis()
                    .events(context -> {
                        RunListener listener = context.startRun(run);
                        for (int i = 0; i < 40; i++) {
                            listener.onEvent(Pause.builder(i % 2 == 0 ? "Young" : "Full", 400_000_000)
                                    .start(Timestamp.ofUptime(i * 1_000_000_000L))
                                    .heap(Occupancy.of(99 << 20, (55 + i) << 20, 100 << 20))
                                    .build());
                        }
                        listener.onEnd(run);
                    })
                    .run();

            assertThat(report.runs().get(0).findings())
                    .extracting(Finding::rule)
                    .contains("gc-overhead");
            assertThat(lens.format(report, "json")).doesNotContain("-X", "jcmd");
        }
    }
}
