package org.pauselens.serializers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.same;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PhaseTimeSink;
import org.pauselens.api.spi.SinkContext;
import org.pauselens.api.spi.TypeSerializer;

class JfrSinkTest {
    private static final long MS = 1_000_000;
    private static final Run RUN = Run.builder("gc.log")
            .format(Names.Format.UNIFIED)
            .collector(Names.Collector.G1)
            .build();

    @TempDir
    Path folder;

    @Test
    void laysPhasesOutWithinTheirParentsAndInventsNoWorkers() throws IOException {
        Phase summarised = Phase.parallel("Scan", WorkerValues.of(2, MS, 3 * MS, 4 * MS));
        Phase listed = Phase.parallel(
                "Copy",
                WorkerValues.of(List.of(OptionalLong.of(6 * MS), OptionalLong.empty(), OptionalLong.of(4 * MS))));
        Phase total = Phase.parallel("Total", WorkerValues.of(2, 7 * MS, 7 * MS, 14 * MS))
                .notCountingTowardParent();
        List<Phase> phases = List.of(
                Phase.serial("Pre", MS),
                Phase.serial("Evacuate", 6 * MS).withChildren(List.of(summarised, listed, total)),
                Phase.serial("Other", -MS));

        List<RecordedEvent> events = convert(
                RUN, pause(Names.Kind.YOUNG_NORMAL, 0, 100, 8).phases(phases).build());

        assertThat(named(events, "jdk.GCPhase"))
                .extracting(e -> e.getEventType().getName().substring(11) + " " + e.getString("name") + " "
                        + e.getStartTime().toEpochMilli() + "+"
                        + e.getDuration().toMillis())
                .containsExactly(
                        "Pause GC Pause 100+8",
                        "PauseLevel1 Pre 100+1",
                        "PauseLevel1 Evacuate 101+6",
                        "PauseLevel2 Scan 101+2",
                        "PauseLevel2 Copy 102+5",
                        "Parallel Copy 102+6",
                        "Parallel Copy 102+4",
                        "PauseLevel1 Other 107+0");
        assertThat(named(events, "jdk.GCPhaseParallel"))
                .extracting(e -> e.getInt("gcWorkerId"))
                .containsExactly(0, 2);
        assertThat(named(events, "org.pauselens.Phase"))
                .extracting(e -> e.getString("path"))
                .contains("Evacuate > Total");
    }

    @Test
    void makesOneCollectionOfACyclesPausesEvenWithoutIds() throws IOException {
        List<RecordedEvent> events = convert(
                RUN,
                Pause.builder(Names.Kind.REMARK, 3 * MS).start(at(10)).build(),
                Pause.builder(Names.Kind.YOUNG, 7 * MS).start(at(20)).build(),
                Pause.builder(Names.Kind.CLEANUP, MS).start(at(30)).build(),
                ConcurrentPhase.builder("Cycle")
                        .isCycle(true)
                        .start(at(5))
                        .durationNanos(40 * MS)
                        .build(),
                Pause.builder(Names.Kind.FULL, 9 * MS).start(at(50)).build());

        assertThat(named(events, "jdk.GarbageCollection"))
                .extracting(
                        e -> e.getInt("gcId"),
                        e -> e.getString("name"),
                        e -> e.getDuration().toMillis(),
                        e -> e.getDuration("sumOfPauses").toMillis(),
                        e -> e.getDuration("longestPause").toMillis())
                .containsExactlyInAnyOrder(
                        tuple(1, "G1New", 7L, 7L, 7L), tuple(0, "G1Old", 40L, 4L, 3L), tuple(2, "G1Full", 9L, 9L, 9L));
    }

    @Test
    void keepsACauseAndACollectorThatHotSpotsListsLack() throws IOException {
        List<RecordedEvent> events = convert(
                RUN.toBuilder().collector("Epsilon").build(),
                pause(Names.Kind.FULL, 0, 1, 1).cause("Tea Break").build());

        assertThat(named(events, "jdk.GarbageCollection"))
                .extracting(e -> e.getString("name"), e -> e.getString("cause"))
                .containsExactly(tuple("Epsilon", "Tea Break"));
    }

    @Test
    void writesSizesTimesAndAges() throws IOException {
        Pause pause = pause(Names.Kind.YOUNG_MIXED, 4, 10, 2)
                .heap(Occupancy.of(900, 300, 1000))
                .spaces(Map.of(Names.Space.METASPACE, Occupancy.of(50, 40, 60)))
                .cpu(CpuTimes.of(30 * MS, 10 * MS, 20 * MS))
                .ages(Ages.builder()
                        .bytesByAge(List.of(0L, 70L, 20L))
                        .threshold(6)
                        .build())
                .build();

        List<RecordedEvent> events =
                convert(RUN.toBuilder().maxHeapBytes(2000).parallelWorkers(3).build(), pause);

        assertThat(named(events, "jdk.GCHeapSummary"))
                .extracting(
                        e -> e.getString("when"), e -> e.getLong("heapUsed"), e -> e.getLong("heapSpace.committedSize"))
                .containsExactly(tuple("Before GC", 900L, 1000L), tuple("After GC", 300L, 1000L));
        assertThat(named(events, "jdk.MetaspaceSummary"))
                .extracting(e -> e.getLong("metaspace.used"))
                .containsExactly(50L, 40L);
        assertThat(named(events, "jdk.TenuringDistribution"))
                .extracting(e -> e.getInt("age"), e -> e.getLong("size"))
                .containsExactly(tuple(1, 70L), tuple(2, 20L));
        assertThat(named(events, "jdk.GCCPUTime").get(0).getDuration("systemTime"))
                .hasMillis(10);
        assertThat(named(events, "jdk.Young").get(0).getInt("tenuringThreshold"))
                .isEqualTo(6);
        assertThat(named(events, "jdk.G1Garbage").get(0).getString("type")).isEqualTo("Mixed");
        assertThat(named(events, "jdk.GCConfiguration").get(0).getInt("parallelGCThreads"))
                .isEqualTo(3);
        assertThat(named(events, "jdk.GCHeapConfiguration").get(0).getLong("maxSize"))
                .isEqualTo(2000);
    }

    @Test
    void namesThisProgramsThreadsOnlyInARunOfItsOwn() throws IOException {
        Pause pause = pause(Names.Kind.FULL, 0, 1, 1).build();

        convert(RUN, pause);
        assertThat(Files.readString(file(), ISO_8859_1)).contains("VM Thread").doesNotContain("Reference Handler");
        convert(Run.builder("this program").build(), pause);
        assertThat(Files.readString(file(), ISO_8859_1)).contains("VM Thread", "Reference Handler");
    }

    @Test
    void replacesNoFileThatTheUserDidNotName() throws IOException {
        Path other = Files.writeString(folder.resolve("gc-2.jfr"), "another's");

        try (PhaseTimeSink.Session session = new JfrSink().open(context())) {
            feed(session, RUN, pause(Names.Kind.FULL, 0, 1, 5).build());
            feed(session, RUN, pause(Names.Kind.FULL, 0, 1, 6).build());
            session.finish();
        }

        assertThat(other).hasContent("another's");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("gc.jfr", "gc-2.jfr", "gc-3.jfr");
    }

    @Test
    void givesEachRunAFileOnlyWhenFinished() throws IOException {
        try (PhaseTimeSink.Session session = new JfrSink().open(context())) {
            feed(session, RUN, pause(Names.Kind.FULL, 0, 1, 5).build());
            feed(session, RUN, pause(Names.Kind.FULL, 0, 1, 6).build());
            assertThat(folder).isDirectoryNotContaining("glob:**.jfr");
            session.finish();
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("gc.jfr", "gc-2.jfr");
        assertThat(named(RecordingFile.readAllEvents(folder.resolve("gc-2.jfr")), "jdk.GCPhasePause")
                        .get(0)
                        .getDuration())
                .hasMillis(6);
    }

    @ParameterizedTest
    @CsvSource({"unified, decorator uptime", "legacy, -XX:+PrintGCTimeStamps"})
    void refusesARunWithoutTimestampsAndKeepsTheOldFile(String format, String remedy) throws IOException {
        Files.writeString(file(), "old");

        assertThatThrownBy(() -> convert(
                        RUN.toBuilder().format(format).build(),
                        Pause.builder("Young", MS).build()))
                .cause()
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("gc.log", remedy);
        assertThat(folder.toFile().list()).containsExactly("gc.jfr");
        assertThat(file()).hasContent("old");
    }

    @Test
    void reportsAPluginsFailedSerializerOnceAndWritesTheRest() throws IOException {
        Stub broken = new Stub("com.example.Broken", (call, pool) -> pool.entry(1));
        Stub usurper = new Stub("jdk.types.VirtualSpace");
        SinkContext context = mock(SinkContext.class);
        when(context.options()).thenReturn(context().options());
        when(context.providers(TypeSerializer.class)).thenReturn(List.of(broken, usurper, new CacheSweeps.Regions()));

        try (PhaseTimeSink.Session session = new JfrSink().open(context)) {
            feed(
                    session,
                    RUN,
                    pause(Names.Kind.FULL, 0, 1, 5).cause("System.gc()").build());
            feed(session, RUN, pause(Names.Kind.FULL, 0, 1, 5).build());
            session.finish();
        }

        verify(context).failed(same(broken), any());
        verify(context).failed(same(usurper), any());
        assertThat(Files.readString(file(), ISO_8859_1)).contains("thumbnails");
        assertThat(named(RecordingFile.readAllEvents(file()), "jdk.Garbage")
                        .get(0)
                        .getString("cause"))
                .isEqualTo("System.gc()");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "4m", "-1", "9999999999"})
    void refusesAWrongChunkSize(String size) {
        SinkContext context = SinkContext.standalone(context().options().with("chunk", size));

        assertThatThrownBy(() -> new JfrSink().open(context))
                .isInstanceOf(OptionException.class)
                .hasMessageContaining(size);
    }

    private static Timestamp at(long millis) {
        return Timestamp.ofUptime(millis * MS);
    }

    private static Pause.Builder pause(String kind, long id, long startMillis, long millis) {
        return Pause.builder(kind, millis * MS).id(id).start(at(startMillis));
    }

    private static List<RecordedEvent> named(List<RecordedEvent> events, String prefix) {
        return events.stream()
                .filter(e -> e.getEventType().getName().startsWith(prefix))
                .toList();
    }

    private static void feed(PhaseTimeSink.Session session, Run run, Event... events) throws IOException {
        RunListener listener = session.startRun(run);
        List.of(events).forEach(listener::onEvent);
        listener.onEnd(run);
    }

    private Path file() {
        return folder.resolve("gc.jfr");
    }

    private SinkContext context() {
        return SinkContext.standalone(Options.of("file", file().toString()));
    }

    private List<RecordedEvent> convert(Run run, Event... events) throws IOException {
        try (PhaseTimeSink.Session session = new JfrSink().open(context())) {
            feed(session, run, events);
            session.finish();
        }
        return RecordingFile.readAllEvents(file());
    }
}
