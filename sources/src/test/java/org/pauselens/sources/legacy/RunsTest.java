package org.pauselens.sources.legacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineStamp;
import org.pauselens.sources.text.Parsed;
import org.pauselens.testsupport.RecordedRun;

class RunsTest {
    private static final String HEADER = """
            OpenJDK 64-Bit Server VM (25.1-b01) for linux-amd64 JRE (Vendor 8.1) (1.8.0_301-b09), built on Jan  1 2021 00:00:00 by "build" with gcc 7
            Memory: 4k page, physical 1000k(500k free), swap 0k(0k free)
            CommandLine flags: -XX:MaxHeapSize=4096 -XX:OnError=echo a b -XX:ParallelGCThreads=3 -XX:-UseCompressedOops -XX:+UseG1GC\s
            """;
    private static final String ROTATED = "2021-03-04 05:06:07 GC log file created gc.log.1\n" + HEADER;
    private static final String SUMMARY = "Heap\n garbage-first heap   total 20K, used 9K [0x10, 0x20, 0x30)\n";
    private static final String DATE = "2021-03-04T05:06:07.000+0100";

    private static String young(String prefix) {
        return prefix + "[GC pause (young) 9M->3M(20M), 0.0100000 secs]\n";
    }

    private static List<Integer> pausesPerRun(String log) {
        return Logs.parse(log).runs().stream().map(run -> run.pauses().size()).toList();
    }

    @Test
    void theHeaderDescribesTheRun() {
        Run run = Logs.run(HEADER + young("5.000: ")).run();

        assertThat(run.jdkVersion()).contains("1.8.0_301-b09");
        assertThat(run.jdkFeature()).hasValue(8);
        assertThat(run.maxHeapBytes()).hasValue(4096);
        assertThat(run.parallelWorkers()).hasValue(3);
        assertThat(run.compressedOops()).contains(false);
        assertThat(run.flags()).containsEntry("OnError", "(withheld)").containsEntry("UseG1GC", "true");
        assertThat(run.first()).contains(Timestamp.ofUptime(0));
        assertThat(run.last()).contains(Timestamp.ofUptime(5_010_000_000L));
    }

    @Test
    void aRotatedFileCoversOnlyItsOwnTime() {
        Run run = Logs.run(ROTATED + young("5.000: ")).run();

        assertThat(run.first()).contains(Timestamp.ofUptime(5_000_000_000L));
        assertThat(run.jdkFeature()).hasValue(8);
    }

    @Test
    void aHeaderBeginsARunUnlessRotationRepeatedIt() {
        assertThat(pausesPerRun(HEADER + young("1.000: ") + HEADER + young("2.000: ")))
                .containsExactly(1, 1);
        assertThat(pausesPerRun(HEADER + young("1.000: ") + ROTATED + young("2.000: ")))
                .containsExactly(2);
        assertThat(pausesPerRun(HEADER)).containsExactly(0);
    }

    @Test
    void aRotatedFileOfAnotherJvmBeginsARunWithItsOwnHeader() {
        Parsed parsed = Logs.parse(HEADER + young("9.000: ") + ROTATED.replace("_301", "_302") + young("2.000: "));

        assertThat(parsed.runs())
                .extracting(run -> run.run().jdkVersion().orElseThrow())
                .containsExactly("1.8.0_301-b09", "1.8.0_302-b09");
    }

    @Test
    void uptimeThatFallsIsARestartButASmallCorrectionIsNot() {
        assertThat(pausesPerRun(young("0.900: ") + young("0.200: "))).containsExactly(1, 1);
        assertThat(pausesPerRun(young("900.000: ") + young("898.000: "))).containsExactly(2);
        assertThat(pausesPerRun(young(DATE + ": 900.000: ") + young(DATE.replace("T05", "T06") + ": 898.000: ")))
                .containsExactly(1, 1);
    }

    @Test
    void aStaleStampOfAnotherThreadIsNoRestart() {
        assertThat(pausesPerRun(young("0.300: ") + "0.200: [GC concurrent-mark-start]\n" + young("0.400: 0.210: ")))
                .containsExactly(2);
    }

    @Test
    void withoutAnUptimeTheSummaryAtExitEndsARun() {
        assertThat(pausesPerRun(young("") + SUMMARY + young("") + young("") + SUMMARY))
                .containsExactly(1, 2);
        assertThat(pausesPerRun(young("1.000: ") + SUMMARY + young("1.020: "))).containsExactly(2);

        String later = DATE.replace("T05", "T06") + ": ";
        Parsed parsed = Logs.parse(young(DATE + ": ") + SUMMARY + later + "Application time: 0.1000000 seconds\n"
                + young(later) + SUMMARY);
        assertThat(parsed.runs())
                .extracting(run -> run.run().last().orElseThrow().nanos()
                        - run.run().first().orElseThrow().nanos())
                .containsExactly(10_000_000L, 10_000_000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {" \n", "  \t\n"})
    void blanksAtTheEndsOfLinesHideNoExit(String lineEnd) {
        String log = young("") + SUMMARY + young("") + young("") + SUMMARY;

        assertThat(pausesPerRun(log.replace("\n", lineEnd))).containsExactly(1, 2);
    }

    @Test
    void aFewPausesAfterTheSummaryAreThoseOfTheJvmThatExits() {
        String timed = young("") + " [Times: user=0.01 sys=0.00, real=0.01 secs]\n";

        assertThat(pausesPerRun(timed + SUMMARY + timed.repeat(3))).containsExactly(4);
        assertThat(pausesPerRun(timed + SUMMARY + timed.repeat(4))).containsExactly(1, 4);
        assertThat(pausesPerRun(timed + SUMMARY + "starting\n".repeat(300) + timed))
                .containsExactly(1, 1);
    }

    @Test
    void otherSummariesOfTheHeapEndNoRun() {
        String dump = "Full thread dump OpenJDK 64-Bit Server VM:\nJNI global references: 5\n" + SUMMARY;
        String around = "{Heap before GC invocations=1:\n" + SUMMARY + young("") + " Heap after GC invocations=1:\n"
                + SUMMARY + "}\n";

        assertThat(pausesPerRun(young("") + dump + young("") + SUMMARY + young("") + SUMMARY))
                .containsExactly(2, 1);
        assertThat(pausesPerRun(around + around + SUMMARY + around)).containsExactly(2, 1);
    }

    @Test
    void aJvmThatStartedAfterTheLastDateIsAnother() {
        String dated = young(DATE + ": ");
        String anHourLater = DATE.replace("T05", "T06");

        assertThat(pausesPerRun(dated + young(anHourLater + ": 5.000: "))).containsExactly(1, 1);
        assertThat(pausesPerRun(dated + young(anHourLater + ": 3605.000: "))).containsExactly(2);
    }

    @Test
    void digitsThatMayHaveStuckToAnUptimeMakeARestartDoubtful() {
        Parsed stuck =
                Logs.parse(young("0.100: ") + "42" + young("0.200: ") + "43" + young("0.300: ") + young("0.400: "));

        assertThat(stuck.warnings()).singleElement().asString().startsWith("line 4: taken for a restart, though");
        assertThat(Logs.parse(young("0.300: ") + young("420.500: ") + young("0.200: "))
                        .warnings())
                .isEmpty();
        assertThat(Logs.parse(HEADER + young("0.100: ") + young("420.200: ") + young("0.400: "))
                        .warnings())
                .isEmpty();
    }

    @Test
    void digitsThatMayHaveStuckToTheLastUptimeGiveAWarningWhereTheProgramWritesDigits() {
        String log = young("0.100: ") + "42" + young("0.200: ") + SUMMARY;

        assertThat(Logs.parse("41\n" + log).warnings())
                .singleElement()
                .asString()
                .startsWith("line 3: the program's digits may have stuck");
        assertThat(Logs.parse("41\n" + log + HEADER + young("0.100: ")).warnings())
                .hasSize(1);
        assertThat(Logs.parse("2021-03-04 05:06:07,123 INFO started\n" + log).warnings())
                .isEmpty();
        assertThat(Logs.parse(log).warnings()).isEmpty();
        assertThat(Logs.parse("41\n" + young("0.300: ") + young("7.200: ")).warnings())
                .isEmpty();
    }

    @Test
    void theProgramsWordsSayNothingOfALineOfTheSameNumberInTheNextFile() {
        Parsed parsed = new Parsed();
        LegacyParser parser = new LegacyParser(parsed.output());
        String pause = "%s: [GC pause (young), 0.0010000 secs]\n";
        String first = pause.formatted("1.000") + pause.formatted("2.000") + "hello Tom\n";
        String second = pause.formatted("5.000") + pause.formatted("6.000") + "7.000: [GC concurrent-mark-start]"
                + pause.formatted("19.500");
        Parsed.feed(parser, first.getBytes(UTF_8));
        Parsed.feed(parser, second.getBytes(UTF_8));
        parser.end();

        assertThat(parsed.warnings()).isEmpty();
        assertThat(parsed.run().run().last()).contains(Timestamp.ofUptime(19_501_000_000L));
    }

    @Test
    void anApplicationsTimesAreNotTheJvms() {
        RecordedRun run = Logs.run(young("5.000: ") + "0.100: started\n99.000: [main] stopped\n" + young("6.000: "));

        assertThat(run.run().last()).contains(Timestamp.ofUptime(6_010_000_000L));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "D: 7.000: ",
                "D: D: 6.999: 7.000: ",
                "DD: : 6.9997.000: : ",
                "D: 6.999D: : 7.000: #3: ",
                "D: ",
                "7.000: "
            })
    void stampsOfTwoThreadsAreUntangledAndAMissingClockIsFilledIn(String prefix) {
        RecordedRun run = Logs.run(young(DATE.replace("07.", "06.") + ": 6.000: ") + young(prefix.replace("D", DATE)));

        Timestamp start = run.pauses().get(1).start().orElseThrow();
        assertThat(start.uptimeNanos()).hasValue(7_000_000_000L);
        assertThat(start.dateTime()).contains(OffsetDateTime.parse("2021-03-04T05:06:07+01:00"));
    }

    @Test
    void aWrappersTimeServesOnlyALogWithNoClock() {
        Timestamp received = Timestamp.ofEpoch(50_000_000_000L, ZoneOffset.UTC);
        List<Timestamp> starts = new ArrayList<>();
        for (String prefix : List.of("", "7.000: ")) {
            Parsed parsed = new Parsed();
            LegacyParser parser = new LegacyParser(parsed.output());
            parser.accept(Line.of(young(prefix).strip()).wrapperTime(received));
            parser.end();
            starts.add(parsed.pauses().get(0).start().orElseThrow());
        }

        assertThat(starts).containsExactly(received.plusNanos(-10_000_000), Timestamp.ofUptime(7_000_000_000L));
    }

    @Test
    void aLinesStampIsTheOneItBeginsWith() {
        assertThat(LegacyParser.stampReader().apply(Line.of(young("7.000: #12: "))))
                .isEqualTo(new LineStamp(Timestamp.ofUptime(7_000_000_000L), -1, 12, 0, "7.000: #12: ".length()));
        assertThat(LegacyParser.stampReader()
                        .apply(Line.of(": 9K->3K(20K), 0.0100000 secs]"))
                        .time())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[0.010s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->3M(20M) 1.000ms",
                "[0.010s][info][safepoint] Total time for which application threads were stopped: 0.0010000 seconds",
                "Total time for which application threads were stopped: 0.0010000 seconds",
                "[0.010s][info][gc,heap,exit]  garbage-first heap   total 20K, used 9K [0x10, 0x20)",
                "[INFO ][memory ] [YC#1] 1.000-1.010: YC 90KB->30KB (200KB), 0.010 s",
                "2021-03-04 05:06:07 INFO [GC monitor] idle [queue, 5 ms]",
                "[CMS] page saved [render, 5 ms]",
                "[Concurrent requests, 5 ms]",
                "[GC]",
                ""
            })
    void otherLinesAreNotRecognised(String line) {
        assertThat(LegacyParser.recognises(Line.of(line))).isFalse();
    }
}
