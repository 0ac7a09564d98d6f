package org.pauselens.acceptance.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.summary.Diff;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.Analysis;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

/** The shared recordings, each with one planted fault among innocent allocators, start-up data and a full cache. */
class PlantedMemoryFaultsTest {
    private static final Map<String, String> RULES = Map.of(
            "leak", "live-set-growth",
            "humongous", "humongous-allocation",
            "system-gc", "explicit-gc",
            "direct-leak", "process-memory",
            "thread-leak", "process-memory",
            "class-leak", "process-memory");

    private final PauseLens lens = PauseLens.create();

    @AfterEach
    void close() {
        lens.close();
    }

    private Report read(String name) throws IOException {
        return lens.read(Samples.shared("samples/memory/" + name + ".jfr.gz"));
    }

    @TestFactory
    Stream<DynamicTest> theCulpritIsNamedAndNobodyElse() throws IOException {
        return Files.readAllLines(Samples.shared("samples/memory/manifest.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> DynamicTest.dynamicTest(
                        row[0],
                        () -> check(read(row[0].replace(".jfr.gz", "")).runs().get(0), row[3], row[4])));
    }

    private static void check(RunSummary run, String planted, String culprit) {
        assertThat(run.findings().stream().map(Finding::rule).filter(RULES::containsValue))
                .containsExactlyElementsOf(Stream.ofNullable(RULES.get(planted)).toList());
        if (RULES.containsKey(planted)) {
            String message = RunSites.finding(run, RULES.get(planted)).message();
            assertThat(message.substring(message.indexOf("com.example"))).startsWith("com.example.shop." + culprit);
        } else if (planted.equals("allocation")) {
            assertThat(RunSites.firstSite(run)).isEqualTo("com.example.shop." + culprit);
            assertThat(RunSites.firstShare(run)).isCloseTo(0.445, within(0.08));
        } else if (planted.equals("flag")) {
            assertThat(RunSites.finding(run, "jvm-flags").flags()).contains(culprit);
        } else {
            assertThat(run.findings())
                    .noneMatch(finding -> Set.of("jvm-flags", "heap-size").contains(finding.rule()));
        }
    }

    @Test
    void pathsToRootsNameTheHolderAndOtherwiseTheCommandForThemIsGiven() throws IOException {
        assertThat(RunSites.finding(read("jdk17-g1.leak-with-roots").runs().get(0), "live-set-growth")
                        .message())
                .endsWith("held by com.example.shop.Wishlists.WATCHED.");
        assertThat(RunSites.finding(read("jdk21-g1.leak").runs().get(0), "live-set-growth")
                        .advice()
                        .get(0))
                .contains("jcmd PID JFR.dump path-to-gc-roots=true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk11-g1.humongous", "jdk21-g1.humongous"})
    void theSizeOfTheArraysGivesThatOfTheRegions(String name) throws IOException {
        Finding finding = RunSites.finding(read(name).runs().get(0), "humongous-allocation");

        assertThat(finding.message()).contains("1.14 MB");
        assertThat(finding.actions().get(0).add()).containsExactly("-XX:G1HeapRegionSize=4m");
    }

    @Test
    void overheadNamesTheTopAllocators() throws IOException {
        assertThat(RunSites.finding(read("jdk17-g1.allocation").runs().get(0), "gc-overhead")
                        .message())
                .contains("Most is allocated by com.example.shop.Receipts.format (39%), com.example.shop.Pages.render");
    }

    @Test
    void aDiffNamesTheSiteThatGrewAndNoneBetweenRunsOfOneProgram() throws IOException {
        assertThat(lens.diff(read("jdk17-g1.secret"), read("jdk17-g1.allocation"))
                        .grownShares())
                .extracting(Diff.GrownShare::name)
                .containsExactly("com.example.shop.Receipts.format");
        assertThat(lens.diff(read("jdk25-g1.flag-compressed-oops"), read("jdk21-g1.flag-gc-threads"))
                        .grownShares())
                .isEmpty();
    }

    @Test
    void aSavedSummaryKeepsTheSectionsAndNoOutputHasTheSecret() throws IOException {
        Report report = read("jdk17-g1.secret");
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        lens.save(report, saved);

        Report opened = lens.analysis()
                .input("saved", new ByteArrayInputStream(saved.toByteArray()))
                .run();

        assertThat(opened.runs().get(0).sections())
                .containsOnlyKeys("allocation", "process")
                .isEqualTo(report.runs().get(0).sections());
        for (String format : List.of("text", "markdown", "html", "json")) {
            assertThat(lens.format(opened, format)).contains("Pages.render").doesNotContain("hunter2");
        }
    }

    @Test
    void aWindowHasOnlyItsOwnSamples() throws IOException {
        Path file = Samples.shared("samples/memory/jdk17-g1.allocation.jfr.gz");
        ToDoubleFunction<Analysis> samples = analysis -> {
            try {
                return analysis.input(file)
                        .run()
                        .runs()
                        .get(0)
                        .sections()
                        .get("allocation")
                        .figures()
                        .get("Samples")
                        .amount()
                        .orElseThrow();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        String middle =
                (lens.read(file).runs().get(0).run().last().orElseThrow().nanos() / 1_000_000 - 3_000) + "ms";
        double early = samples.applyAsDouble(lens.analysis().to(middle));
        double late = samples.applyAsDouble(lens.analysis().from(middle));

        assertThat(Math.min(early, late)).isGreaterThan(100);
        assertThat(early + late).isEqualTo(samples.applyAsDouble(lens.analysis()));
    }
}
