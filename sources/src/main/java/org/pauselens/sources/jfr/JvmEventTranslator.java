package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.size;
import static org.pauselens.sources.jfr.RecordedFields.text;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jdk.jfr.EventType;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationCount;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.sources.jfr.profile.ProfileTranslator;
import org.pauselens.sources.text.ParserLimits;
import org.pauselens.sources.text.RunOutput;

/**
 * Puts a JVM's own events in order. Each of its threads fills a buffer of its own, so a file's order is not that of
 * time, but all buffers are written out when a chunk closes. So events are held to their chunk's end, and beyond it
 * while a cycle that began before them is open, since a cycle's pauses are recorded only as it ends. Past a limit, the
 * older half goes out early, which keeps memory flat.
 */
final class JvmEventTranslator implements EventTranslator {
    /** About 20 MB, counting a collection or safepoint as several events. */
    static final int MAX_HELD_EVENTS = 400_000;

    private static final int COLLECTION_WEIGHT = 16;
    private static final int OTHER_WEIGHT = 3;

    /** What ends this close to a chunk's end may have parts in the next. */
    private static final long SLACK_NANOS = 1_000_000_000;

    /** A JVM notes its start when it has initialised, a little after its ticks begin. */
    private static final long START_UP_NANOS = 30_000_000_000L;

    private record Ended(long endNanos, long order, Supplier<Event> event) {}

    private final RunOutput output;
    private final JvmDescription jvm = new JvmDescription();
    private final GcAssembler assembler = new GcAssembler(jvm, this::moment, (end, event) -> hold(end, () -> event));
    private final ThreadAllocations allocations = new ThreadAllocations();
    private final ProfileTranslator profile = new ProfileTranslator(this::moment);
    private final Map<Long, GcParts> collections = new HashMap<>();
    private final Map<Long, SafepointParts> safepoints = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final IdentityHashMap<EventType, String> typeNames = new IdentityHashMap<>();
    private final Queue<Ended> ready =
            new PriorityQueue<>(Comparator.comparingLong(Ended::endNanos).thenComparingLong(Ended::order));

    // Times here are nanoseconds of ticks, which never jump; the wall clock is the first chunk's throughout.
    private final long originEpochNanos;
    private final long firstNanos;
    private long chunkOriginEpochNanos;
    private long lastNanos;
    private OptionalLong uptimeShiftNanos = OptionalLong.empty();

    private long heldWeight;
    private long order;
    private long deliveredNanos = Long.MIN_VALUE;
    private long lateEvents;
    private long lostBytes;
    private boolean hasWholeCollections;
    private boolean hasSafepoints;

    JvmEventTranslator(RunOutput output, ChunkHeader first) {
        this.output = output;
        originEpochNanos = first.originEpochNanos();
        firstNanos = first.startEpochNanos() - originEpochNanos;
        lastNanos = firstNanos;
    }

    boolean saysAnything() {
        return !jvm.collector().isEmpty() || !collections.isEmpty() || order > 0;
    }

    @Override
    public void beginChunk(ChunkHeader header, @Nullable ChunkHeader previous) {
        chunkOriginEpochNanos = header.originEpochNanos();
        long fromNanos = lastNanos;
        long missingNanos = header.startEpochNanos() - chunkOriginEpochNanos - fromNanos;
        typeNames.clear();
        profile.release(this::deliverSample);
        profile.beginChunk(
                header.startEpochNanos() - chunkOriginEpochNanos, previous != null && header.adjoins(previous));
        allocations.beginChunk(
                header.startEpochNanos() - chunkOriginEpochNanos,
                header.endEpochNanos() - chunkOriginEpochNanos,
                previous != null && header.adjoins(previous));
        if (previous != null && !header.adjoins(previous) && missingNanos > 0) {
            hold(
                    fromNanos + missingNanos,
                    () -> Gap.builder()
                            .start(moment(fromNanos))
                            .durationNanos(missingNanos)
                            .build());
            output.warn("the recording lacks " + Amounts.duration(missingNanos) + " between two of its chunks");
        }
    }

    @Override
    public void accept(RecordedEvent event, RecordingFile file) throws IOException {
        String type = typeNames.computeIfAbsent(event.getEventType(), known -> JfrNameMapping.ofType(known.getName()));
        boolean isAllocation = profile.acceptAllocation(type, event, chunkOriginEpochNanos);
        // There can be millions of those, and only ZGC and Shenandoah have another use for them.
        if (!isAllocation || jvm.collector().isEmpty() || jvm.collectsConcurrently()) {
            acceptOther(type, event, file);
        }
    }

    private void acceptOther(String type, RecordedEvent event, RecordingFile file) throws IOException {
        profile.accept(type, event, chunkOriginEpochNanos);
        if (type.equals("ExecuteVMOperation") && !jvm.recordsCallsOfSystemGc(file)) {
            profile.acceptOperation(event, chunkOriginEpochNanos);
        }
        if (GcParts.takes(type)) {
            acceptPart(type, event);
        } else if (SafepointParts.takes(type, event)) {
            SafepointParts parts = safepoints.computeIfAbsent(event.getLong("safepointId"), id -> new SafepointParts());
            jvm.learnTypes(file);
            parts.accept(type, event, span(event));
            heldWeight += OTHER_WEIGHT;
        } else if (type.equals("ZAllocationStall") || type.equals("ZThreadPhase")) {
            acceptStall(type, event);
        } else if (ThreadAllocations.takes(type)) {
            allocations.accept(type, event, span(event).startNanos());
        } else if (type.equals("DataLoss")) {
            lostBytes += size(event, "amount").orElse(0);
        } else {
            jvm.accept(type, event, file);
        }
    }

    @Override
    public void deliver() {
        if (profile.holdsTooMuch()) {
            jvm.applyTo(output.describe());
            profile.release(this::deliverSample);
        }
        if (heldWeight > MAX_HELD_EVENTS) {
            long[] ends = Stream.of(
                            collections.values().stream().mapToLong(gc -> gc.lastNanos),
                            safepoints.values().stream().mapToLong(SafepointParts::lastNanos),
                            ready.stream().mapToLong(Ended::endNanos))
                    .flatMapToLong(stream -> stream)
                    .sorted()
                    .toArray();
            release(ends[ends.length / 2], true);
        }
    }

    @Override
    public void endChunk(ChunkHeader header) {
        lastNanos = header.endEpochNanos() - chunkOriginEpochNanos;
        if (jvm.collectsConcurrently()) {
            allocations.endChunk((startNanos, nanos, bytes, isLowerBound) ->
                    hold(startNanos + nanos, () -> AllocationCount.of(moment(startNanos), nanos, bytes, isLowerBound)));
        }
        release(lastNanos - SLACK_NANOS, false);
        profile.endChunk();
    }

    private void deliverSample(ProfileEvent event) {
        if (!(event instanceof GaugeReading reading
                && reading.gauge() == Gauge.RESIDENT_BYTES
                && jvm.mapsHeapThreeTimes())) {
            output.event(event);
        }
    }

    @Override
    public void finish(boolean wasCancelled) {
        release(Long.MAX_VALUE, true);
        profile.finish(this::deliverSample);
        assembler.unlistedPauses().ifPresent(output::warnIncomplete);
        jvm.threshold("GCPhasePause")
                .ifPresent(limit -> output.warnIncomplete("pauses shorter than " + limit + " may be missing:"
                        + " the recording has that threshold for jdk.GCPhasePause"));
        if (hasSafepoints) {
            jvm.threshold("SafepointBegin")
                    .ifPresent(
                            limit -> output.warn(
                                    "safepoints that were reached within " + limit
                                            + " are missing unless they lasted as long: the recording has that threshold for jdk.SafepointBegin"));
        }
        if (lostBytes > 0) {
            output.warnIncomplete(
                    "the JVM dropped " + lostBytes + " bytes of events while recording, so pauses may be missing");
        }
        if (lateEvents > 0) {
            output.warn(lateEvents + " events lie too far from their place in the file, so their pauses may be out of"
                    + " order or lack detail");
        }
        output.describe()
                .last(moment(Math.max(lastNanos, deliveredNanos)))
                .pausesLogged(assembler.pauseCount() > 0 || jvm.isEnabled("GCPhasePause"));
    }

    /** A relocation stall is recorded only as one of ZGC's thread phases, which are off by default. */
    private void acceptStall(String type, RecordedEvent event) {
        TickSpan span = span(event);
        Optional<String> thread = Optional.ofNullable(event.getThread()).map(RecordedThread::getJavaName);
        if (type.equals("ZAllocationStall")) {
            AllocationStall.Builder stall = AllocationStall.builder(span.durationNanos());
            thread.ifPresent(stall::thread);
            hold(span.endNanos(), () -> stall.start(moment(span.startNanos())).build());
        } else if (text(event, "name").orElse("").equals(ThreadDelay.RELOCATION_STALL)) {
            ThreadDelay.Builder stall = ThreadDelay.builder(ThreadDelay.RELOCATION_STALL, span.durationNanos());
            thread.ifPresent(stall::thread);
            hold(span.endNanos(), () -> stall.start(moment(span.startNanos())).build());
        }
    }

    private void acceptPart(String type, RecordedEvent event) {
        TickSpan span = span(event);
        long id = Integer.toUnsignedLong(event.getInt("gcId"));
        GcParts parts = collections.get(id);
        if (parts == null) {
            parts = new GcParts(id);
            collections.put(id, parts);
            heldWeight += COLLECTION_WEIGHT;
        }
        String name = name(text(event, "name").orElse(""));
        parts.accept(type, event, span.startNanos(), span.endNanos(), name);
        heldWeight++;
        lateEvents += span.endNanos() < deliveredNanos ? 1 : 0;
        if (type.equals("GarbageCollection")) {
            hasWholeCollections = true;
            jvm.collectorOf(name);
        }
    }

    /** Delivers the events that ended by a moment. Unless forced, it stops before the oldest open cycle or safepoint. */
    private void release(long untilNanos, boolean force) {
        long limitNanos = untilNanos;
        List<GcParts> done = new ArrayList<>();
        for (GcParts gc : collections.values()) {
            if (gc.lastNanos <= untilNanos && (force || gc.whole != null || !hasWholeCollections)) {
                done.add(gc);
            } else if (!force) {
                limitNanos = Math.min(limitNanos, gc.firstNanos - 1);
            }
        }
        done.sort(Comparator.comparingLong(gc -> gc.firstNanos));
        Run.Builder run = output.describe();
        jvm.applyTo(run);
        if (deliveredNanos == Long.MIN_VALUE) {
            // The JVM can record a pause that began just before its first chunk.
            long earliestNanos =
                    collections.values().stream().mapToLong(gc -> gc.firstNanos).reduce(firstNanos, Math::min);
            run.first(moment(earliestNanos));
        }
        for (Iterator<SafepointParts> all = safepoints.values().iterator(); all.hasNext(); ) {
            SafepointParts parts = all.next();
            if (parts.lastNanos() <= limitNanos) {
                all.remove();
                parts.build(this::moment, jvm.cleansUpSlowlyAtSafepoints()).ifPresent(safepoint -> {
                    hasSafepoints |= parts.hasBeginning();
                    hold(parts.lastNanos(), () -> safepoint);
                });
            }
        }
        // One at a time, so that only a few pauses exist at once in their larger, finished form.
        for (GcParts gc : done) {
            if (gc.firstNanos <= limitNanos) {
                deliverUntil(gc.firstNanos - 1);
                assembler.assemble(Objects.requireNonNull(collections.remove(gc.id)));
            }
        }
        deliverUntil(limitNanos);
        heldWeight = (long) OTHER_WEIGHT * (ready.size() + safepoints.size());
        collections.values().forEach(gc -> heldWeight += COLLECTION_WEIGHT + gc.eventCount);
    }

    private void deliverUntil(long limitNanos) {
        while (!ready.isEmpty() && ready.element().endNanos <= limitNanos) {
            Ended next = ready.remove();
            deliveredNanos = Math.max(deliveredNanos, next.endNanos);
            output.event(next.event.get());
        }
    }

    private void hold(long endNanos, Supplier<Event> event) {
        ready.add(new Ended(endNanos, order++, event));
        heldWeight += OTHER_WEIGHT;
    }

    private Timestamp moment(long nanos) {
        if (uptimeShiftNanos.isEmpty()) {
            // OpenJDK's ticks count from the JVM's start, as a log's uptime does. Oracle JDK 9's do not.
            long statedNanos = originEpochNanos - jvm.startEpochNanos().orElse(originEpochNanos);
            uptimeShiftNanos = OptionalLong.of(Math.abs(statedNanos) < START_UP_NANOS ? 0 : statedNanos);
        }
        return Timestamp.of(nanos + uptimeShiftNanos.getAsLong(), originEpochNanos + nanos, ZoneOffset.UTC);
    }

    private TickSpan span(RecordedEvent event) {
        Instant start = event.getStartTime();
        long startNanos = start.getEpochSecond() * 1_000_000_000 + start.getNano() - chunkOriginEpochNanos;
        return new TickSpan(startNanos, startNanos + event.getDuration().toNanos(), "", 0);
    }

    /** Shenandoah indents its names. Held events share each one. */
    private String name(String recorded) {
        if (names.size() > ParserLimits.DISTINCT_NAMES) {
            names.clear();
        }
        return names.computeIfAbsent(
                recorded,
                raw -> raw.substring(0, Math.min(raw.length(), ParserLimits.NAME_BYTES))
                        .strip());
    }
}
