package org.pauselens.serializers;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Safepoint;

/** Writes a run as the events that its JVM would have recorded. */
final class JdkEvents {
    private static final long UNKNOWN = Long.MIN_VALUE;
    private static final String BEFORE = "Before GC";
    private static final String AFTER = "After GC";

    /**
     * A cycle is written when this many later ones have begun. It is not written at its end: a log may lack that, and
     * Shenandoah goes on marking the old generation under the id of a young cycle that has ended.
     */
    private static final int MAX_OPEN_CYCLES = 256;

    private final JfrWriter writer;
    private final Map<JfrEventType, JfrEvent> forms = new HashMap<>();
    private final PhaseLayout phases;
    private final Map<Integer, CollectionTotals> open = new LinkedHashMap<>();
    private Run run;
    private long committedBytes = UNKNOWN;
    private long safepoints;

    /** What one {@code gcId} adds up to: a single pause, or a concurrent cycle with its pauses. */
    private static final class CollectionTotals {
        final long committedBeforeBytes;
        long startNanos = Long.MAX_VALUE;
        long endNanos = Long.MIN_VALUE;
        long sumOfPausesNanos;
        long longestPauseNanos = UNKNOWN;
        boolean isYoung;
        boolean isFull;
        OptionalInt threshold = OptionalInt.empty();

        @Nullable
        String cause;

        @Nullable
        Occupancy firstHeap;

        @Nullable
        Occupancy lastHeap;

        @Nullable
        Occupancy metaspace;

        CollectionTotals(long committedBeforeBytes) {
            this.committedBeforeBytes = committedBeforeBytes;
        }

        void add(long at, long durationNanos, Optional<String> partCause, Optional<Occupancy> heap) {
            startNanos = Math.min(startNanos, at);
            endNanos = Math.max(endNanos, at + durationNanos);
            cause = partCause.orElse(cause);
            lastHeap = heap.orElse(lastHeap);
            firstHeap = firstHeap == null ? lastHeap : firstHeap;
        }
    }

    JdkEvents(JfrWriter writer, Run run) {
        this.writer = writer;
        this.run = run;
        phases = new PhaseLayout(writer);
    }

    void describe(Run updated) {
        run = updated;
    }

    void pause(long at, int id, Pause pause) {
        long durationNanos = pause.durationNanos();
        phases.write(at, id, pause);
        details(at, id, pause);
        CollectionTotals cycle = cycle(id);
        cycle.add(at, durationNanos, pause.cause(), pause.heap());
        pause.heap().ifPresent(heap -> committedBytes = heap.capacityBytes().orElse(UNKNOWN));
        cycle.sumOfPausesNanos += durationNanos;
        cycle.longestPauseNanos = Math.max(cycle.longestPauseNanos, durationNanos);
        cycle.isYoung = pause.isYoung() || pause.kind().endsWith("(Young)");
        cycle.isFull = pause.isFull();
        cycle.threshold = pause.ages().map(Ages::threshold).orElse(cycle.threshold);
        cycle.metaspace = pause.spaces().getOrDefault(Names.Space.METASPACE, cycle.metaspace);
        if (CollectorNames.isWholeCollection(pause)) {
            close(id);
        }
    }

    void concurrentPhase(long at, int id, ConcurrentPhase phase) {
        long durationNanos = phase.durationNanos().orElse(0);
        CollectionTotals cycle = cycle(id);
        cycle.add(at, durationNanos, phase.cause(), phase.heap());
        if (phase.isCycle()) {
            cycle.isYoung = phase.youngOnly();
            cycle.firstHeap = phase.heap().orElse(cycle.firstHeap);
        } else if (phase.durationNanos().isPresent()) {
            JfrEvent event = form(JdkTypes.CONCURRENT).begin(at, durationNanos);
            event.putThread("Concurrent GC Thread")
                    .putInt(id)
                    .putString(phase.name())
                    .commit();
        }
    }

    void stall(long at, AllocationStall stall) {
        JfrEvent event = form(JdkTypes.STALL).begin(at, stall.durationNanos());
        event.putJavaThread(stall.thread().orElse(null)).commit();
    }

    /** The JVM's event for the beginning lasts until all threads have stopped. */
    void safepoint(long at, Safepoint safepoint) {
        safepoints++;
        beginSafepoint(JdkTypes.SAFEPOINT_BEGIN, at, safepoint.reachingNanos().orElse(0))
                .putInt(OptionalInt.empty())
                .putInt(OptionalInt.empty())
                .commit();
        safepoint
                .reachingNanos()
                .ifPresent(nanos ->
                        beginSafepoint(JdkTypes.SAFEPOINT_REACHED, at, nanos).commit());
        beginSafepoint(JdkTypes.SAFEPOINT_END, at + safepoint.stoppedNanos(), 0).commit();
    }

    private JfrEvent beginSafepoint(JfrEventType type, long at, long durationNanos) {
        return form(type).begin(at, durationNanos).putThread("VM Thread").putLong(safepoints);
    }

    void finish(long at) {
        List.copyOf(open.keySet()).forEach(this::close);
        if (run.collector().isPresent()) {
            JvmSettings settings = JvmSettings.of(run);
            String target = run.flags().getOrDefault("MaxGCPauseMillis", "");
            form(JdkTypes.CONFIGURATION)
                    .begin(at)
                    .putConstant(CollectorNames.young(run))
                    .putConstant(CollectorNames.old(run))
                    .putInt(run.parallelWorkers())
                    .putInt(run.concurrentWorkers())
                    .putLong(target.matches("[0-9]{1,9}") ? Long.parseLong(target) : UNKNOWN)
                    .putString(settings.value("UseDynamicNumberOfGCThreads").orElse(null))
                    .putString(settings.value("ExplicitGCInvokesConcurrent").orElse(null))
                    .putString(settings.value("DisableExplicitGC").orElse(null))
                    .putInt(settings.number("GCTimeRatio").stream()
                            .mapToInt(ratio -> (int) ratio)
                            .findFirst())
                    .commit();
        }
        if (run.maxHeapBytes().isPresent()) {
            form(JdkTypes.HEAP_CONFIGURATION)
                    .begin(at)
                    .putLong(run.minHeapBytes())
                    .putLong(run.maxHeapBytes())
                    .putLong(run.initialHeapBytes())
                    .putString(run.compressedOops().map(String::valueOf).orElse(null))
                    .putString(null)
                    .commit();
        }
    }

    private void details(long at, int id, Pause pause) {
        long endNanos = at + pause.durationNanos();
        pause.cpu()
                .ifPresent(cpu -> form(JdkTypes.CPU)
                        .begin(endNanos)
                        .putInt(id)
                        .putLong(cpu.userNanos())
                        .putLong(cpu.systemNanos())
                        .putLong(cpu.realNanos())
                        .commit());
        Ages ages = pause.ages().orElse(null);
        for (int age = 1; ages != null && age < ages.tableSize(); age++) {
            form(JdkTypes.AGE)
                    .begin(endNanos)
                    .putInt(id)
                    .putInt(age)
                    .putLong(ages.bytesAt(age))
                    .commit();
        }
        if (pause.marks().contains(Names.Mark.CONCURRENT_MODE_FAILURE)) {
            form(JdkTypes.MODE_FAILURE).begin(at).putInt(id).commit();
        }
        String kind = pause.kind();
        if (kind.startsWith("Young (") && kind.endsWith(")")) {
            String type = kind.substring("Young (".length(), kind.length() - 1);
            form(JdkTypes.G1)
                    .begin(at, pause.durationNanos())
                    .putInt(id)
                    .putConstant(type)
                    .commit();
        }
    }

    private CollectionTotals cycle(int id) {
        if (open.size() == MAX_OPEN_CYCLES && !open.containsKey(id)) {
            close(open.keySet().iterator().next());
        }
        return open.computeIfAbsent(id, unused -> new CollectionTotals(committedBytes));
    }

    private void close(int id) {
        CollectionTotals cycle = Objects.requireNonNull(open.remove(id));
        long at = cycle.startNanos;
        long durationNanos = cycle.endNanos - at;
        // The event needs pause times, so it is left out if the input shows none of the cycle's pauses.
        if (cycle.longestPauseNanos != UNKNOWN) {
            form(JdkTypes.COLLECTION)
                    .begin(at, durationNanos)
                    .putInt(id)
                    .putConstant(CollectorNames.ofCollection(run, cycle.isYoung, cycle.isFull))
                    .putConstant(cycle.cause == null ? "unknown GCCause" : cycle.cause)
                    .putLong(cycle.sumOfPausesNanos)
                    .putLong(cycle.longestPauseNanos)
                    .commit();
            if (cycle.isYoung) {
                form(JdkTypes.YOUNG)
                        .begin(at, durationNanos)
                        .putInt(id)
                        .putInt(cycle.threshold)
                        .commit();
            } else {
                form(JdkTypes.OLD).begin(at, durationNanos).putInt(id).commit();
            }
        }
        if (cycle.firstHeap != null && cycle.lastHeap != null) {
            // A log gives only the capacity after a collection. It is also the capacity before the next one.
            long afterBytes = cycle.lastHeap.capacityBytes().orElse(UNKNOWN);
            long usedBefore = cycle.firstHeap.beforeBytes();
            heap(
                    at,
                    id,
                    BEFORE,
                    usedBefore,
                    cycle.committedBeforeBytes >= usedBefore ? cycle.committedBeforeBytes : afterBytes);
            heap(cycle.endNanos, id, AFTER, cycle.lastHeap.afterBytes(), afterBytes);
        }
        if (cycle.metaspace != null) {
            long capacityBytes = cycle.metaspace.capacityBytes().orElse(UNKNOWN);
            metaspace(at, id, BEFORE, cycle.metaspace.beforeBytes(), capacityBytes);
            metaspace(cycle.endNanos, id, AFTER, cycle.metaspace.afterBytes(), capacityBytes);
        }
    }

    private void heap(long at, int id, String when, long usedBytes, long capacityBytes) {
        long noAddress = 0;
        form(JdkTypes.HEAP)
                .begin(at)
                .putInt(id)
                .putConstant(when)
                .putStruct(
                        noAddress,
                        noAddress,
                        capacityBytes,
                        noAddress,
                        run.maxHeapBytes().orElse(UNKNOWN))
                .putLong(usedBytes)
                .commit();
    }

    private void metaspace(long at, int id, String when, long usedBytes, long capacityBytes) {
        JfrEvent event = form(JdkTypes.METASPACE).begin(at).putInt(id).putConstant(when);
        event.putStruct(capacityBytes, usedBytes, UNKNOWN).commit();
    }

    private JfrEvent form(JfrEventType type) {
        JfrEvent form = forms.get(type);
        if (form == null) {
            form = writer.newEvent(type);
            forms.put(type, form);
        }
        return form;
    }
}
