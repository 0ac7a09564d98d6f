package org.pauselens.summary.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pauselens.summary.Fixtures.report;
import static org.pauselens.summary.Fixtures.summarise;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.Severity;
import org.pauselens.summary.Dump;
import org.pauselens.summary.FailureText;
import org.pauselens.summary.Fixtures;
import org.pauselens.summary.Summary;
import org.pauselens.summary.merge.Merger;

class SummaryFileTest {
    private static Summary diagnosed(String sequence, long seed) {
        Run run = Run.builder("größe " + seed)
                .collector("G1")
                .format("unified")
                .jdkFeature(17)
                .flags(Map.of("A", "1"))
                .build();
        Finding finding = Finding.builder("full-gc", Severity.WARNING, "message")
                .evidence(List.of("e"))
                .advice(List.of("a"))
                .gcIds(List.of(3L))
                .atStakeNanos(9)
                .explains(Set.of("x"))
                .build();
        return summarise(run, sequence, Fixtures.randomEvents(seed, 40))
                .diagnosed(
                        Map.of("full-gc", Verdict.found(finding)),
                        OptionalLong.of(5),
                        Map.of("full-gc.share", "1%"),
                        List.of(new FailureText("rule", "a.jar", "threw")));
    }

    private static byte[] saved(Report report) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        SummaryFile.write(report, bytes);
        return bytes.toByteArray();
    }

    private static Report opened(byte[] bytes) throws IOException {
        return SummaryFile.read(Input.of("saved", new ByteArrayInputStream(bytes)), Fixtures.SEQUENCES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"loglinear", "exact", "hdr", "binary"})
    void opensAsAllThatWasSaved(String sequence) throws IOException {
        Report runs = report(diagnosed(sequence, 1), diagnosed(sequence, 2));
        for (Report report : List.of(runs, Merger.merge(List.of(runs)))) {
            assertThat(Dump.of(opened(saved(report))))
                    .contains("Object Copy", "a.jar")
                    .isEqualTo(Dump.of(report));
        }
    }

    @Test
    void refusesOtherDataAfterASummary() throws IOException {
        byte[] whole = saved(report(diagnosed("loglinear", 1)));

        assertThatThrownBy(() -> opened(Arrays.copyOf(whole, whole.length + 40)))
                .hasMessageContaining("other data follows it");
    }

    @Test
    void refusesEveryCut() throws IOException {
        byte[] whole = saved(report(diagnosed("loglinear", 1)));
        for (int length = 0; length < whole.length; length += 7) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> opened(cut)).hasMessageStartingWith("saved: damaged saved summary");
        }
    }

    @Property(seed = "3", tries = 200)
    void neverMisreadsAFlippedBit(@ForAll @IntRange(max = 1 << 20) int position) throws IOException {
        Report report = report(diagnosed("loglinear", 1));
        byte[] bytes = saved(report);
        bytes[position / 8 % bytes.length] ^= (byte) (1 << position % 8);
        try {
            // The gzip header has bytes that mean nothing.
            assertThat(Dump.of(opened(bytes))).isEqualTo(Dump.of(report));
        } catch (InputException e) {
            assertThat(e).hasMessageStartingWith("saved: ");
        }
    }

    @Test
    void refusesANewerFormatAndSaysSo() throws IOException {
        byte[] bytes = saved(report());
        bytes[11] = 3;
        assertThatThrownBy(() -> opened(bytes)).hasMessageContainingAll("format 3", "newer pauselens");
    }
}
