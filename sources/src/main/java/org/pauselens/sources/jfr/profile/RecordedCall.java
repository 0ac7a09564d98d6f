package org.pauselens.sources.jfr.profile;

import java.util.function.LongFunction;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.event.TracedCall;

/** A {@link TracedCall} whose time is still in the recording's ticks. */
record RecordedCall(long atNanos, TracedCall.Purpose purpose, CallStack stack, String thread, long durationNanos) {
    TracedCall toEvent(LongFunction<Timestamp> clock) {
        return TracedCall.of(clock.apply(atNanos), purpose, stack, thread, durationNanos);
    }
}
