package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.log.lines.LogLimits;

class OrderTest {
    private static final long NOON = 1_772_366_400;

    @Test
    void aReversedPipeLargerThanMemoryHoldsIsPutInOrder() throws IOException {
        String log = Logs.dated(1, NOON, 0, 60_000);

        Host host = Host.of(Input.of("-", new ByteArrayInputStream(reversed(log).getBytes(UTF_8))));

        assertThat(host.run().pauses())
                .extracting(pause -> pause.id().orElseThrow())
                .hasSize(60_000)
                .isSorted();
        assertThat(host.warnings()).isEmpty();
    }

    @Test
    void aReversedLogWithoutAnyClockIsOrderedByItsIds() throws IOException {
        String log = Logs.Recorded.UNDECORATED_G1.text();

        assertThat(Host.of(reversed(log)).run().events())
                .isEqualTo(Host.of(log).run().events());
    }

    @Test
    void restartsInAReversedLogStayRunsOfTheirOwn() throws IOException {
        for (String log : List.of(
                Logs.unified(1, 0, 10) + Logs.unified(2, 0, 6),
                Logs.dated(1, NOON, 0, 10) + Logs.dated(2, NOON + 60, 0, 6))) {
            assertThat(Host.of(reversed(log)).pausesPerRun()).containsExactly(10, 6);
        }
    }

    @Test
    void aLogThatWasFetchedTwiceFromItsStartCountsOnce() throws IOException {
        assertThat(Host.of(Logs.unified(1, 0, 10) + Logs.unified(1, 0, 25)).pausesPerRun())
                .containsExactly(25);
        assertThat(Host.of(Logs.dated(1, NOON, 0, 1) + Logs.dated(1, NOON, 0, 25))
                        .pausesPerRun())
                .containsExactly(25);
    }

    @Test
    void theLinesOfOneMessageKeepTheirOrderWhenMessagesAreNewestFirst() throws IOException {
        String log = Logs.Recorded.LEGACY_G1.text();
        List<String> messages = Arrays.asList(log.split("(?m)^(?=\\d{4}-)", -1));
        Collections.reverse(messages);

        Host host = Host.of(messages.stream()
                .map(text -> "{\"message\":" + Export.json(text) + "}\n")
                .collect(Collectors.joining()));

        assertThat(host.run().pauses()).isEqualTo(Host.of(log).pauses());
    }

    @Test
    void theLinesOfALegacyRecordAreOrderedByWhatTheySay() throws IOException {
        String log = Logs.legacy(1, 0, 20)
                .replace(
                        "[GC ",
                        "[GC (Allocation Failure) \nDesired survivor size 9 bytes, new threshold 7 (max 15)\n[PSYoungGen: 9K->1K(20K)] ");
        List<Export.Row> rows = Export.rowsOf(log, "");
        Collections.shuffle(rows, new Random(1));
        rows.sort(Comparator.comparingLong(Export.Row::millis));

        assertThat(Host.of(Export.TSV.of(rows)).pauses())
                .hasSize(20)
                .isEqualTo(Host.of(log).pauses());
    }

    @Test
    void jvmsWithUptimesAloneAreToldApartByTheWrappersDates() throws IOException {
        List<Export.Row> rows = Export.rowsOf(Logs.unified(1, 0, 100), "");
        for (Export.Row row : Export.rowsOf(Logs.unified(2, 0, 30), "")) {
            rows.add(new Export.Row(0, row.millis() + 40_500, "", row.text()));
        }
        rows.sort(Comparator.comparingLong(Export.Row::millis));

        assertThat(Host.of(Export.TIMESTAMPS.of(rows)).pausesPerRun()).containsExactly(100, 30);
    }

    @Test
    void linesInNoOrderAndWithoutDatesAreRefusedIfTheirIdsDoNotFitTogether() throws IOException {
        List<String> lines = new ArrayList<>(Logs.unified(1, 0, 300).lines().toList());
        Collections.shuffle(lines, new Random(1));
        assertThat(Host.of(String.join("\n", lines) + "\n").pauses())
                .isEqualTo(Host.of(Logs.unified(1, 0, 300)).pauses());

        lines.addAll(
                Logs.unified(2, 0, 200).replace(".000s]", "0.500s]").lines().toList());
        Collections.shuffle(lines, new Random(1));

        assertThatThrownBy(() -> Host.of(String.join("\n", lines) + "\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("cannot be put in order", "time and uptime");
    }

    @Test
    void twoJvmsThatUseTheSameIdsAtTheSameUptimesMakeTheRunIncomplete() throws IOException {
        String mixed = (Logs.unified(1, 5, 20) + Logs.unified(2, 5, 20))
                .lines()
                .sorted(Comparator.comparingInt(line -> Integer.parseInt(line.substring(1, line.indexOf('.')))))
                .collect(Collectors.joining("\n", "", "\n"));

        assertThat(Host.of(mixed).run().incompleteReasons())
                .isNotEmpty()
                .allMatch(reason -> reason.contains("two JVMs"));
    }

    @Test
    void aClockThatIsSetBackNeitherSplitsNorShortensARun() throws IOException {
        String log = Logs.dated(1, NOON, 0, 20) + Logs.dated(1, NOON - 3600, 20, 40);

        assertThat(elapsedSeconds(Host.of(log))).isCloseTo(40, within(0.1));
        // Without uptimes, the second in which the clock was set is lost.
        assertThat(elapsedSeconds(Host.of(log.replaceAll("\\[[\\d.]+s]", "")))).isCloseTo(39, within(0.1));
        String legacy = Logs.eachLine(
                log.substring(log.indexOf('\n') + 1),
                line -> line.substring(1, line.indexOf(']')) + ": [GC 24000K->3000K(128000K), 0.00"
                        + line.substring(line.length() - 5, line.length() - 2) + "00 secs]");
        assertThat(elapsedSeconds(Host.of(legacy))).isCloseTo(38, within(0.1));
    }

    @Test
    void aLogWithEveryLineTwiceCountsOnceWithAWarning() throws IOException {
        String log = Logs.Recorded.UNIFIED_G1.text();

        Host host = Host.of(Logs.eachLine(log, line -> line + "\n" + line));

        assertThat(host.run().events()).isEqualTo(Host.of(log).run().events());
        assertThat(host.warnings()).singleElement().asString().contains("logged twice");
    }

    @Test
    void safepointsThatAreAlikeAreAllCounted() throws IOException {
        String stopped = "9.600: Total time for which application threads were stopped: 0.0000430 seconds\n";

        assertThat(Host.of(Logs.legacy(1, 0, 10) + stopped.repeat(4)).run().events(Safepoint.class))
                .hasSize(4);
    }

    @Test
    void anExportOnOneLineMayBeLongerThanALine() throws IOException {
        String export = Export.DATADOG.of(Export.rowsOf(Logs.unified(1, 0, 12_000), "shop-1"));

        assertThat(export.length()).isGreaterThan(2 * LogLimits.LINE_BYTES);
        assertThat(Host.of(export).pausesPerRun()).containsExactly(12_000);
    }

    @Test
    void damageInsideAnExportMakesTheRunIncomplete() throws IOException {
        String export = Export.DATADOG.of(Export.rowsOf(Logs.unified(1, 0, 10), "shop-1"));
        int middle = export.indexOf("{\"attributes\"", export.length() / 2);

        Host host = Host.of(export.substring(0, middle) + "<html>" + export.substring(middle));

        assertThat(host.run().incompleteReasons()).singleElement().asString().contains("JSON in line 1 is damaged");
    }

    @Test
    void aMessagePastTheLimitOfFieldsMakesTheRunIncomplete() throws IOException {
        String wide = IntStream.range(0, LogLimits.RECORD_FIELDS)
                .mapToObj(i -> "\"k" + i + "\":0,")
                .collect(Collectors.joining());
        String export = Export.SPLUNK.of(Export.rowsOf(Logs.unified(1, 0, 3), "shop-1"));

        Host host = Host.of(export.replace("\"offset\":4,", wide));

        assertThat(host.pauses()).hasSize(2);
        assertThat(host.run().incompleteReasons()).singleElement().asString().contains("limit of 1000 fields");
    }

    @Test
    void jvmsThatStartInOneMillisecondAreRefused() throws IOException {
        List<Export.Row> rows = Export.rowsByDate(Logs.resource("jdk17-g1.log"), "");
        rows.addAll(Export.rowsByDate(Logs.resource("jdk17-parallel.log"), ""));
        rows.sort(Comparator.comparingLong(Export.Row::millis));

        assertThatThrownBy(() -> Host.of(Export.PLAIN.of(rows)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("started too close together");
    }

    @Test
    void idsThatComplementEachOtherOverruleNamesWithoutAnyDate() throws IOException {
        String log = Logs.unified(1, 0, 30);
        int[] lines = {0};

        assertThat(Host.of(Logs.eachLine(log, line -> "pool-" + lines[0]++ % 3 + " " + line))
                        .pausesPerRun())
                .containsExactly(30);
    }

    @Test
    void namesStandWhereTheIdsOfFilteredLogsMerelyDiffer() throws IOException {
        String one = Logs.eachLine(Logs.unified(1, 1, 60), line -> "shop-1 " + line)
                .replaceAll(".*GC\\(\\d*[^0]\\).*\n", "");
        String other = Logs.eachLine(Logs.unified(2, 1, 60), line -> "shop-2 " + line)
                .replaceAll(".*GC\\(\\d*[^5]\\).*\n", "");

        assertThat(Host.of(one + other).pausesPerRun()).containsExactlyInAnyOrder(5, 6);
    }

    @Test
    void namedJvmsThatLogNoPausesStayApart() throws IOException {
        String log = Logs.unified(1, 1, 20).replaceAll("Pause Young.*", "Garbage Collection (Warmup) 20M(2%)->10M(1%)");

        assertThat(Host.of(Logs.eachLine(log, line -> "shop-1 " + line + "\nshop-2 " + line))
                        .runs())
                .hasSize(2);
    }

    @Test
    void aPauseThatEndsAfterTheNextHasOpenedIsNotInsideIt() throws IOException {
        String pause = "[gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause)%s\n";
        String sizes = " 24M->3M(128M) 1.000ms";

        assertThat(Host.of(pause.formatted(0, "")
                                + pause.formatted(1, "")
                                + pause.formatted(0, sizes)
                                + pause.formatted(1, sizes))
                        .pauses())
                .hasSize(2);
    }

    @Test
    void theLastFewLinesOfALogMakeNoRunOfTheirOwn() throws IOException {
        List<String> lines = Logs.resource("jdk17-g1.log").lines().toList();
        for (int count = 1; count <= 6; count++) {
            String last = String.join("\n", lines.subList(lines.size() - count, lines.size()));

            assertThat(Host.of(last + "\n" + String.join("\n", lines) + "\n").pausesPerRun())
                    .containsExactly(38);
        }
    }

    @Test
    void aRunWithDatesAloneLastsUntilItsExitThoughAnotherFollows() throws IOException {
        String log = Logs.resource("jdk17-g1.log").replaceAll("\\[[\\d.]+s]", "");

        assertThat(Host.of(log + Logs.later(log, 3_600_000)).runs().get(0).run().last())
                .isEqualTo(Host.of(log).run().run().last());
    }

    @Test
    void aProgramsLineAboutAPauseLeavesTheRunComplete() throws IOException {
        String log = Logs.eachLine(Logs.unified(1, 0, 10), line -> line + "\nINFO [gc] Pause job took 900ms");

        Host host = Host.of(Export.SPLUNK.of(Export.rowsOf(log, "shop-1")));

        assertThat(host.pauses()).hasSize(10);
        assertThat(host.run().incompleteReasons()).isEmpty();
    }

    @Test
    void aNulInAQuotedMessageLosesNothing() throws IOException {
        String log = Logs.unified(1, 0, 40);
        String export = Export.KIBANA_CSV.of(Export.rowsOf(log, "shop-1"));

        assertThat(Host.of(export.replace("Using G1", "Using G1\0")).run().pauses())
                .isEqualTo(Host.of(log).pauses());
    }

    private static double elapsedSeconds(Host host) {
        Run run = host.run().run();
        return (run.last().orElseThrow().nanos() - run.first().orElseThrow().nanos()) / 1e9;
    }

    private static String reversed(String log) {
        List<String> lines = new ArrayList<>(log.lines().toList());
        Collections.reverse(lines);
        return String.join("\n", lines) + "\n";
    }
}
