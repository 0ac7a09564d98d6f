package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.count;
import static org.pauselens.sources.jfr.RecordedFields.size;
import static org.pauselens.sources.jfr.RecordedFields.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.sources.text.ParserLimits;

/** The events of one {@code gcId}, gathered in whatever order the file has them. */
final class GcParts {
    final long id;
    final List<TickSpan> pauses = new ArrayList<>();
    final List<TickSpan> levels = new ArrayList<>();
    final List<TickSpan> workers = new ArrayList<>();
    final List<TickSpan> concurrent = new ArrayList<>();
    final GcHeapSizes sizes = new GcHeapSizes();
    final Set<String> marks = new TreeSet<>();
    final SortedMap<Long, CpuTimes> cpuByTime = new TreeMap<>();

    /** The whole collection, under the collector's name. The JVM records it when it ends. */
    @Nullable
    TickSpan whole;

    Optional<String> cause = Optional.empty();
    long sumOfPausesNanos;
    long longestPauseNanos;
    String g1Type = "";
    boolean isYoung;
    OptionalInt threshold = OptionalInt.empty();
    long @Nullable [] bytesByAge;
    long firstNanos = Long.MAX_VALUE;
    long lastNanos = Long.MIN_VALUE;
    int eventCount;

    GcParts(long id) {
        this.id = id;
    }

    /** {@return whether events of the type say something that is used here} */
    static boolean takes(String type) {
        return switch (type) {
            case "GCPhasePause", "GCPhaseParallel", "GCPhaseConcurrent" -> true;
            case "GCPhasePauseLevel1", "GCPhasePauseLevel2", "GCPhasePauseLevel3", "GCPhasePauseLevel4" -> true;
            case "GarbageCollection", "YoungGarbageCollection", "G1GarbageCollection" -> true;
            case "GCHeapSummary", "MetaspaceSummary", "G1HeapSummary", "PSHeapSummary" -> true;
            case "TenuringDistribution", "GCCPUTime" -> true;
            case "EvacuationFailed", "PromotionFailed", "ConcurrentModeFailure" -> true;
            default -> false;
        };
    }

    void accept(String type, RecordedEvent event, long startNanos, long endNanos, String name) {
        eventCount++;
        firstNanos = Math.min(firstNanos, startNanos);
        lastNanos = Math.max(lastNanos, endNanos);
        switch (type) {
            case "GCPhasePause" -> pauses.add(new TickSpan(startNanos, endNanos, name, 0));
            case "GCPhasePauseLevel1", "GCPhasePauseLevel2", "GCPhasePauseLevel3", "GCPhasePauseLevel4" ->
                levels.add(new TickSpan(startNanos, endNanos, name, type.charAt(type.length() - 1) - '0'));
            case "GCPhaseParallel" -> {
                int worker = count(event, "gcWorkerId").orElse(ParserLimits.WORKERS);
                if (worker < ParserLimits.WORKERS) {
                    workers.add(new TickSpan(startNanos, endNanos, name, worker));
                }
            }
            case "GCPhaseConcurrent" -> concurrent.add(new TickSpan(startNanos, endNanos, name, 0));
            case "GarbageCollection" -> {
                cause = text(event, "cause");
                sumOfPausesNanos = Math.max(0, event.getDuration("sumOfPauses").toNanos());
                longestPauseNanos = event.getDuration("longestPause").toNanos();
                whole = new TickSpan(startNanos, endNanos, name, 0);
            }
            case "YoungGarbageCollection" -> {
                isYoung = true;
                threshold = count(event, "tenuringThreshold");
            }
            case "G1GarbageCollection" -> g1Type = text(event, "type").orElse("");
            case "TenuringDistribution" ->
                age(count(event, "age").orElse(0), size(event, "size").orElse(0));
            case "GCCPUTime" ->
                cpuByTime.put(
                        endNanos,
                        CpuTimes.of(
                                event.getDuration("userTime").toNanos(),
                                event.getDuration("systemTime").toNanos(),
                                event.getDuration("realTime").toNanos()));
            case "EvacuationFailed" -> marks.add(Names.Mark.EVACUATION_FAILURE);
            case "PromotionFailed" -> marks.add(Names.Mark.PROMOTION_FAILED);
            case "ConcurrentModeFailure" -> marks.add(Names.Mark.CONCURRENT_MODE_FAILURE);
            default -> sizes.accept(type, event);
        }
    }

    private void age(int age, long bytes) {
        if (bytesByAge == null) {
            bytesByAge = new long[ParserLimits.AGE + 1];
        }
        if (age <= ParserLimits.AGE) {
            bytesByAge[age] = bytes;
        }
    }
}
