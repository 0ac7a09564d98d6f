package org.pauselens.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.launcher.PauseLens;
import org.pauselens.phases.Counter;
import org.pauselens.phases.HotSpotSink;
import org.pauselens.phases.ParallelPhase;
import org.pauselens.phases.PhaseRecorder;
import org.pauselens.phases.SerialPhase;
import org.pauselens.phases.WorkerDataArray;
import org.pauselens.testsupport.RecordedRun;
import org.pauselens.testsupport.Samples;

/** The sink {@code hotspot} on real inputs: what it prints must read back, and look like what the JVM printed. */
class HotSpotSinkTest {
    private static final Pattern DECORATED = Pattern.compile(".*?\\[(info|debug|trace) *]\\[([a-z,]+) *] (.*)");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everySampleReadsBackWithTheSamePausesAndPhases() throws IOException {
        return Stream.concat(Samples.manifest("recorded").stream(), Samples.manifest("public").stream())
                .filter(sample -> sample.number("pauses")
                        .filter(count -> count > 0 && count < 2_000)
                        .isPresent())
                .map(sample -> DynamicTest.dynamicTest(sample.toString(), () -> assertReadsBack(sample.path())));
    }

    @Test
    void ourOwnSampleReadsBackWithEveryEvent() throws IOException {
        Path sample = Samples.own("g1.log");
        RecordedRun original = read(sample).get(0);
        RecordedRun again = read(reprint(sample)).get(0);
        assertThat(again.events()).isNotEmpty().hasSameSizeAs(original.events());
        assertThat(again.run().collector()).contains("G1");
        assertThat(again.run().last()).isEqualTo(original.run().last());
        assertReadsBack(sample);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "collectors/jdk11-g1.log",
                "collectors/jdk17-g1.log.gz",
                "collectors/jdk21-g1.log.gz",
                "collectors/jdk25-g1.log.gz",
                "one-run/level-trace.log.gz",
                "collectors/jdk17-serial.log",
                "collectors/jdk21-zgc.log"
            })
    void printsTheLinesThatTheJvmPrinted(String name) throws IOException {
        Path sample = Samples.shared("samples/recorded/" + name);
        Set<String> real = new HashSet<>(messages(sample));
        Set<String> young = read(sample).get(0).pauses().stream()
                .filter(pause -> pause.isYoung() || name.contains("zgc"))
                .map(pause -> " GC(" + pause.id().orElseThrow() + ") ")
                .collect(Collectors.toSet());
        List<String> printed = messages(reprint(sample)).stream()
                .filter(line -> line.matches("\\w+ (gc|gc,start|gc,age|gc,cpu|gc,phases|gc,phases,task) GC.*"))
                .filter(line ->
                        young.stream().anyMatch(line::contains) && !line.matches(".*\\d\\) (Garbage|Concurrent) .*"))
                .toList();
        assertThat(printed).isNotEmpty();
        assertThat(printed.stream()
                        .filter(line -> !real.contains(line))
                        .map(line -> line.replaceAll("\\d+", "9"))
                        .distinct())
                .isEmpty();
    }

    @Test
    void aJdk8LogKeepsItsVersionAndTheThresholdsThatWereInForce() throws IOException {
        Path sample = Samples.shared("samples/recorded/collectors/jdk8-g1.log");
        RecordedRun again = read(reprint(sample)).get(0);
        assertThat(again.run().jdkFeature()).hasValue(8);
        List<Ages> computed = ages(read(sample).get(0));
        List<Ages> applied = ages(again);
        assertThat(applied).hasSameSizeAs(computed).hasSizeGreaterThan(1);
        for (int i = 1; i < applied.size(); i++) {
            assertThat(applied.get(i).threshold()).isEqualTo(computed.get(i - 1).threshold());
            assertThat(applied.get(i).bytesByAge()).isEqualTo(computed.get(i).bytesByAge());
        }
    }

    private static List<Ages> ages(RecordedRun run) {
        return run.pauses().stream().flatMap(pause -> pause.ages().stream()).toList();
    }

    @Test
    void aProgramsOwnPhasesReadBack() throws IOException {
        AtomicLong clock = new AtomicLong();
        PhaseRecorder recorder = new PhaseRecorder(3, clock::get);
        SerialPhase compact = recorder.serial("Compact");
        ParallelPhase merge = compact.parallel("Merge");
        WorkerDataArray rows = merge.workItem("Rows");
        Counter files = compact.counter("Files");
        recorder.remainder("Other");
        Path log = folder.resolve("own.log");
        List<Pause> recorded = new ArrayList<>();
        try (PhaseTimeSink.Session session =
                new HotSpotSink().open(SinkContext.standalone(Options.of("file", log.toString())))) {
            recorder.addListener(session.startRun(Run.builder("engine").build()));
            for (int pause = 1; pause <= 3; pause++) {
                recorder.startPause();
                merge.record(0, 1_234_567L * pause);
                merge.record(2, 89);
                rows.set(2, pause);
                files.record(4);
                clock.addAndGet(5_000_001);
                recorded.add(recorder.endPause("Compaction"));
            }
            session.finish();
        }
        List<Pause> again = read(log).get(0).pauses();
        assertThat(again)
                .map(HotSpotSinkTest::figures)
                .isEqualTo(recorded.stream().map(HotSpotSinkTest::figures).toList());
    }

    private void assertReadsBack(Path sample) throws IOException {
        List<RecordedRun> original = read(sample);
        List<RecordedRun> again = read(reprint(sample));
        assertThat(again.size()).as("runs of %s", sample.getFileName()).isEqualTo(original.size());
        for (int run = 0; run < original.size(); run++) {
            List<Pause> expected = original.get(run).pauses();
            List<Pause> actual = again.get(run).pauses();
            int gaps = original.get(run).events(Gap.class).size();
            assertThat(again.get(run).events(Gap.class))
                    .as("gaps of %s", sample.getFileName())
                    .hasSize(gaps);
            assertThat(again.get(run).warnings()).hasSize(gaps);
            assertThat(actual.size()).as("pauses of %s", sample.getFileName()).isEqualTo(expected.size());
            for (int i = 0; i < expected.size(); i++) {
                assertThat(figures(actual.get(i)))
                        .as("%s", sample.getFileName())
                        .isEqualTo(figures(expected.get(i)));
            }
            assertThat(totalsBesidePauses(again.get(run))).isEqualTo(totalsBesidePauses(original.get(run)));
        }
    }

    private static List<Long> totalsBesidePauses(RecordedRun run) {
        return List.of(
                run.events(ConcurrentPhase.class).stream()
                        .mapToLong(cycle -> cycle.reclaimedBytes().orElse(0))
                        .sum(),
                run.events(Safepoint.class).stream()
                        .mapToLong(Safepoint::stoppedNanos)
                        .sum(),
                run.events(AllocationStall.class).stream()
                        .mapToLong(AllocationStall::durationNanos)
                        .sum());
    }

    private static String figures(Pause pause) {
        Set<String> marks = new TreeSet<>(pause.marks());
        marks.remove(Names.Mark.INCLUDES_YOUNG); // HotSpot has no line for it.
        StringBuilder text = new StringBuilder();
        text.append(List.of(pause.kind(), pause.cause(), pause.durationNanos(), pause.heap(), marks));
        describe(pause.phases(), "\n", text);
        return text.toString();
    }

    private static void describe(List<Phase> phases, String margin, StringBuilder text) {
        for (Phase phase : phases) {
            text.append(margin).append(List.of(phase.name(), phase.durationNanos(), figures(phase.workers())));
            phase.items().forEach(item -> text.append(List.of(item.name(), item.count(), figures(item.workers()))));
            describe(phase.children(), margin + "  ", text);
        }
    }

    private static List<Object> figures(Optional<WorkerValues> workers) {
        return workers.map(values ->
                        List.<Object>of(values.workers(), values.min(), values.max(), values.sum(), values.slots()))
                .orElse(List.of());
    }

    /** Each line's level, tags and text, without the two figures that a JVM works out before it rounds the others, or one stray space. */
    private static List<String> messages(Path log) throws IOException {
        return new String(Samples.bytes(log), UTF_8)
                .lines()
                .map(DECORATED::matcher)
                .filter(Matcher::matches)
                .map(line -> line.group(1) + " " + line.group(2) + " "
                        + line.group(3).replaceAll("(Avg|Diff): +[\\d.]+", "$1").replace("List :", "List:"))
                .toList();
    }

    private Path reprint(Path input) throws IOException {
        Path log = folder.resolve("again.log");
        try (PauseLens lens = PauseLens.create()) {
            lens.analysis()
                    .input(input)
                    .withoutRules()
                    .sink("hotspot", Options.of("file", log.toString()))
                    .run();
        }
        return log;
    }

    static List<RecordedRun> read(Path input) throws IOException {
        List<RecordedRun> runs = new ArrayList<>();
        try (PauseLens lens = PauseLens.create()) {
            lens.analysis()
                    .input(input)
                    .withoutRules()
                    .listener(run -> {
                        runs.add(new RecordedRun(run));
                        return runs.get(runs.size() - 1);
                    })
                    .run();
        }
        return runs;
    }
}
