package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.text;

import java.util.Optional;
import java.util.function.LongFunction;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;

/** The events of one {@code safepointId}. */
final class SafepointParts {
    private static final long UNKNOWN = Long.MIN_VALUE;

    private long startNanos = UNKNOWN;
    private long endNanos = UNKNOWN;
    private long beginningNanos;
    private long synchronizingNanos = UNKNOWN;
    private @Nullable String operation;
    private long lastNanos = UNKNOWN;

    static boolean takes(String type, RecordedEvent event) {
        return switch (type) {
            case "SafepointBegin", "SafepointEnd", "SafepointStateSynchronization" -> event.hasField("safepointId");
            case "ExecuteVMOperation" -> event.hasField("safepointId") && event.getBoolean("safepoint");
            default -> false;
        };
    }

    void accept(String type, RecordedEvent event, TickSpan span) {
        lastNanos = Math.max(lastNanos, span.endNanos());
        switch (type) {
            case "SafepointBegin" -> {
                startNanos = span.startNanos();
                beginningNanos = span.durationNanos();
            }
            case "SafepointStateSynchronization" -> synchronizingNanos = span.durationNanos();
            case "ExecuteVMOperation" -> {
                // An operation is recorded after those nested in it.
                operation = text(event, "operation").orElse(operation);
                endNanos = Math.max(endNanos, span.endNanos());
            }
            default -> endNanos = Math.max(endNanos, span.endNanos());
        }
    }

    long lastNanos() {
        return lastNanos;
    }

    /** {@return the safepoint, if both its ends were recorded} */
    Optional<Safepoint> build(LongFunction<Timestamp> clock) {
        if (startNanos == UNKNOWN || endNanos < startNanos || endNanos - startNanos < 0) {
            return Optional.empty();
        }
        Safepoint.Builder safepoint = Safepoint.builder(endNanos - startNanos)
                .start(clock.apply(startNanos))
                .reachingNanos(synchronizingNanos == UNKNOWN ? beginningNanos : synchronizingNanos);
        return Optional.of((operation == null ? safepoint : safepoint.operation(operation)).build());
    }
}
