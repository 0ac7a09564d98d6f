package org.pauselens.testkit;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.summary.Report;
import org.pauselens.launcher.PauseLens;

/** Made-up runs that between them hold what providers most often forget. */
public enum SampleRun {
    /** A G1 run with timestamps, nested and parallel phases, ages, a slow full collection and every kind of event. */
    DETAILED,
    /** Pauses of an unknown collector that have a kind and a duration and nothing else, not even a time. */
    BARE,
    /** A run that ends before its first event. */
    EMPTY,
    /** As {@link #DETAILED}, with {@link #AWKWARD_TEXT} in the names of the run and of a cause and a phase. */
    AWKWARD;

    /** Text that is markup, SQL, CSV or a terminal command to a provider that does not keep it text. */
    public static final String AWKWARD_TEXT = "<script>'\";,\033[2J größe";

    private static final long MILLI = 1_000_000;
    private static final long MEGABYTE = 1 << 20;
    private static final int YOUNG_PAUSES = 60;

    /** {@return its description} */
    public Run run() {
        Run.Builder run =
                Run.builder(named("sample")).format(Names.Format.UNIFIED).pausesLogged(true);
        if (this != BARE) {
            run.collector(Names.Collector.G1)
                    .jdkVersion("17.0.2")
                    .jdkFeature(17)
                    .maxHeapBytes(1024 * MEGABYTE)
                    .parallelWorkers(4)
                    .first(at(0))
                    .last(at(YOUNG_PAUSES + 5));
        }
        return run.build();
    }

    /** {@return its events, in order} */
    public List<Event> events() {
        List<Event> events = new ArrayList<>();
        for (int id = 0; this != EMPTY && id < YOUNG_PAUSES; id++) {
            events.add(this == BARE ? Pause.builder("Novel", id * MILLI).build() : young(id));
        }
        if (this == DETAILED || this == AWKWARD) {
            events.addAll(others(YOUNG_PAUSES));
        }
        return List.copyOf(events);
    }

    /** Gives a listener its events and then its end. */
    public void feed(RunListener listener) {
        events().forEach(listener::onEvent);
        listener.onEnd(run());
    }

    /**
     * {@return its summary, with the findings of the rules on the test's own path}
     *
     * @throws IOException if the thread is interrupted
     */
    public Report report() throws IOException {
        try (PauseLens lens = PauseLens.create()) {
            return lens.analysis().events(host -> feed(host.startRun(run()))).run();
        }
    }

    private Pause young(int id) {
        long copyNanos = (4 + id % 7) * MILLI;
        Phase copy = Phase.parallel(named("Object Copy"), WorkerValues.of(4, copyNanos / 2, copyNanos, 3 * copyNanos))
                .withItems(List.of(WorkItem.of("Copied Bytes", 8 * MEGABYTE)));
        return Pause.builder(Names.Kind.YOUNG_NORMAL, copyNanos + 2 * MILLI)
                .id(id)
                .start(at(id))
                .cause(named("G1 Evacuation Pause"))
                .heap(Occupancy.of((300 + id) * MEGABYTE, (100 + id) * MEGABYTE, 1024 * MEGABYTE))
                .cpu(CpuTimes.of(30 * MILLI, 0, 10 * MILLI))
                .workers(4)
                .ages(Ages.builder()
                        .bytesByAge(List.of(4 * MEGABYTE, MEGABYTE))
                        .threshold(15)
                        .maxThreshold(15)
                        .build())
                .phases(List.of(
                        Phase.serial("Evacuate Collection Set", copyNanos).withChildren(List.of(copy)),
                        Phase.serial("Other", MILLI)))
                .build();
    }

    private static List<Event> others(int id) {
        return List.of(
                ConcurrentPhase.builder("Concurrent Mark")
                        .id(id)
                        .start(at(id))
                        .durationNanos(80 * MILLI)
                        .build(),
                Gap.builder().build(),
                Safepoint.builder(3 * MILLI)
                        .start(at(id + 1))
                        .operation("ThreadDump")
                        .build(),
                AllocationStall.builder(MILLI).start(at(id + 2)).thread("main").build(),
                ThreadDelay.builder(ThreadDelay.RELOCATION_STALL, MILLI)
                        .start(at(id + 2))
                        .thread("main")
                        .build(),
                Notice.builder("Attempting full compaction").start(at(id + 3)).build(),
                Pause.builder(Names.Kind.FULL, 900 * MILLI)
                        .id(id + 1L)
                        .start(at(id + 4))
                        .cause("System.gc()")
                        .heap(Occupancy.of(400 * MEGABYTE, 90 * MEGABYTE, 1024 * MEGABYTE))
                        .build());
    }

    private String named(String name) {
        return this == AWKWARD ? name + " " + AWKWARD_TEXT : name;
    }

    private static Timestamp at(int second) {
        long uptimeNanos = second * 1000L * MILLI;
        return Timestamp.of(uptimeNanos, 1_700_000_000_000L * MILLI + uptimeNanos, ZoneOffset.UTC);
    }
}
