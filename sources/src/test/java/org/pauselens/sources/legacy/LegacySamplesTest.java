package org.pauselens.sources.legacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.Samples;

/** The shared samples, read in place. Wrapped ones need the line reader, and are tested with it. */
class LegacySamplesTest {
    @TestFactory
    Stream<DynamicTest> matchTheirManifests() throws IOException {
        List<Samples.Expected> rows = Stream.concat(
                        Samples.manifest("public").stream()
                                .filter(row -> row.text("format").orElseThrow().equals("legacy")),
                        Samples.manifest("recorded").stream()
                                .filter(row -> row.toString().matches("collectors/jdk8-.*\\.log")))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows.stream().map(row -> DynamicTest.dynamicTest(row.toString(), () -> check(row)));
    }

    private static void check(Samples.Expected row) throws IOException {
        Parsed parsed = Parsed.file(LegacyParser::new, row.path());

        List<Long> nanos = Logs.durations(parsed.run().pauses());
        assertThat(parsed.warnings()).isEmpty();
        assertThat(parsed.run().run().collector()).isEqualTo(row.text("collector"));
        assertThat(nanos).hasSize(row.number("pauses").orElseThrow().intValue());
        assertThat(nanos.stream().mapToLong(Long::longValue).sum() / 1e6)
                .isCloseTo(row.number("total_pause_ms").orElseThrow(), within(0.001));
        row.number("max_pause_ms")
                .ifPresent(max -> assertThat(Collections.max(nanos) / 1e6).isCloseTo(max, within(0.001)));
    }
}
