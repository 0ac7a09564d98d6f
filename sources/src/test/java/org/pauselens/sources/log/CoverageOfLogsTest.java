package org.pauselens.sources.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Gap;
import org.pauselens.testsupport.RecordedRun;

class CoverageOfLogsTest {
    private static final String YOUNG =
            "[%d.000s][info][gc] GC(%d) Pause Young (%s) (G1 Evacuation Pause) 24M->3M(128M) 1.000ms\n";

    @Test
    void aHoleInsideAFileIsTheGapThatItWouldBeBetweenTwo() throws IOException {
        String before = Logs.dated(1, 1_772_366_400, 0, 10);
        String after = Logs.dated(1, 1_772_366_400, 20, 30);

        List<Gap> inside = Host.of(before + after).run().events(Gap.class);

        assertThat(inside).singleElement().extracting(Gap::missingCollections).isEqualTo(OptionalLong.of(10));
        assertThat(inside)
                .isEqualTo(Host.of(Host.file("a", before), Host.file("b", after))
                        .run()
                        .events(Gap.class));
    }

    @Test
    void linesThatAsynchronousLoggingDroppedAreAGap() throws IOException {
        String dropped = "[10.500s][warning][                   ]    120 messages dropped due to async logging\n";

        Host lostPauses = Host.of(Logs.unified(1, 0, 10) + dropped + Logs.unified(1, 15, 20));
        Host lostDetails = Host.of(Logs.unified(1, 0, 10) + dropped + Logs.unified(1, 10, 20));

        assertThat(lostPauses.run().events(Gap.class))
                .singleElement()
                .extracting(Gap::missingCollections)
                .isEqualTo(OptionalLong.of(5));
        assertThat(lostPauses.warnings()).singleElement().asString().contains("5.998 s", "AsyncLogBufferSize");
        assertThat(lostDetails.run().events(Gap.class)).hasSize(1);
    }

    @Test
    void rotationThatOvertakesALiveReadingIsAGap() throws IOException {
        String log = Logs.legacy(1, 0, 5) + "messages dropped due to log rotation\n" + Logs.legacy(1, 50, 55);

        Host host = Host.of(Host.file("gc.log", log).asLive());

        assertThat(host.run().events(Gap.class).get(0).durationNanos().orElseThrow())
                .isBetween(45_900_000_000L, 46_000_000_000L);
        assertThat(host.warnings()).singleElement().asString().contains("rotated faster");
    }

    @Test
    void aLogThatBeginsLateOrEndsInAPauseIsComplete() throws IOException {
        String late = "[20.000s][info][gc] GC(3) Concurrent Mark Cycle 900.000ms\n" + Logs.unified(1, 20, 30);
        for (String log : List.of(
                late + "[31.000s][info][gc,start] GC(30) Pause Young (Normal) (G1 Evacuation Pause)\n",
                late + "[31.000s][info][gc] GC(30) Pause Young (Normal) (G1 Evacuation Pause) 24M->3",
                ": 9K->1K(20K), 0.0001000 secs] 24K->3K(128K), 0.0010000 secs]\n" + Logs.legacy(1, 5, 9)
                        + "9.500: [GC 24")) {
            RecordedRun run = Host.of(log).run();

            assertThat(run.events(Gap.class)).isEmpty();
            assertThat(run.incompleteReasons()).isEmpty();
        }
    }

    @Test
    void aPauseThatCannotBeReadInMidLogMakesTheRunIncomplete() throws IOException {
        for (String log : List.of(
                Logs.unified(1, 0, 10).replace("1.005ms", "?.???ms"),
                Logs.legacy(1, 0, 10).replace(", 0.0010005 secs]", ""))) {
            RecordedRun run = Host.of(log).run();

            assertThat(run.pauses()).hasSize(9);
            assertThat(run.incompleteReasons()).hasSize(1);
        }
    }

    @Test
    void idsThatNoLoggedPauseHasAreNoGap() throws IOException {
        String withoutCycles = YOUNG.formatted(1, 0, "Concurrent Start") + YOUNG.formatted(2, 2, "Normal");
        String nested = "[1.000s][info][gc] GC(0) Pause Young (Allocation Failure) 24M->3M(128M) 1.000ms\n"
                + "[2.000s][info][gc] GC(2) Pause Full (Allocation Failure) 24M->3M(128M) 9.000ms\n"
                + "[2.000s][info][gc] GC(1) Pause Young (Allocation Failure) 24M->3M(128M) 10.000ms\n";

        assertThat(Host.of(withoutCycles).warnings()).isEmpty();
        assertThat(Host.of(nested).warnings()).isEmpty();
        assertThat(Host.of(withoutCycles.replace("Concurrent Start", "Normal"))
                        .run()
                        .events(Gap.class))
                .hasSize(1);
    }

    @Test
    void aLogFromWhichMostPausesWereFilteredKeepsItsTime() throws IOException {
        String log = IntStream.range(1, 10)
                .mapToObj(i -> YOUNG.formatted(10 * i, 10 * i, "Normal"))
                .collect(Collectors.joining());

        List<Gap> gaps = Host.of(log).run().events(Gap.class);

        assertThat(gaps).hasSize(8);
        assertThat(gaps.subList(1, 8)).extracting(Gap::durationNanos).containsOnly(OptionalLong.of(0));
    }

    @Test
    void idsOfALegacyLogShowAGapToo() throws IOException {
        String log = Logs.eachLine(
                Logs.legacy(1, 0, 5) + Logs.legacy(1, 50, 55),
                line -> line.replace(" [GC", " #" + line.substring(0, line.indexOf('.')) + ": [GC"));

        assertThat(Host.of(log).run().events(Gap.class))
                .singleElement()
                .extracting(Gap::missingCollections)
                .isEqualTo(OptionalLong.of(45));
    }

    @Test
    void aSilenceAfterWhichTheHeapHasShrunkMayBeARestart() throws IOException {
        String pause = "2026-03-01T%s.000+0000: [GC (Allocation Failure)  %dK->%dK(62976K), 0.0010000 secs]\n";
        String before = IntStream.range(10, 20)
                .mapToObj(i -> pause.formatted("09:00:" + i, 30_000 + i, 20_000 + i))
                .collect(Collectors.joining());

        assertThat(Host.of(before + pause.formatted("12:00:00", 16_384, 600)).warnings())
                .singleElement()
                .asString()
                .contains("may be two runs");
        assertThat(Host.of(before + pause.formatted("12:00:00", 30_020, 20_020)).warnings())
                .isEmpty();
    }
}
