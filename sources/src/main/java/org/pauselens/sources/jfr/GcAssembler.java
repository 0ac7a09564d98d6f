package org.pauselens.sources.jfr;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ParserLimits;

/** Builds pauses and concurrent phases from the events of a collection. One {@code GCPhasePause} is one pause. */
final class GcAssembler {
    /** Receives an event and when it ended. */
    interface Output {
        void add(long endNanos, Event event);
    }

    private final JvmDescription jvm;
    private final LongFunction<Timestamp> clock;
    private final Output output;
    private long pauseCount;
    private long unlistedCycles;
    private long unlistedNanos;

    GcAssembler(JvmDescription jvm, LongFunction<Timestamp> clock, Output output) {
        this.jvm = jvm;
        this.clock = clock;
        this.output = output;
    }

    long pauseCount() {
        return pauseCount;
    }

    /** {@return a warning, if there were cycles of which the recording has only the sum of their pauses} */
    Optional<String> unlistedPauses() {
        return unlistedCycles == 0
                ? Optional.empty()
                : Optional.of("the pauses of " + unlistedCycles + " concurrent cycles, "
                        + Math.round(unlistedNanos / 1e3) / 1e3
                        + " ms in all, are left out: the recording has only their sums; enable jdk.GCPhasePause");
    }

    void assemble(GcParts gc) {
        TickSpan whole = gc.whole;
        String gcName = whole == null ? "" : whole.name();
        boolean stopsWorld = JfrNameMapping.isYoung(gcName) || JfrNameMapping.isFull(gcName);
        if (whole != null && gc.pauses.isEmpty()) {
            if (stopsWorld && gc.sumOfPausesNanos == gc.longestPauseNanos) {
                gc.pauses.add(
                        new TickSpan(whole.startNanos(), whole.startNanos() + gc.sumOfPausesNanos, "GC Pause", 0));
            } else if (gc.sumOfPausesNanos > 0) {
                unlistedCycles++;
                unlistedNanos += gc.sumOfPausesNanos;
            }
        }
        gc.pauses.sort(TickSpan.OUTER_FIRST);
        List<String> kinds = kinds(gc, gcName);
        boolean isOnePause = kinds.size() == 1 && isWholeCollection(kinds.get(0));
        Deque<TickSpan> levels = sorted(gc.levels);
        Deque<TickSpan> workers = sorted(gc.workers);
        for (int i = 0; i < kinds.size(); i++) {
            TickSpan span = gc.pauses.get(i);
            Pause.Builder pause = Pause.builder(kinds.get(i), span.durationNanos());
            List<TickSpan> ownWorkers = takeWithin(span, workers);
            pause.id(gc.id).start(clock.apply(span.startNanos()));
            pause.phases(JfrPhaseTree.of(span, takeWithin(span, levels), ownWorkers));
            ownWorkers.stream().mapToInt(part -> part.index() + 1).max().ifPresent(pause::workers);
            // The JVM records a pause's processor times just after it.
            long nextNanos = i + 1 < kinds.size() ? gc.pauses.get(i + 1).startNanos() : Long.MAX_VALUE;
            gc.cpuByTime.subMap(span.startNanos(), nextNanos).values().forEach(pause::cpu);
            if (isOnePause) {
                addWhole(pause, gc);
            }
            if (kinds.get(i).startsWith(Names.Kind.DEGENERATED)) {
                JfrNameMapping.firstRemark(span.name()).ifPresent(pause::cause);
                if (gc.levels.stream().anyMatch(level -> level.name().equals("Phase 1: Mark live objects"))) {
                    pause.marks(Set.of(Names.Mark.UPGRADED_TO_FULL));
                }
            }
            pauseCount++;
            output.add(span.endNanos(), pause.build());
        }
        addConcurrentPhases(gc);
        if (whole != null && !stopsWorld && !isOnePause) {
            addCycle(gc, whole);
        }
    }

    private List<String> kinds(GcParts gc, String gcName) {
        List<String> kinds = new ArrayList<>();
        boolean inYoungCollection = false;
        for (TickSpan pause : gc.pauses) {
            String kind = JfrNameMapping.withoutRemarks(pause.name());
            if (JfrNameMapping.isFull(gcName)) {
                kind = Names.Kind.FULL;
            } else if (JfrNameMapping.isYoung(gcName) || gc.isYoung || !gc.g1Type.isEmpty()) {
                kind = kind.equals("GC Pause") ? JfrNameMapping.ofG1Young(gc.g1Type) : kind;
            } else if (gcName.equals("ConcurrentMarkSweep") && kind.equals("Final Mark")) {
                kind = Names.Kind.REMARK;
            } else if (gcName.startsWith("ZGC ")) {
                // Only a young collection has a Mark Start; it runs to its Relocate Start, and the rest is the old
                // one's.
                boolean isYoung = inYoungCollection || kind.equals("Mark Start") || gcName.equals("ZGC Minor");
                inYoungCollection = isYoung && !kind.equals("Relocate Start");
                kind += isYoung ? " (Young)" : " (Old)";
            }
            kinds.add(kind);
        }
        return kinds;
    }

    private static boolean isWholeCollection(String kind) {
        return kind.startsWith(Names.Kind.YOUNG)
                || kind.startsWith(Names.Kind.FULL)
                || kind.startsWith(Names.Kind.DEGENERATED)
                || kind.equals("GC Pause");
    }

    private void addWhole(Pause.Builder pause, GcParts gc) {
        gc.cause.ifPresent(pause::cause);
        gc.sizes.heap().ifPresent(pause::heap);
        pause.spaces(gc.sizes.spaces()).marks(gc.marks);
        long[] table = gc.bytesByAge;
        if (table == null && gc.threshold.isEmpty()) {
            return;
        }
        Ages.Builder ages = Ages.builder().thresholdApplied(jvm.collector().equals(Names.Collector.G1));
        gc.threshold.ifPresent(ages::threshold);
        jvm.maxTenuringThreshold().ifPresent(ages::maxThreshold);
        if (table != null) {
            int end = table.length;
            while (end > 0 && table[end - 1] == 0) {
                end--;
            }
            ages.bytesByAge(Arrays.stream(table, 0, end).boxed().toList());
        }
        pause.ages(ages.build());
    }

    private void addConcurrentPhases(GcParts gc) {
        TickSpan outer = null;
        for (TickSpan span : sorted(gc.concurrent)) {
            // Shenandoah records most phases twice, one inside the other.
            if (outer == null || !outer.contains(span)) {
                outer = span;
                output.add(
                        span.endNanos(),
                        phase(gc, JfrNameMapping.withoutRemarks(span.name()), span)
                                .build());
            }
        }
    }

    private void addCycle(GcParts gc, TickSpan whole) {
        boolean isUndone = whole.name().equals("G1Old")
                && gc.sumOfPausesNanos == 0
                && !gc.concurrent.isEmpty()
                && gc.concurrent.stream().noneMatch(span -> span.name().startsWith("Concurrent Mark"));
        boolean youngOnly = whole.name().equals("ZGC Minor")
                || gc.pauses.stream().anyMatch(span -> span.name().contains("(Young)"));
        ConcurrentPhase.Builder cycle =
                phase(gc, isUndone ? "Concurrent Undo Cycle" : JfrNameMapping.ofCycle(whole.name()), whole);
        gc.cause.ifPresent(cycle::cause);
        // With G1 and CMS, young collections run within the cycle, and its two sizes say nothing about it.
        if (jvm.collector().equals(Names.Collector.ZGC) || jvm.collector().equals(Names.Collector.SHENANDOAH)) {
            gc.sizes.heap().ifPresent(cycle::heap);
        }
        output.add(gc.lastNanos, cycle.isCycle(true).youngOnly(youngOnly).build());
    }

    private ConcurrentPhase.Builder phase(GcParts gc, String name, TickSpan span) {
        return ConcurrentPhase.builder(name)
                .id(gc.id)
                .start(clock.apply(span.startNanos()))
                .durationNanos(span.durationNanos());
    }

    private static Deque<TickSpan> sorted(List<TickSpan> spans) {
        spans.sort(TickSpan.OUTER_FIRST);
        return new ArrayDeque<>(spans);
    }

    /** Drops the phases that lie outside every pause: JDK 11 records G1's concurrent precleaning as a pause's phases. */
    private static List<TickSpan> takeWithin(TickSpan pause, Deque<TickSpan> spans) {
        List<TickSpan> within = new ArrayList<>();
        while (!spans.isEmpty() && spans.getFirst().startNanos() <= pause.endNanos()) {
            TickSpan span = spans.removeFirst();
            if (span.startNanos() >= pause.startNanos() && within.size() < ParserLimits.PHASES_PER_PAUSE * 10) {
                within.add(span);
            }
        }
        return within;
    }
}
