package org.pauselens.sources.jfr;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/**
 * Counts what the program allocated in each chunk, from its threads' own counters.
 *
 * <p>{@code ThreadAllocationStatistics} has each living thread's total, at the chunk's start and end. A thread that ended in
 * between is known only from its samples, each of which weighs what it allocated since the one before. The first sample
 * also carries the thread's past, which is taken off. What it allocated after its last sample is estimated from its rate
 * until then. The samples also say how the total is spread over time.
 */
final class ThreadAllocations {
    private static final long SLOT_NANOS = 1_000_000_000;
    private static final int MOST_SLOTS = 4_096;
    private static final int MOST_THREADS = 100_000;

    /** The JVM takes its samples in bursts, at the start of windows of 200 ms. A longer silence means an idle thread. */
    private static final long LONGEST_UNSAMPLED_NANOS = 250_000_000;

    /** If threads too brief to have a rate allocated more than this share, many like them went unseen. */
    private static final double NEGLIGIBLE_SHARE = 0.05;

    /** All virtual threads count as one, since their samples weigh what a carrier allocated. */
    private static final long VIRTUAL = -1;

    /** Receives the count of one stretch of time. */
    interface Receiver {
        void add(long startNanos, long durationNanos, long bytes, boolean isLowerBound);
    }

    private record Reading(long atNanos, long bytes) {}

    private static final class Counter {
        @Nullable
        Reading firstTotal;

        @Nullable
        Reading lastTotal;

        @Nullable
        Reading firstSample;

        long sampledBytes;
        long lastSampleNanos = Long.MIN_VALUE;
        long endNanos = Long.MIN_VALUE;

        /** JDK 11 has no samples, but may record each buffer that a thread takes. */
        long bufferedBytes;

        long seenBytes(long pastBytes) {
            long carriedBytes = firstSample == null ? 0 : Math.min(firstSample.bytes, pastBytes);
            long bytes = sampledBytes - carriedBytes;
            if (!isBrief() && endNanos > lastSampleNanos && endNanos - lastSampleNanos <= LONGEST_UNSAMPLED_NANOS) {
                bytes += Math.round((double) bytes * (endNanos - lastSampleNanos) / sampledNanos());
            }
            return Math.max(bytes, bufferedBytes);
        }

        long sampledNanos() {
            return firstSample == null ? 0 : lastSampleNanos - firstSample.atNanos;
        }

        boolean isBrief() {
            return sampledNanos() < LONGEST_UNSAMPLED_NANOS;
        }
    }

    private final Map<Long, Counter> threads = new HashMap<>();
    private final long[] weights = new long[MOST_SLOTS];
    private long startNanos;
    private long slotNanos = SLOT_NANOS;
    private int slots = 1;
    private long firstTotalNanos;
    private long lastTotalNanos;
    private boolean hasSamples;
    private boolean hasTooManyThreads;

    /** Whether the chunk before had samples, so that a thread's first one in this chunk carries no past. */
    private boolean wasSampled;

    static boolean takes(String type) {
        return switch (type) {
            case "ThreadAllocationStatistics", "ObjectAllocationSample", "ThreadEnd" -> true;
            case "ObjectAllocationInNewTLAB", "ObjectAllocationOutsideTLAB" -> true;
            default -> false;
        };
    }

    void beginChunk(long fromNanos, long toNanos, boolean adjoins) {
        wasSampled = adjoins && hasSamples;
        threads.clear();
        Arrays.fill(weights, 0);
        startNanos = fromNanos;
        slots = (int) Math.max(1, Math.min(MOST_SLOTS, (toNanos - fromNanos) / SLOT_NANOS));
        slotNanos = Math.max(1, (toNanos - fromNanos) / slots);
        firstTotalNanos = Long.MAX_VALUE;
        lastTotalNanos = Long.MIN_VALUE;
        hasSamples = false;
        hasTooManyThreads = false;
    }

    void accept(String type, RecordedEvent event, long atNanos) {

        RecordedThread thread = event.hasField("thread") ? event.getThread("thread") : event.getThread();
        if (thread == null) {
            return;
        }
        long id = thread.hasField("virtual") && thread.getBoolean("virtual") ? VIRTUAL : thread.getId();
        if (type.equals("ThreadEnd")) {
            Optional.ofNullable(threads.get(id)).ifPresent(ended -> ended.endNanos = atNanos);
            return;
        }
        if (threads.size() == MOST_THREADS && !threads.containsKey(id)) {
            hasTooManyThreads = true;
            return;
        }
        Counter counter = threads.computeIfAbsent(id, key -> new Counter());
        if (type.equals("ThreadAllocationStatistics")) {
            addTotal(
                    counter,
                    new Reading(atNanos, RecordedFields.size(event, "allocated").orElse(0)));
            return;
        }
        hasSamples = true;
        if (type.equals("ObjectAllocationSample")) {
            addSample(
                    counter,
                    new Reading(atNanos, RecordedFields.size(event, "weight").orElse(0)));
        } else {
            long bytes = RecordedFields.size(event, event.hasField("tlabSize") ? "tlabSize" : "allocationSize")
                    .orElse(0);
            counter.bufferedBytes += bytes;
            weights[slot(atNanos)] += bytes;
        }
    }

    private void addTotal(Counter counter, Reading total) {
        firstTotalNanos = Math.min(firstTotalNanos, total.atNanos);
        lastTotalNanos = Math.max(lastTotalNanos, total.atNanos);
        if (counter.firstTotal == null || total.atNanos < counter.firstTotal.atNanos) {
            counter.firstTotal = total;
        }
        if (counter.lastTotal == null || total.atNanos > counter.lastTotal.atNanos) {
            counter.lastTotal = total;
        }
    }

    private void addSample(Counter counter, Reading sample) {
        counter.sampledBytes += sample.bytes;
        counter.lastSampleNanos = Math.max(counter.lastSampleNanos, sample.atNanos);
        weights[slot(sample.atNanos)] += sample.bytes;
        if (counter.firstSample == null || sample.atNanos < counter.firstSample.atNanos) {
            counter.firstSample = sample;
        }
    }

    private int slot(long atNanos) {
        return (int) Math.max(0, Math.min(slots - 1, (atNanos - startNanos) / slotNanos));
    }

    void endChunk(Receiver receiver) {
        boolean hasTotals = firstTotalNanos < lastTotalNanos;
        if (!hasTotals && !hasSamples) {
            return;
        }
        long bytes = 0;
        long briefBytes = 0;
        for (Map.Entry<Long, Counter> entry : threads.entrySet()) {
            Counter counter = entry.getValue();
            long pastBytes = pastBytes(counter, hasTotals);
            long carriedBytes = wasSampled ? 0 : pastBytes;
            if (counter.firstSample != null) {
                weights[slot(counter.firstSample.atNanos)] -= Math.min(counter.firstSample.bytes, carriedBytes);
            }
            long countedBytes = hasTotals && counter.lastTotal != null ? counter.lastTotal.bytes - pastBytes : 0;
            if (hasTotals && counter.lastTotal != null && counter.lastTotal.atNanos == lastTotalNanos) {
                bytes += Math.max(0, countedBytes);
            } else if (!hasTotals || entry.getKey() != VIRTUAL) {
                bytes += Math.max(countedBytes, counter.seenBytes(carriedBytes));
                briefBytes +=
                        counter.isBrief() ? counter.sampledBytes - Math.min(counter.sampledBytes, carriedBytes) : 0;
            }
        }
        spread(bytes, hasTooManyThreads || !hasSamples || briefBytes > NEGLIGIBLE_SHARE * bytes, receiver);
    }

    /** What a thread had allocated before the chunk. Without totals that is unknown, and may be all of its first sample. */
    private long pastBytes(Counter counter, boolean hasTotals) {
        if (!hasTotals) {
            return Long.MAX_VALUE;
        }
        return counter.firstTotal != null && counter.firstTotal.atNanos == firstTotalNanos
                ? counter.firstTotal.bytes
                : 0;
    }

    private void spread(long bytes, boolean isLowerBound, Receiver receiver) {
        double allWeight = (double) Arrays.stream(weights).sum();
        for (int i = 0; i < slots; i++) {
            double share = allWeight > 0 ? weights[i] / allWeight : 1.0 / slots;
            receiver.add(startNanos + i * slotNanos, slotNanos, Math.round(bytes * share), isLowerBound);
        }
    }
}
