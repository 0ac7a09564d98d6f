package org.pauselens.sources.jfr.profile;

import java.time.Instant;
import org.pauselens.api.event.CallStack;

/**
 * One sampled allocation.
 *
 * @param bytes the allocation that it stands for
 */
record SampledObject(long atNanos, CallStack stack, String className, long bytes) {
    /** A moment of the recording, counted from when its ticks were 0. */
    static long nanos(Instant moment, long originEpochNanos) {
        return moment.getEpochSecond() * 1_000_000_000 + moment.getNano() - originEpochNanos;
    }
}
