package org.pauselens.acceptance.jfr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.common.item.IMemberAccessor;
import org.openjdk.jmc.common.unit.IQuantity;
import org.openjdk.jmc.common.unit.UnitLookup;
import org.openjdk.jmc.common.util.IPreferenceValueProvider;
import org.openjdk.jmc.flightrecorder.CouldNotLoadRecordingException;
import org.openjdk.jmc.flightrecorder.JfrAttributes;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;
import org.openjdk.jmc.flightrecorder.jdk.JdkAggregators;
import org.openjdk.jmc.flightrecorder.jdk.JdkFilters;
import org.openjdk.jmc.flightrecorder.rules.IResult;
import org.openjdk.jmc.flightrecorder.rules.IRule;
import org.openjdk.jmc.flightrecorder.rules.RuleRegistry;
import org.openjdk.jmc.flightrecorder.rules.util.RulesToolkit;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Options;
import org.pauselens.serializers.JfrEventType;
import org.pauselens.serializers.JfrTypeManager;
import org.pauselens.serializers.JfrWriter;
import org.pauselens.testsupport.Command;
import org.pauselens.testsupport.Needs;
import org.pauselens.testsupport.Product;
import org.pauselens.testsupport.RecordedRun;
import org.pauselens.testsupport.Samples;

/** Logs, converted, as the JDK's and Mission Control's readers and our own see them. */
class ConvertedLogsTest {
    private static final Pattern PRINTED_DURATION = Pattern.compile("\"duration\": \"(PT[^\"]+)\"");
    private static final int SMALL_CHUNK_BYTES = 30_000;

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everyRecordedLogKeepsItsPausesInEveryReader() throws IOException {
        return Samples.manifest("recorded").stream()
                .filter(row -> !row.path().toString().endsWith(".jfr"))
                .map(row -> DynamicTest.dynamicTest(row.toString(), () -> checkEveryReader(row.path())));
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void jfrPrintShowsThePausesOfEveryRecordedLog(int jdk) throws Exception {
        Path tool = Needs.jdk(jdk).resolve("bin/jfr");
        // The metadata never changes, so one launch of the tool can read all the files, joined.
        List<byte[]> files = new ArrayList<>();
        List<Long> expected = new ArrayList<>();
        for (Samples.Expected row : Samples.manifest("recorded")) {
            if (!row.path().toString().endsWith(".jfr") && hasTimestamps(Runs.read(row.path()))) {
                List<RecordedRun> runs = convertAfresh(row.path(), SMALL_CHUNK_BYTES * 10);
                for (int index = 0; index < runs.size(); index++) {
                    files.add(Files.readAllBytes(file(index)));
                    expected.addAll(Runs.nanos(runs.get(index)));
                }
            }
        }
        Path all = Files.write(folder.resolve("all.jfr"), Runs.join(files));

        Command print = Command.run(tool, "print", "--json", "--events", "jdk.GCPhasePause", all);

        assertThat(print.status()).as(print.err()).isZero();
        assertThat(PRINTED_DURATION
                        .matcher(print.out())
                        .results()
                        .map(d -> Duration.parse(d.group(1)).toNanos()))
                .hasSizeGreaterThan(1000)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @CsvSource({"11, --stack-depth=1", "17, --stack-depth=1", "17, --json", "25, --stack-depth=1", "25, --xml"})
    void jfrPrintShowsEveryEvent(int jdk, String option) throws Exception {
        Path tool = Needs.jdk(jdk).resolve("bin/jfr");
        Runs.read(analysis ->
                analysis.input(Samples.own("g1.log")).to("1.5s").sink("jfr", Options.of("file", file(0).toString())));
        List<Object> words = new ArrayList<>(List.of(tool, "print"));
        words.addAll(List.of(option.split("=")));
        words.add(file(0));

        Command print = Command.run(words.toArray());

        assertThat(print.status()).as(print.err()).isZero();
        assertThat(print.out())
                .contains("org.pauselens.Phase", "Object Copy", "desiredSurvivorSize", "jdk.GCConfiguration");
    }

    @ParameterizedTest
    @ValueSource(ints = {2_000, 4_000_000})
    void jfrViewShowsCollectionsPausesAndPhases(int chunkBytes) throws Exception {
        Path tool = Needs.jdk(25).resolve("bin/jfr");
        RecordedRun log =
                Runs.convert(Samples.own("g1.log"), file(0), chunkBytes).get(0);
        long collections = log.pauses().stream().map(Pause::id).distinct().count();

        assertThat(view(tool, "gc")
                        .lines()
                        .filter(line -> line.contains("Garbage Collection ") && line.contains(" MB ")))
                .hasSize((int) collections);
        assertThat(view(tool, "gc-pauses"))
                .containsPattern("Number of Pauses: " + log.pauses().size() + "\\s");
        assertThat(view(tool, "gc-pause-phases")).contains("GC Pause", "Evacuate Collection Set");
    }

    @ParameterizedTest
    @ValueSource(ints = {21, 25})
    void jfrViewShowsSafepointsConcurrentPhasesAndTheConfiguration(int feature) throws Exception {
        Path tool = Needs.jdk(feature).resolve("bin/jfr");
        RecordedRun log =
                Runs.convert(Samples.own("g1.log"), file(0), 4_000_000).get(0);

        assertThat(view(tool, "safepoints").lines().filter(line -> line.contains(" ms ")))
                .hasSize((int) log.events().stream()
                        .filter(Safepoint.class::isInstance)
                        .count());
        assertThat(view(tool, "heap-configuration")).contains("Maximum Heap Size: 128.0 MB", "Are Used: true");
        assertThat(view(tool, "gc-configuration")).contains("Young GC: G1New", "Disable Explicit GC: N/A");

        Files.delete(file(0));
        Runs.convert(Samples.own("findings/continuous-marking.fires.log.gz"), file(0), 4_000_000);
        assertThat(view(tool, "gc-concurrent-phases")).contains("Concurrent Mark From Roots");
    }

    @Test
    void missionControlKeepsChunksThatTakeNoTime() throws Exception {
        JfrEventType pause =
                JfrEventType.timed("jdk.GCPhasePause", "GC Phase Pause").build();
        try (OutputStream out = Files.newOutputStream(file(0));
                JfrWriter writer = JfrWriter.builder(out, new JfrTypeManager())
                        .eventTypes(pause)
                        .start(Instant.EPOCH.atOffset(ZoneOffset.UTC))
                        .chunkBytes(1)
                        .open()) {
            for (long nanos = 3000; nanos > 0; nanos -= 1000) {
                writer.newEvent(pause).begin(0, nanos).commit();
            }
        }

        assertThat(pausesInMissionControl(file(0))).containsExactlyInAnyOrder(3000L, 2000L, 1000L);
    }

    @Test
    void missionControlsRulesGiveVerdicts() throws Exception {
        RecordedRun log =
                Runs.convert(Samples.own("g1.log"), file(0), SMALL_CHUNK_BYTES).get(0);
        IItemCollection items = JfrLoaderToolkit.loadEvents(file(0).toFile());

        Map<String, String> verdicts = new TreeMap<>();
        for (Map.Entry<IRule, Future<IResult>> result : RulesToolkit.evaluateParallel(
                        RuleRegistry.getRules(), items, IPreferenceValueProvider.DEFAULT_VALUES, 1)
                .entrySet()) {
            verdicts.put(
                    result.getKey().getId(),
                    result.getValue().get().getSeverity().name());
        }

        assertThat(verdicts)
                .extractingByKeys("GcPauseRatio", "HighGc", "SystemGc", "GcLocker", "FullGc", "GcStall", "LongGcPause")
                .isSubsetOf("OK", "INFO", "WARNING");
        IQuantity total = items.getAggregate(JdkAggregators.TOTAL_GC_PAUSE);
        assertThat(total.doubleValueIn(UnitLookup.NANOSECOND))
                .isCloseTo(Runs.nanos(log).stream().mapToLong(Long::longValue).sum(), within(1000.0));
    }

    @Test
    void theCommandConvertsAndReportsWithoutLoadingJfrForALog() throws Exception {
        ProcessBuilder convert = Product.process("convert", Samples.own("g1.log"), "-o", file(0));
        convert.environment().put("PAUSELENS_OPTS", "-verbose:class");

        Command converted = Command.run(convert);

        assertThat(converted.status()).as(converted.err()).isZero();
        assertThat(converted.out())
                .contains("org.pauselens.serializers.JfrWriter")
                .doesNotContain(" jdk.jfr.");
        assertThat(figures(file(0))).contains("\"totalMs\"").isEqualTo(figures(Samples.own("g1.log")));
    }

    @Test
    void theCommandNamesTheDecoratorThatALogLacks() throws Exception {
        Path bare = Files.writeString(
                folder.resolve("bare.log"), "[info][gc] GC(0) Pause Young (Allocation Failure) 9M->2M(30M) 1.250ms\n");

        Command convert = Product.run("convert", bare, "-o", file(0));

        assertThat(convert.status()).isEqualTo(3);
        assertThat(convert.err()).contains("bare.log", "uptime");
        assertThat(folder.toFile().list()).containsExactly("bare.log");
    }

    private void checkEveryReader(Path log) throws Exception {
        if (!hasTimestamps(Runs.read(log))) {
            assertThatThrownBy(() -> Runs.convert(log, file(0), SMALL_CHUNK_BYTES))
                    .hasMessageContaining("no timestamps");
            return;
        }
        List<RecordedRun> runs = convertAfresh(log, SMALL_CHUNK_BYTES);
        for (int index = 0; index < runs.size(); index++) {
            RecordedRun original = runs.get(index);
            checkRecordingFile(file(index), original);
            assertThat(pausesInMissionControl(file(index))).containsExactlyInAnyOrderElementsOf(Runs.nanos(original));
            assertThat(Runs.read(file(index))).singleElement().satisfies(back -> {
                assertThat(back.events()).isEqualTo(original.events());
                assertThat(back.warnings()).isEqualTo(original.warnings());
                assertThat(back.run())
                        .isEqualTo(original.run().toBuilder()
                                .name(back.run().name())
                                .format(Names.Format.JFR)
                                .build());
            });
        }
    }

    private static void checkRecordingFile(Path file, RecordedRun original) throws IOException {
        List<Long> pauses = new ArrayList<>();
        List<Integer> collectionIds = new ArrayList<>();
        long sumOfCollections = 0;
        for (RecordedEvent event : RecordingFile.readAllEvents(file)) {
            if (event.getEventType().getName().equals("jdk.GCPhasePause")) {
                pauses.add(event.getDuration().toNanos());
            } else if (event.getEventType().getName().equals("jdk.GarbageCollection")) {
                collectionIds.add(event.getInt("gcId"));
                sumOfCollections += event.getDuration("sumOfPauses").toNanos();
            }
        }
        assertThat(pauses).isEqualTo(Runs.nanos(original));
        assertThat(collectionIds).doesNotHaveDuplicates();
        assertThat(sumOfCollections)
                .isEqualTo(pauses.stream().mapToLong(Long::longValue).sum());
    }

    private static List<Long> pausesInMissionControl(Path file) throws IOException, CouldNotLoadRecordingException {
        List<Long> pauses = new ArrayList<>();
        for (IItemIterable ofType : JfrLoaderToolkit.loadEvents(file.toFile()).apply(JdkFilters.GC_PAUSE)) {
            IMemberAccessor<IQuantity, IItem> duration = JfrAttributes.DURATION.getAccessor(ofType.getType());
            ofType.forEach(
                    item -> pauses.add(Math.round(duration.getMember(item).doubleValueIn(UnitLookup.NANOSECOND))));
        }
        return pauses;
    }

    private static boolean hasTimestamps(List<RecordedRun> runs) {
        return runs.stream().allMatch(run -> run.run().first().isPresent());
    }

    private String view(Path tool, String view) throws Exception {
        return Command.run(tool, "-J-Duser.language=en", "view", "--width", "200", view, file(0))
                .out();
    }

    private static String figures(Path input) throws Exception {
        String json = Product.run("report", "--format", "json", input).out();
        return json.substring(json.indexOf("\"pauses\""), json.indexOf("\"findings\""));
    }

    /** An earlier log's files would not be replaced, and this one's later runs would get other names. */
    private List<RecordedRun> convertAfresh(Path log, int chunkBytes) throws Exception {
        int index = 1;
        while (Files.deleteIfExists(file(index))) {
            index++;
        }
        return Runs.convert(log, file(0), chunkBytes);
    }

    private Path file(int runIndex) {
        return folder.resolve(runIndex == 0 ? "gc.jfr" : "gc-" + (runIndex + 1) + ".jfr");
    }
}
