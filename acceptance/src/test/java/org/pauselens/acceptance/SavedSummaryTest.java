package org.pauselens.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.EventList;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.launcher.PauseLens;
import org.pauselens.testsupport.Samples;

class SavedSummaryTest {
    private static final Path SAVED = Samples.root().resolve("acceptance/src/test/resources/saved");

    private final PauseLens lens = PauseLens.create();

    @AfterEach
    void close() {
        lens.close();
    }

    @TestFactory
    Stream<DynamicTest> givesTheSameReportAsItsLog() throws IOException {
        return Samples.manifest("recorded").stream()
                .map(Samples.Expected::path)
                .filter(path -> path.toString().contains("collectors/"))
                .distinct()
                .map(path -> DynamicTest.dynamicTest(path.getFileName().toString(), () -> {
                    Report report = lens.read(path);
                    ByteArrayOutputStream saved = new ByteArrayOutputStream();
                    lens.save(report, saved);
                    Report opened = lens.analysis()
                            .input("saved", new ByteArrayInputStream(saved.toByteArray()))
                            .run();
                    for (String format : List.of("json", "html")) {
                        assertThat(lens.format(opened, format)).isEqualTo(lens.format(report, format));
                    }
                }));
    }

    /** These files hold samples/g1.log as formats 1 and 2 saved it. Like all the files beside them, they never change. */
    @ParameterizedTest
    @CsvSource({"1, loglinear", "1, exact", "1, hdr", "1, binary", "2, loglinear", "2, exact", "2, hdr", "2, binary"})
    void aFileOfAReleasedFormatOpensWhole(int format, String sequence) throws IOException {
        RunSummary run = opened("format-" + format + "-" + sequence);
        Distribution pauses = run.pauses().orElseThrow();
        assertThat(run.sequence()).isEqualTo(sequence);
        assertThat(pauses.count()).isEqualTo(24);
        assertThat(pauses.max()).isEqualTo(8_457_000);
        assertThat(pauses.sum())
                .isEqualTo(lens.read(Samples.own("g1.log"))
                        .runs()
                        .get(0)
                        .pauses()
                        .orElseThrow()
                        .sum());
        assertThat(run.findings()).extracting(Finding::rule).containsExactly("weak-processing");
        assertThat(run.tails().get(0).contributions().get(0).path()).endsWith("StringTable Weak");
        assertThat(run.tenuring().orElseThrow().tables()).isEqualTo(24);
        assertThat(run.timeline().orElseThrow().slots()).hasSize(24);
        assertThat(run.safepoints().orElseThrow().stopped().count()).isEqualTo(24);
    }

    private RunSummary opened(String name) throws IOException {
        return lens.read(SAVED.resolve(name + ".summary")).runs().get(0);
    }

    @Test
    void formatTwoKeepsItsPrescriptionAndItsEvents() throws IOException {
        RunSummary run = opened("format-2-sized");

        assertThat(run.liveSet().orElseThrow().bytes()).isEqualTo(65 << 20);
        assertThat(run.prescription().orElseThrow().change().add()).containsExactly("-Xms168m", "-Xmx168m");
        assertThat(run.findings()).extracting(Finding::rule).containsExactly("heap-size", "thrashing", "gc-overhead");
        assertThat(run.events().orElseThrow().entries(EventList.Track.PAUSES)).hasSize(86);
    }

    @Test
    void formatTwoKeepsItsSections() throws IOException {
        Report opened = lens.read(SAVED.resolve("format-2-profiled.summary"));

        assertThat(opened.runs().get(0).sections()).containsOnlyKeys("allocation", "process");
        assertThat(lens.format(opened, "html")).contains("Depot.export", "Depot.indulge", "Its parts over time");
    }

    @Test
    void aMergeOfFormatTwoKeepsItsMembersAndTheirVms() throws IOException {
        RunSummary fleet = opened("format-2-merged");

        assertThat(fleet.pauses().orElseThrow().count()).isEqualTo(47);
        assertThat(fleet.members())
                .extracting(member -> member.run().vm().orElseThrow())
                .containsExactlyInAnyOrder("HotSpot", "HotSpot", "OpenJ9");
    }

    @Test
    void concatenatedSummariesOfEitherFormatAreAllRead() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Files.copy(SAVED.resolve("format-1-loglinear.summary"), all);
        lens.save(lens.read(Samples.own("jdk8-g1.log")), all);
        Files.copy(SAVED.resolve("format-1-exact.summary"), all);

        Report opened = lens.analysis()
                .input("all", new ByteArrayInputStream(all.toByteArray()))
                .run();

        assertThat(opened.runs())
                .extracting(run -> run.run().format().orElseThrow())
                .containsExactly("unified", "legacy", "unified");
        assertThat(opened.coverage().isComplete()).isTrue();
    }

    /** Format 1 saved this from a gzip of samples/g1.log that ends after 8,000 bytes. */
    @Test
    void aCutOffRunOfFormatOneIsIncomplete() throws IOException {
        Report opened = lens.read(SAVED.resolve("format-1-cut-off.summary"));

        assertThat(opened.coverage().reasons()).singleElement().asString().contains("cut off");
    }

    @Test
    void aMergeOfFormatOneOpensAndMergesAgain() throws IOException {
        Report saved = lens.read(SAVED.resolve("format-1-merged.summary"));
        RunSummary fleet = saved.runs().get(0);
        assertThat(fleet.members()).hasSizeGreaterThan(10);
        assertThat(fleet.members().stream()
                        .mapToLong(
                                member -> member.pauses().map(Distribution::sum).orElse(0L))
                        .sum())
                .isEqualTo(fleet.pauses().orElseThrow().sum());
        assertThat(lens.merge(List.of(saved, lens.read(Samples.own("g1.log"))))
                        .runs()
                        .get(0)
                        .pauses()
                        .orElseThrow()
                        .count())
                .isEqualTo(fleet.pauses().orElseThrow().count() + 24);
    }
}
