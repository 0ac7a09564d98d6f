package org.pauselens.sources.unified;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.Samples;

class UnifiedSamplesTest {
    /** The authors of these samples kept only some of a run's collections. */
    private static final Map<String, Long> COLLECTIONS_CUT_OUT =
            Map.of("dataset283.txt", 3L, "sample-ujl-cms-gc-defaults.txt", 17L, "sample-ujl-g1-gc-defaults.txt", 42L);

    @TestFactory
    Stream<DynamicTest> totalsMatchTheManifests() throws IOException {
        Stream<Samples.Expected> recorded = Samples.manifest("recorded").stream()
                .filter(row -> !row.toString().matches(".*(jdk8|wrapped/|rotated|\\.jfr).*"));
        Stream<Samples.Expected> published = Samples.manifest("public").stream()
                .filter(row -> row.text("format").equals(Optional.of("unified")))
                .filter(row -> !row.toString().endsWith(".zip"));
        return Stream.concat(recorded, published).map(row -> DynamicTest.dynamicTest(row.toString(), () -> check(row)));
    }

    private static void check(Samples.Expected row) throws IOException {
        Parsed parsed = Parsed.file(UnifiedParser::new, row.path());
        Run run = parsed.run().run();
        assertThat(run.collector()).isEqualTo(row.text("collector"));
        assertThat(run.pausesLogged()).isEqualTo(row.number("pauses").isPresent());
        assertThat(parsed.pauses()).hasSize(row.number("pauses").orElse(0.0).intValue());
        var millis = parsed.pauses().stream()
                .mapToDouble(pause -> pause.durationNanos() / 1e6)
                .summaryStatistics();
        row.number("total_pause_ms")
                .ifPresent(total -> assertThat(millis.getSum()).isCloseTo(total, within(0.001)));
        row.number("max_pause_ms").ifPresent(max -> assertThat(millis.getMax()).isCloseTo(max, within(0.001)));
        List<Gap> gaps = parsed.run().events(Gap.class);
        assertThat(gaps.stream()
                        .mapToLong(gap -> gap.missingCollections().orElseThrow())
                        .sum())
                .isEqualTo(COLLECTIONS_CUT_OUT.getOrDefault(
                        row.path().getFileName().toString(), 0L));
        assertThat(parsed.warnings()).hasSize(gaps.size() + (row.toString().contains("Incomplete") ? 1 : 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level-tags",
                "none",
                "tags",
                "time-pid-tid-level-tags",
                "time",
                "timemillis",
                "timenanos",
                "uptime",
                "uptimemillis",
                "uptimenanos-tid",
                "utctime"
            })
    void decoratorsChangeNothingButTheClock(String decorators) throws IOException {
        List<Pause> full = Logs.recorded("one-run/full.log.gz").pauses();
        List<Pause> other =
                Logs.recorded("one-run/decorators-" + decorators + ".log.gz").pauses();

        assertThat(timeless(other)).isEqualTo(timeless(full));
        assertThat(other.get(0).start().isPresent()).isEqualTo(decorators.contains("time"));
        if (decorators.contains("time")) {
            assertThat(spanNanos(other)).isCloseTo(spanNanos(full), within(3_000_000L));
        }
    }

    private static List<Pause> timeless(List<Pause> pauses) {
        return pauses.stream()
                .map(pause -> pause.toBuilder().start(Timestamp.ofUptime(0)).build())
                .toList();
    }

    private static long spanNanos(List<Pause> pauses) {
        return pauses.get(pauses.size() - 1).start().orElseThrow().nanos()
                - pauses.get(0).start().orElseThrow().nanos();
    }

    @ParameterizedTest
    @CsvSource({
        "collectors/jdk11-g1.log, Evacuate Collection Set/Object Copy",
        "collectors/jdk25-g1.log.gz, Post Evacuate Collection Set/Weak Processing/StringTable Weak",
        "one-run/full.log.gz, Class Unloading/ClassLoaderData",
        "one-run/full.log.gz, Weak Processing/VM Weak",
        "one-run/level-trace.log.gz, Evacuate Collection Set/Ext Root Scanning/Thread Roots",
        "collectors/jdk17-parallel.log.gz, Weak Processing/StringTable Weak",
        "causes/jdk17-serial.live-set-growth.log.gz, Phase 1: Mark live objects/Class Unloading/ClassLoaderData",
        "collectors/jdk11-zgc.log.gz, Pause Roots/Pause Roots Threads",
        "causes/jdk17-shenandoah.degenerated-gc.log.gz, Degen Update Roots/DU: Thread Roots",
        "collectors/jdk25-shenandoah-generational.log.gz, Finish Mark"
    })
    void phasesHaveTheirParents(String log, String path) throws IOException {
        assertThat(Logs.recorded(log).pauses().stream().flatMap(pause -> Logs.paths(pause.phases()).stream()))
                .contains(path);
    }

    @ParameterizedTest
    @CsvSource({
        "one-run/level-gc.log, 14",
        "one-run/full.log.gz, 14",
        "collectors/jdk11-cms.log, 1",
        "collectors/jdk11-zgc.log.gz, 32",
        "collectors/jdk17-shenandoah.log.gz, 20"
    })
    void eachCycleIsOneEvent(String log, int cycles) throws IOException {
        assertThat(Logs.recorded(log).run().events(ConcurrentPhase.class))
                .filteredOn(ConcurrentPhase::isCycle)
                .hasSize(cycles);
    }
}
