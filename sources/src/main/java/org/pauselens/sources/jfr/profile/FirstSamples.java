package org.pauselens.sources.jfr.profile;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/**
 * Takes out the samples that carry a thread's past. A sample weighs all that its thread allocated since the one before,
 * so the first has all from before the recording. It is dropped if it weighs far more than is usual.
 */
final class FirstSamples {
    private static final int TIMES_THE_MEDIAN = 20;
    private static final int MOST_THREADS = 20_000;

    /** Most virtual threads have only one sample. It weighs what their carrier allocated, whose first one comes early. */
    private static final long CARRIERS_SAMPLED_NANOS = 1_000_000_000;

    private final Consumer<SampledObject> output;
    private final Map<Long, SampledObject> earliest = new HashMap<>();
    private final Set<Long> withoutPast = new HashSet<>();
    private final long[] countByMagnitude = new long[Long.SIZE + 1];
    private long startNanos;

    FirstSamples(Consumer<SampledObject> output) {
        this.output = output;
    }

    void restart(long atNanos) {
        startNanos = atNanos;
        withoutPast.clear();
    }

    void threadStarted(long threadId) {
        if (withoutPast.size() < MOST_THREADS) {
            withoutPast.add(threadId);
        }
    }

    void add(SampledObject sample, @Nullable RecordedThread thread) {
        countByMagnitude[Long.SIZE - Long.numberOfLeadingZeros(sample.bytes())]++;
        if (thread == null || !mayCarryPast(sample, thread)) {
            output.accept(sample);
            return;
        }
        earliest.merge(thread.getId(), sample, (held, next) -> {
            boolean isEarlier = next.atNanos() < held.atNanos();
            output.accept(isEarlier ? held : next);
            return isEarlier ? next : held;
        });
    }

    private boolean mayCarryPast(SampledObject sample, RecordedThread thread) {
        if (withoutPast.contains(thread.getId()) || earliest.size() == MOST_THREADS) {
            return false;
        }
        return sample.atNanos() - startNanos < CARRIERS_SAMPLED_NANOS
                || !(thread.hasField("virtual") && thread.getBoolean("virtual"));
    }

    /** Decides on the samples that were held. Only at a chunk's end is it known which of a thread's came first. */
    void settle() {
        double limitBytes = TIMES_THE_MEDIAN * medianBytes();
        earliest.forEach((threadId, sample) -> {
            if (sample.bytes() <= limitBytes || withoutPast.contains(threadId)) {
                output.accept(sample);
            }
            threadStarted(threadId);
        });
        earliest.clear();
    }

    /** To within a factor of 1.5. */
    private double medianBytes() {
        long left = (Arrays.stream(countByMagnitude).sum() + 1) / 2;
        int magnitude = 0;
        for (; left > countByMagnitude[magnitude]; magnitude++) {
            left -= countByMagnitude[magnitude];
        }
        return 0.75 * Math.pow(2, magnitude);
    }
}
