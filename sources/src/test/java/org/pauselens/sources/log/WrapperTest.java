package org.pauselens.sources.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.time.OffsetDateTime;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.testsupport.RecordedRun;

class WrapperTest {
    private static final String TIME = "2026-03-01T09:15:02.123456789Z";
    private static final String UNTIMED =
            "[info][gc] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 24M->3M(128M) 1.000ms\n";

    /** In a prefix, {@code %d} is the line's number. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                TIME + " ",
                TIME + " stdout F ",
                "2026-03-01T09:15:02.%dZ ",
                "[pod/shop-5d9c/app] " + TIME + " ",
                "shop-1  | ",
                TIME + " 2026-03-01T09:15:02.%dZ ",
                "%d-Mar-2026 09:15:02.123 INFO [pump] ",
                "\u001b[36mshop-1  | \u001b[0m",
                "Mar  1 09:15:02 node1 java[4242]: ",
                "<14>1 2026-03-01T09:15:02.123+01:00 node1 shop 4242 - - ",
                "[%d.123456] node1 java[4242]: ",
                "INFO   | jvm 1    | 2026/03/01 09:15:02 | ",
                "2026-03-01 09:15:02,123 INFO [stdout] (pump-1) ",
                "2026-03-01T09:15:02.12+0000 [APP/PROC/WEB/0] OUT ",
                "09:15:02.123: ",
                "[info] ",
                "     [java] ",
                "%6d\t",
                "catalina.out:",
                "> "
            })
    void anyPrefixIsTakenOff(String prefix) throws IOException {
        for (Logs.Recorded recorded : Logs.Recorded.values()) {
            AtomicInteger number = new AtomicInteger();
            assertSame(recorded, line -> String.format(Locale.ROOT, prefix, number.incrementAndGet()) + line);
        }
    }

    @ParameterizedTest
    @EnumSource
    void partialCriLinesAreJoinedAroundTheOtherStream(Logs.Recorded recorded) throws IOException {
        assertSame(
                recorded,
                line -> TIME + " stdout P " + line.substring(0, line.length() / 2) + "\n"
                        + TIME + " stderr F oops\n"
                        + TIME + " stdout F " + line.substring(line.length() / 2));
    }

    @ParameterizedTest
    @EnumSource
    void jsonRecordsAreUnescaped(Logs.Recorded recorded) throws IOException {
        assertSame(recorded, line -> docker(line + "\r\n"));
        assertSame(
                recorded,
                line -> docker("\n") + "\n" + docker(line.substring(0, line.length() / 2)) + "\n"
                        + docker(line.substring(line.length() / 2) + "\n"));
        assertSame(recorded, line -> "{ \"_PID\" : \"7\", \"MESSAGE\" : \"" + escape(line) + "\" }");
    }

    private static String docker(String text) {
        return "{\"log\":\"" + escape(text) + "\",\"stream\":\"stdout\",\"time\":\"" + TIME + "\"}";
    }

    private static String escape(String text) {
        return text.replace("\"", "\\\"")
                .replace(">", "\\u003e")
                .replace("\r", "\\r")
                .replace("\n", "\\n");
    }

    private static void assertSame(Logs.Recorded recorded, UnaryOperator<String> wrapper) throws IOException {
        Host wrapped = Host.of(Logs.eachLine(recorded.text(), wrapper));
        List<Pause> plain = Host.of(recorded.text()).pauses();
        assertThat(plain).isNotEmpty();
        assertThat(wrapped.warnings()).as("%s", recorded).isEmpty();
        if (recorded == Logs.Recorded.UNDECORATED_G1) {
            assertThat(wrapped.run().pauses().stream()
                            .map(WrapperTest::withoutTime)
                            .toList())
                    .isEqualTo(plain.stream().map(WrapperTest::withoutTime).toList());
        } else {
            assertThat(wrapped.run().pauses()).as("%s", recorded).isEqualTo(plain);
        }
    }

    private static List<Object> withoutTime(Pause pause) {
        return List.of(pause.kind(), pause.durationNanos(), pause.phases());
    }

    @Test
    void aLineWithoutATimeTakesTheWrappers() throws IOException {
        Pause pause = Host.of("2026-03-01T09:15:02.501+01:00 " + UNTIMED.formatted(0))
                .pauses()
                .get(0);
        assertThat(pause.start().orElseThrow().dateTime())
                .contains(OffsetDateTime.parse("2026-03-01T09:15:02.5+01:00"));
    }

    @ParameterizedTest
    @CsvSource({
        "Dec 31 23:59:59, Jan  1 00:00:01",
        "Feb 29 23:59:59, Mar  1 00:00:01",
        "Feb 28 23:59:59, Mar  1 00:00:01"
    })
    void syslogGivesElapsedTimeButNoDate(String first, String second) throws IOException {
        List<Pause> pauses = Host.of(
                        first + " n java[1]: " + UNTIMED.formatted(0) + second + " n java[1]: " + UNTIMED.formatted(1))
                .run()
                .pauses();
        Timestamp start = pauses.get(0).start().orElseThrow();
        assertThat(pauses.get(1).start().orElseThrow().nanos() - start.nanos()).isEqualTo(2_000_000_000L);
        assertThat(start.dateTime()).isEmpty();
    }

    @Test
    void aLineThatTheProgramLeftUnfinishedHidesNoPause() throws IOException {
        assertThat(Host.of("Loading..." + Logs.unified(1, 0, 2) + "42%" + Logs.unified(1, 2, 4))
                        .pausesPerRun())
                .containsExactly(4);
        assertThat(Host.of("Loading: " + Logs.legacy(1, 0, 2) + "42% " + Logs.legacy(1, 2, 4))
                        .pausesPerRun())
                .containsExactly(4);
    }

    @Test
    void aPrefixMayStopInsideAnEnvelope() throws IOException {
        String log = Logs.eachLine("app " + Logs.unified(1, 0, 3), line -> TIME + " stdout F " + line);
        assertThat(Host.of(log).pausesPerRun()).containsExactly(3);
    }

    @Test
    void anIndentedFirstLineDoesNotWidenThePrefix() throws IOException {
        String log = Logs.Recorded.LEGACY_G1.text();
        String indentedFirst =
                " 0.028: [G1Ergonomics (Heap Sizing) expand the heap]\n" + log.substring(log.indexOf("2026-"));
        assertThat(Host.of(Logs.eachLine(indentedFirst, line -> "shop-1 | " + line))
                        .pauses())
                .isEqualTo(Host.of(indentedFirst).pauses());
    }

    @Test
    void servicesThatShareAStreamAreRunsOfTheirOwn() throws IOException {
        String unified = Logs.Recorded.UNIFIED_G1.text();
        String legacy = Logs.Recorded.LEGACY_G1.text();
        Host host = Host.of(interleave(
                Logs.eachLine(unified, line -> "shop-1  | " + line),
                Logs.eachLine(unified, line -> "shop-2  | " + line),
                Logs.eachLine(legacy, line -> "old-1   | " + line),
                "db-1    |    [ready]\n".repeat(500)));
        List<Pause> pauses = Host.of(unified).pauses();
        assertThat(host.runs())
                .extracting(run -> run.run().name(), RecordedRun::pauses)
                .containsExactlyInAnyOrder(
                        tuple("gc.log (shop-1)", pauses),
                        tuple("gc.log (shop-2)", pauses),
                        tuple("gc.log (old-1)", Host.of(legacy).pauses()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[900]"})
    void processesThatShareAStreamAreRunsOfTheirOwn(String threadId) throws IOException {
        Host host = Host.of(interleave(
                Logs.unified(1, 0, 5).replace("[info]", "[71]" + threadId + "[info]"),
                Logs.unified(2, 0, 7).replace("[info]", "[72]" + threadId + "[info]")));
        assertThat(host.pausesPerRun()).containsExactlyInAnyOrder(5, 7);
    }

    @Test
    void threadIdsAreNotTakenForProcesses() throws IOException {
        AtomicInteger thread = new AtomicInteger();
        String log = Logs.eachLine(
                Logs.unified(1, 0, 9),
                line -> line.replace("[info]", "[" + (70 + thread.getAndIncrement() % 3) + "][info]"));
        assertThat(Host.of(log).pausesPerRun()).containsExactly(9);
    }

    @Test
    void anyNumberOfJvmsMayShareAFileButOnlySoManyALiveStream() throws IOException {
        String[] logs = IntStream.rangeClosed(0, LogLimits.INTERLEAVED_JVMS)
                .mapToObj(pid -> Logs.eachLine(Logs.unified(1, 0, 2), line -> "java[" + pid + "]: " + line))
                .toArray(String[]::new);
        assertThat(Host.of(String.join("", logs)).pausesPerRun())
                .hasSize(logs.length)
                .containsOnly(2);
        assertThat(Host.of(interleave(logs)).pausesPerRun())
                .hasSize(logs.length)
                .containsOnly(2);
        assertThatThrownBy(() -> Host.of(Host.file("gc.log", interleave(logs)).asLive()))
                .hasMessageContaining("more than 64 JVMs");
    }

    @Test
    void partsPastTheLineLimitAreSkippedWithAWarning() throws IOException {
        String parts = (TIME + " stdout P " + "x".repeat(16_384) + "\n").repeat(100) + TIME + " stdout F \n";
        Host host = Host.of(parts + Logs.eachLine(Logs.unified(1, 0, 2), line -> TIME + " stdout F " + line));
        assertThat(host.pauses()).hasSize(2);
        assertThat(host.warnings()).singleElement().asString().contains("line 1 is longer than the limit");
    }

    private static String interleave(String... logs) {
        List<Iterator<String>> sources =
                Stream.of(logs).map(log -> log.lines().iterator()).toList();
        StringBuilder mixed = new StringBuilder();
        while (sources.stream().anyMatch(Iterator::hasNext)) {
            sources.stream()
                    .filter(Iterator::hasNext)
                    .forEach(lines -> mixed.append(lines.next()).append('\n'));
        }
        return mixed.toString();
    }

    private static String logWithAgeTables(int pauses) {
        return Logs.legacy(1, 0, pauses)
                .replace("[GC ", "[GC [DefNew\n- age   1:    200 bytes,    200 total\n: 9K->1K(20K), 0.0001000 secs] ");
    }

    @Test
    void theProgramsDigitsAreTakenOffAnUptime() throws IOException {
        String log = Logs.legacy(1, 0, 30);
        Host host = Host.of(log.replace("\n3.500", "\nitems done: 423.500").replace("\n21.500", "\nstep 1721.500"));

        assertThat(host.pauses()).isEqualTo(Host.of(log).pauses());
        assertThat(host.warnings()).hasSize(2).allMatch(warning -> warning.contains("runs into the uptime"));
    }

    @Test
    void theProgramsWordsBeforeAnUptimeAreNoWarning() throws IOException {
        String log = Logs.legacy(1, 0, 30);
        Host host = Host.of(log.replace("\n10.500", "\nworking 10.500"));

        assertThat(host.pauses()).isEqualTo(Host.of(log).pauses());
        assertThat(host.warnings()).isEmpty();
    }

    @Test
    void aProgramsOwnLinesAboutCollectionsTeachNoPrefix() throws IOException {
        String monitor =
                "[2021-03-04T05:06:07,123][INFO ][GcMonitor] [node-1] [gc][17] overhead, spent [300ms] in [1s]\n";
        String exit = "Heap\n PSYoungGen      total 20K, used 9K [0x10, 0x20, 0x30)\n";

        assertThat(Host.of(Logs.legacy(1, 0, 3) + monitor.repeat(20) + exit).pausesPerRun())
                .containsExactly(3);
    }

    @Test
    void anArrowInAPrefixIsNoRestOfARecord() throws IOException {
        String log = logWithAgeTables(700);
        assertThat(Host.of(Logs.eachLine(log, line -> "app -> " + line)).pauses())
                .hasSize(700)
                .isEqualTo(Host.of(log).pauses());
    }

    @Test
    void recordsThatAreLostBeforeThePrefixIsUnderstoodAreAWarning() throws IOException {
        Host host = Host.of(Logs.eachLine(Logs.legacy(1, 0, 700), line -> "12 bytes: " + line));
        assertThat(host.pauses()).hasSizeLessThan(700);
        assertThat(host.warnings()).singleElement().asString().contains("line 1 is skipped");
    }

    @Test
    void aRecordsEndLongBeforeTheFirstPauseIsAWarningAndNoRun() throws IOException {
        String log = ": 9K->3K(16K), 0.0010000 secs]0.100: [CMS-concurrent-mark: 0.1/0.1 secs]\n"
                + "working\n".repeat(300) + Logs.legacy(1, 0, 5);
        Host host = Host.of(Logs.eachLine(log, line -> "shop-1 | " + line));
        assertThat(host.pausesPerRun()).containsExactly(5);
        assertThat(host.warnings()).singleElement().asString().contains("line 1 is skipped");
    }

    @Test
    void aLogBehindTooLongAPrefixIsRefusedForThat() {
        String tagsAlone = "[gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 9M->3M(16M) 1.000ms\n";
        for (String log : List.of(Logs.unified(1, 0, 3), tagsAlone, Logs.legacy(1, 0, 3), logWithAgeTables(700))) {
            assertThatThrownBy(() -> Host.of(Logs.eachLine(log, line -> "x".repeat(600) + " " + line)))
                    .hasMessageContaining("512 bytes");
        }
    }

    @Test
    void oneLongUnfinishedLineOfTheProgramsIsNoPrefix() throws IOException {
        String log = Logs.legacy(1, 0, 3);
        assertThat(Host.of("x".repeat(600) + " " + log).pauses())
                .isEqualTo(Host.of(log).pauses());
    }
}
