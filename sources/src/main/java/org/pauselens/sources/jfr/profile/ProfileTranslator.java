package org.pauselens.sources.jfr.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ProfileEvent;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.TracedCall.Purpose;

/**
 * Turns one JVM's samples into profile events. They are passed on after their chunk's pauses, or sooner if many are held. Times
 * are nanoseconds of the recording's ticks.
 */
public final class ProfileTranslator {
    private static final int MOST_HELD_EVENTS = 20_000;

    /** The operations that a call of System.gc() causes, for a JDK that has no event for the call itself. */
    private static final Set<String> REQUESTED_OPERATIONS =
            Set.of("G1CollectFull", "ParallelGCSystemGC", "GenCollectFull");

    private final LongFunction<Timestamp> clock;
    private final StackCache stacks = new StackCache();
    private final SampleGroups groups = new SampleGroups();
    private final FirstSamples firstSamples = new FirstSamples(this::addUnlessOfRecorder);
    private final OldObjectBatch oldObjects = new OldObjectBatch(stacks);
    private final LastingThreads threads = new LastingThreads();
    private final GaugeTranslator gauges = new GaugeTranslator();
    private final List<RecordedCall> calls = new ArrayList<>();

    public ProfileTranslator(LongFunction<Timestamp> clock) {
        this.clock = clock;
    }

    /** Starts a chunk. After a stretch that was not recorded, each thread has an unsampled past again. */
    public void beginChunk(long startNanos, boolean adjoins) {
        if (!adjoins) {
            firstSamples.restart(startNanos);
        }
    }

    /** Takes an event if it is a sampled allocation, by its type's short name, and returns whether it was. */
    public boolean acceptAllocation(String type, RecordedEvent event, long originEpochNanos) {
        switch (type) {
            case "ObjectAllocationInNewTLAB" ->
                groups.addBuffer(sampled(event, "tlabSize", originEpochNanos), event.getLong("allocationSize"));
            case "ObjectAllocationOutsideTLAB" ->
                groups.addUnbuffered(sampled(event, "allocationSize", originEpochNanos));
            case "ObjectAllocationSample" ->
                acceptThrottled(sampled(event, "weight", originEpochNanos), event.getThread());
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The recorder's own start is often sampled first, and then weighs all that the JVM allocated until then. */
    private void addUnlessOfRecorder(SampledObject sample) {
        if (sample.stack()
                .site()
                .filter(site -> site.getClassName().startsWith("jdk.jfr."))
                .isEmpty()) {
            groups.addWeighed(sample);
        }
    }

    private void acceptThrottled(SampledObject sample, @Nullable RecordedThread thread) {
        firstSamples.add(sample, thread);
        oldObjects.offerStack(sample, thread);
    }

    /** Takes any other event. It calls no listener. */
    public void accept(String type, RecordedEvent event, long originEpochNanos) {
        switch (type) {
            case "OldObjectSample" -> oldObjects.add(event, originEpochNanos);
            case "SystemGC" -> calls.add(call(Purpose.COLLECTION, event, event.getThread(), originEpochNanos));
            case "MetaspaceAllocationFailure" -> calls.add(call(Purpose.METASPACE, event, null, originEpochNanos));
            case "ThreadStart" -> {
                RecordedThread thread = event.getThread("thread");
                if (thread != null) {
                    // The JVM makes up a start for its main thread, which has a past.
                    if (!"main".equals(thread.getJavaName())) {
                        firstSamples.threadStarted(thread.getId());
                    }
                    threads.started(thread.getId(), call(Purpose.LASTING_THREAD, event, thread, originEpochNanos));
                }
            }
            case "ThreadEnd" ->
                Optional.ofNullable(event.getThread("thread")).ifPresent(thread -> threads.ended(thread.getId()));
            default -> gauges.accept(type, event, originEpochNanos);
        }
    }

    /** Takes an operation of a JVM that does not record calls of System.gc(), which tells at least the calling thread. */
    public void acceptOperation(RecordedEvent event, long originEpochNanos) {
        if (event.hasField("caller") && REQUESTED_OPERATIONS.contains(String.valueOf(event.getString("operation")))) {
            calls.add(call(Purpose.COLLECTION, event, event.getThread("caller"), originEpochNanos));
        }
    }

    private SampledObject sampled(RecordedEvent event, String bytesField, long originEpochNanos) {
        // The typed getters search the fields twice.
        return new SampledObject(
                SampledObject.nanos(event.getStartTime(), originEpochNanos),
                stacks.of(event.getValue("stackTrace")),
                stacks.nameOf(event.getValue("objectClass")),
                Math.max(0, event.getLong(bytesField)));
    }

    private RecordedCall call(
            Purpose purpose, RecordedEvent event, @Nullable RecordedThread thread, long originEpochNanos) {
        return new RecordedCall(
                SampledObject.nanos(event.getStartTime(), originEpochNanos),
                purpose,
                stacks.of(event.getStackTrace()),
                StackCache.bounded(thread == null ? null : thread.getJavaName()),
                Math.max(0, event.getDuration().toNanos()));
    }

    public boolean holdsTooMuch() {
        return groups.size() + gauges.size() + calls.size() > MOST_HELD_EVENTS;
    }

    /** Settles what only the whole chunk can tell. */
    public void endChunk() {
        firstSamples.settle();
        threads.settle();
        gauges.settle();
        stacks.clear();
    }

    /** Passes on what is held. */
    public void release(Consumer<ProfileEvent> output) {
        gauges.release(clock, output);
        groups.release(clock, output);
        calls.forEach(call -> output.accept(call.toEvent(clock)));
        calls.clear();
    }

    /** Passes on all that is left, with what outlasted the recording. */
    public void finish(Consumer<ProfileEvent> output) {
        endChunk();
        calls.addAll(threads.calls());
        release(output);
        oldObjects.release(clock, output);
    }
}
