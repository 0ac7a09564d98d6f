package org.pauselens.sources.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.log.Export.Row;
import org.pauselens.testsupport.RecordedRun;

/** However a log arrives, it gives the events of the clean one. */
class ExportPropertiesTest {
    @Provide
    Arbitrary<Logs.Recorded> stamped() {
        return Arbitraries.of(Logs.Recorded.UNIFIED_G1, Logs.Recorded.LEGACY_G1, Logs.Recorded.LEGACY_CMS);
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void anExportGivesTheCleanLog(@ForAll("stamped") Logs.Recorded recorded, @ForAll Export export) throws IOException {
        assertClean(recorded, export.of(rows(recorded)));
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void newestFirstGivesTheCleanLog(@ForAll("stamped") Logs.Recorded recorded, @ForAll Export export)
            throws IOException {
        List<Row> rows = rows(recorded);
        Collections.reverse(rows);

        assertClean(recorded, export.of(rows));
    }

    @Property(tries = 40, seed = "5")
    void aStableSortByFallingTimeGivesTheCleanLog(@ForAll("stamped") Logs.Recorded recorded, @ForAll Export export)
            throws IOException {
        Assume.that(export.hasTimes());
        List<Row> rows = rows(recorded);
        rows.sort(Comparator.comparingLong(Row::millis).reversed());

        assertClean(recorded, export.of(rows));
    }

    @Property(tries = 120, seed = "6")
    void fetchesThatOverlapGiveTheCleanLog(
            @ForAll("stamped") Logs.Recorded recorded, @ForAll Export export, @ForAll long seed) throws IOException {
        List<List<Row>> fetches = fetches(rows(recorded), new Random(seed));

        assertClean(
                recorded,
                fetches.stream()
                        .map(fetch -> export.of(fetch).stripTrailing() + "\n")
                        .collect(Collectors.joining()));
    }

    @Property(tries = 120, seed = "7")
    void fetchesInAnyOrderAndDirectionGiveTheCleanLog(
            @ForAll("stamped") Logs.Recorded recorded, @ForAll boolean newestFirst, @ForAll long seed)
            throws IOException {
        Random random = new Random(seed);
        List<List<Row>> fetches = fetches(rows(recorded), random);
        Collections.shuffle(fetches, random);
        List<Row> rows = new ArrayList<>(fetches.stream().flatMap(List::stream).toList());
        if (newestFirst) {
            Collections.reverse(rows);
        }

        assertThat(Host.of(Export.SPLUNK.of(rows)).run().pauses())
                .isEqualTo(Host.of(recorded.text()).pauses());
    }

    @Property(tries = 80, seed = "8")
    void fetchesInFilesOfTheirOwnGiveTheCleanLog(@ForAll("stamped") Logs.Recorded recorded, @ForAll long seed)
            throws IOException {
        Random random = new Random(seed);
        List<Input> files = new ArrayList<>();
        for (List<Row> fetch : fetches(rows(recorded), random)) {
            files.add(Host.file("fetch-" + files.size(), Export.TIMESTAMPS.of(fetch)));
        }
        Collections.shuffle(files, random);

        assertThat(Host.readAll(files).run().pauses())
                .isEqualTo(Host.of(recorded.text()).pauses());
    }

    @Property(tries = 40, seed = "9")
    void linesOfOneMillisecondInAnyOrderGiveThePausesAndTheirOutermostPhases(
            @ForAll("stamped") Logs.Recorded recorded, @ForAll boolean sortedByTime, @ForAll long seed)
            throws IOException {
        List<Row> rows = rows(recorded);
        Collections.shuffle(rows, new Random(seed));
        if (sortedByTime) {
            rows.sort(Comparator.comparingLong(Row::millis));
        }

        Host host = Host.of(Export.GOOGLE_CLOUD.of(rows));

        assertThat(host.run().pauses().stream()
                        .map(ExportPropertiesTest::outline)
                        .toList())
                .isEqualTo(Host.of(recorded.text()).pauses().stream()
                        .map(ExportPropertiesTest::outline)
                        .toList());
    }

    @Provide
    Arbitrary<String> dated() {
        return Arbitraries.of(
                "jdk17-g1.log", "jdk17-parallel.log", "jdk17-shenandoah.log", "jdk8-g1.log", "jdk8-cms.log");
    }

    @Property(tries = 150, seed = "12")
    void linesOfOneDateInAnyOrderGiveAllPausesAndNoWrongPhase(
            @ForAll("dated") String name, @ForAll boolean keepsTimes, @ForAll long seed) throws IOException {
        String log = Logs.resource(name);
        List<Row> rows = Export.rowsByDate(log, "shop-1");
        Collections.shuffle(rows, new Random(seed));
        rows.sort(Comparator.comparingLong(Row::millis));

        RecordedRun run =
                Host.of((keepsTimes ? Export.SPLUNK : Export.PLAIN).of(rows)).run();

        List<Pause> clean = Host.of(log).pauses();
        assertThat(run.incompleteReasons()).isEmpty();
        assertThat(run.pauses())
                .map(ExportPropertiesTest::essence)
                .isEqualTo(clean.stream().map(ExportPropertiesTest::essence).toList());
        for (int i = 0; i < clean.size() && name.startsWith("jdk17"); i++) {
            List<Phase> phases = run.pauses().get(i).phases();
            assertThat(phases)
                    .containsExactlyInAnyOrderElementsOf(
                            name.contains("shenandoah")
                                    ? List.of()
                                    : clean.get(i).phases());
        }
    }

    private static List<Object> essence(Pause pause) {
        return List.of(pause.kind(), pause.id(), pause.durationNanos());
    }

    @Property(tries = 80, seed = "13")
    void aNameThatVariesWithinOneJvmDoesNotSplitIt(
            @ForAll("dated") String name, @ForAll Export export, @ForAll long seed) throws IOException {
        String log = Logs.resource(name);
        Random random = new Random(seed);
        List<Row> rows = Export.rowsByDate(log, "").stream()
                .map(row -> new Row(row.id(), row.millis(), "pool-" + random.nextInt(3), row.text()))
                .toList();
        Assume.that(export != Export.LOKI_QUERY); // It would not keep the order of the lines.

        assertThat(Host.of(export.of(rows)).run().pauses())
                .isEqualTo(Host.of(log).pauses());
    }

    @Property(tries = 60, seed = "14")
    void jvmsThatStartMillisecondsApartAreToldApart(
            @ForAll boolean isLegacy, @ForAll @IntRange(min = 0, max = 600) int moreMillis) throws IOException {
        String one = Logs.resource(isLegacy ? "jdk8-cms.log" : "jdk17-g1.log");
        String other = Logs.later(one, (isLegacy ? 25 : 5) + moreMillis)
                .replaceAll("\\d(?= secs]|ms\\n)", "0"); // No two JVMs measure the same durations.
        List<Row> rows = Export.rowsByDate(one, "");
        rows.addAll(Export.rowsByDate(other, ""));
        rows.sort(Comparator.comparingLong(Row::millis));

        assertThat(Host.of(Export.PLAIN.of(rows)).runs())
                .extracting(RecordedRun::pauses)
                .containsExactly(Host.of(one).pauses(), Host.of(other).pauses());
    }

    @Property(tries = 120, seed = "15")
    void anExportThatEndsInsideAMessageIsIncomplete(@ForAll Export export, @ForAll @IntRange(min = 5, max = 19) int id)
            throws IOException {
        String text = export.of(Export.rowsOf(Logs.unified(1, 0, 20), "shop-1"));
        Assume.that(text.contains("\"[") && export != Export.JOURNAL_PRETTY);

        Host host = Host.of(text.substring(0, text.indexOf("GC(" + id + ")")));

        assertThat(host.pauses()).hasSize(id);
        assertThat(host.run().incompleteReasons()).singleElement().asString().contains("cut off inside a record");
    }

    private static List<Object> outline(Pause pause) {
        Map<String, Long> phases = new TreeMap<>();
        pause.phases().forEach(phase -> phases.merge(phase.name(), phase.durationNanos(), Long::sum));
        return List.of(
                pause.kind(),
                pause.start().map(Timestamp::nanos),
                pause.durationNanos(),
                pause.heap(),
                pause.cpu(),
                phases);
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void jvmsInOneExportAreRunsOfTheirOwn(@ForAll Export export) throws IOException {
        Assume.that(export.namesThePod());
        String one = Logs.unified(1, 0, 20);
        String other = Logs.unified(2, 0, 15);
        List<Row> rows = Export.rowsOf(one, "shop-1");
        rows.addAll(Export.rowsOf(other, "shop-2"));
        rows.sort(Comparator.comparingLong(Row::millis).reversed());

        Host host = Host.of(export.of(rows));

        assertThat(host.runs())
                .extracting(RecordedRun::pauses)
                .containsExactlyInAnyOrder(Host.of(one).pauses(), Host.of(other).pauses());
        assertThat(host.runs())
                .extracting(run -> run.run().name())
                .doesNotHaveDuplicates()
                .noneMatch(name -> name.contains("secret"));
    }

    @Property(tries = 60, seed = "10")
    void jvmsWithoutNamesAreToldApartByTheirStarts(
            @ForAll @IntRange(min = 1, max = 40) int secondsApart, @ForAll boolean newestFirst) throws IOException {
        String one = Logs.dated(1, 1_772_366_400, 0, 60);
        String other = Logs.dated(2, 1_772_366_400 + secondsApart, 0, 30);
        Comparator<String> byDate = Comparator.comparing(line -> line.substring(0, line.indexOf(']')));
        String mixed = (one + other)
                .lines()
                .sorted(newestFirst ? byDate.reversed() : byDate)
                .collect(Collectors.joining("\n", "", "\n"));

        assertThat(Host.of(mixed).runs())
                .extracting(RecordedRun::pauses)
                .containsExactlyInAnyOrder(Host.of(one).pauses(), Host.of(other).pauses());
    }

    @Property(tries = 60, seed = "11")
    void removedCollectionsAreAGap(@ForAll long seed) throws IOException {
        String log = Logs.Recorded.UNIFIED_G1.text();
        List<Pause> young =
                Host.of(log).pauses().stream().filter(Pause::isYoung).toList();
        Random random = new Random(seed);
        int first = random.nextInt(young.size() - 1);
        long fromId = young.get(first).id().orElseThrow();
        long toId = young.get(first + 1 + random.nextInt(young.size() - first - 1))
                .id()
                .orElseThrow();
        String holed = log.substring(0, lineOf(log, fromId)) + log.substring(lineOf(log, toId));

        Host host = Host.of(holed);

        assertThat(host.run().events(Gap.class))
                .singleElement()
                .extracting(Gap::missingCollections)
                .isEqualTo(OptionalLong.of(toId - fromId));
        assertThat(host.warnings()).singleElement().asString().startsWith("gap: ");
    }

    private static int lineOf(String log, long id) {
        return log.lastIndexOf('\n', log.indexOf(" GC(" + id + ") ")) + 1;
    }

    /** A few stretches that cover the log, each beginning in the one before: by a line, or by many pauses. */
    private static List<List<Row>> fetches(List<Row> rows, Random random) {
        List<List<Row>> fetches = new ArrayList<>();
        for (int from = 0, to = 0;
                to < rows.size();
                from = to - 1 - random.nextInt(random.nextBoolean() ? 8 : rows.size() / 8)) {
            to = Math.min(rows.size(), to + rows.size() / 6 + random.nextInt(rows.size() / 4));
            fetches.add(rows.subList(from, to));
        }
        return fetches;
    }

    private static List<Row> rows(Logs.Recorded recorded) throws IOException {
        return Export.rowsOf(recorded.text(), "shop-1");
    }

    private static void assertClean(Logs.Recorded recorded, String export) throws IOException {
        Host host = Host.of(export);
        RecordedRun clean = Host.of(recorded.text()).run();

        assertThat(host.warnings()).isEmpty();
        assertThat(host.run().events()).isNotEmpty().isEqualTo(clean.events());
        assertThat(host.run().run()).isEqualTo(clean.run());
    }
}
