package org.pauselens.summary;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Report;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.fold.Summariser;

/** Events made to measure, and their summaries. */
public final class Fixtures {
    public static final long MS = 1_000_000;
    public static final long SECOND = 1_000 * MS;
    public static final List<SequenceProvider> SEQUENCES = ServiceLoader.load(SequenceProvider.class).stream()
            .map(ServiceLoader.Provider::get)
            .toList();

    private Fixtures() {}

    public static SequenceProvider sequence(String name) {
        return SEQUENCES.stream()
                .filter(provider -> provider.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static Summary summarise(List<? extends Event> events) {
        return summarise(Run.builder("gc.log").build(), "loglinear", events);
    }

    public static Summary summarise(Run run, String sequence, List<? extends Event> events) {
        Summariser summariser = new Summariser(run, sequence(sequence));
        events.forEach(summariser::onEvent);
        summariser.onEnd(run);
        return summariser.finish();
    }

    public static Report report(RunSummary... runs) {
        return new ReportView(List.of(runs), List.of(), List.of());
    }

    public static Pause.Builder young(long second, long durationNanos) {
        return Pause.builder("Young", durationNanos).start(Timestamp.ofUptime(second * SECOND));
    }

    /** Pauses of several kinds with every sort of detail, and other events between them. */
    public static List<Event> randomEvents(long seed, int pauses) {
        Random random = new Random(seed);
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < pauses; i++) {
            long copyNanos = 1 + random.nextInt(1 << (10 + random.nextInt(18)));
            Phase copy = Phase.parallel("Object Copy", WorkerValues.of(2, copyNanos / 2, copyNanos, copyNanos * 3 / 2))
                    .withItems(List.of(WorkItem.of("Copied Bytes", random.nextInt(1000))));
            Timestamp start = Timestamp.of(i * SECOND, (1_700_000_000L + i) * SECOND, ZoneOffset.ofHours(1));
            events.add(Pause.builder(random.nextInt(5) == 0 ? "Full" : "Young", copyNanos + random.nextInt(100_000))
                    .id(i)
                    .start(start)
                    .cause(random.nextBoolean() ? "System.gc()" : "Allocation Failure")
                    .marks(random.nextInt(9) == 0 ? Set.of("Pinned") : Set.of())
                    .heap(Occupancy.of(5_000 + random.nextInt(1000), random.nextInt(1000), 10_000))
                    .spaces(Map.of("Old", Occupancy.of(100, 100 + random.nextInt(50))))
                    .cpu(CpuTimes.of(random.nextInt(99), random.nextInt(9), random.nextInt(99)))
                    .ages(Ages.builder()
                            .threshold(15)
                            .maxThreshold(15)
                            .desiredSurvivorBytes(1_000)
                            .bytesByAge(List.of(0L, 100L + random.nextInt(50), (long) random.nextInt(100)))
                            .build())
                    .phases(List.of(Phase.serial("Evacuate", copyNanos).withChildren(List.of(copy))))
                    .build());
            events.add(Safepoint.builder(copyNanos)
                    .start(start)
                    .reachingNanos(random.nextInt(99))
                    .operation("G1")
                    .build());
            if (i % 7 == 0) {
                events.add(ConcurrentPhase.builder("Mark")
                        .start(start)
                        .durationNanos(copyNanos)
                        .isCycle(true)
                        .build());
                events.add(AllocationStall.builder(copyNanos)
                        .start(start)
                        .thread("main")
                        .build());
            }
        }
        return events;
    }
}
