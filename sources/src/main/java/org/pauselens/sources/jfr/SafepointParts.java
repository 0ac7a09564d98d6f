package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.text;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Timestamp;

/** The events of one {@code safepointId}. */
final class SafepointParts {
    private static final long UNKNOWN = Long.MIN_VALUE;

    private @Nullable TickSpan begin;
    private long operationStartNanos = Long.MAX_VALUE;
    private long endNanos = UNKNOWN;
    private long synchronizingNanos = UNKNOWN;
    private long blockedAtNanos = UNKNOWN;
    private long cleanupStartNanos = UNKNOWN;
    private @Nullable String operation;
    private long lastNanos = UNKNOWN;

    static boolean takes(String type, RecordedEvent event) {
        return switch (type) {
            case "SafepointBegin",
                    "SafepointEnd",
                    "SafepointStateSynchronization",
                    "SafepointWaitBlocked",
                    "SafepointCleanup" -> event.hasField("safepointId");
            case "ExecuteVMOperation" -> event.hasField("safepointId") && event.getBoolean("safepoint");
            default -> false;
        };
    }

    void accept(String type, RecordedEvent event, TickSpan span) {
        lastNanos = Math.max(lastNanos, span.endNanos());
        switch (type) {
            case "SafepointBegin" -> begin = span;
            case "SafepointWaitBlocked" -> blockedAtNanos = span.endNanos();
            case "SafepointCleanup" -> cleanupStartNanos = span.startNanos();
            case "SafepointStateSynchronization" -> synchronizingNanos = span.durationNanos();
            case "ExecuteVMOperation" -> {
                // An operation is recorded after those nested in it.
                operation = text(event, "operation").orElse(operation);
                operationStartNanos = Math.min(operationStartNanos, span.startNanos());
                endNanos = Math.max(endNanos, span.endNanos());
            }
            default -> endNanos = Math.max(endNanos, span.endNanos());
        }
    }

    boolean hasBeginning() {
        return begin != null;
    }

    long lastNanos() {
        return lastNanos;
    }

    /**
     * {@return the safepoint, if its end was recorded} The default settings keep an operation of 10 ms or more, but its
     * beginning only if that alone took as long.
     */
    Optional<Safepoint> build(LongFunction<Timestamp> clock, boolean cleansUpSlowly) {
        long startNanos = begin == null ? operationStartNanos : begin.startNanos();
        if (endNanos < startNanos || endNanos - startNanos < 0) {
            return Optional.empty();
        }
        Safepoint.Builder safepoint = Safepoint.builder(endNanos - startNanos).start(clock.apply(startNanos));
        if (begin != null) {
            reachingNanos(begin, cleansUpSlowly).ifPresent(safepoint::reachingNanos);
        }
        return Optional.of((operation == null ? safepoint : safepoint.operation(operation)).build());
    }

    /** The event of the beginning spans both the wait for the threads and the clean-up after it. */
    private OptionalLong reachingNanos(TickSpan beginning, boolean cleansUpSlowly) {
        if (!cleansUpSlowly) {
            return OptionalLong.of(synchronizingNanos == UNKNOWN ? beginning.durationNanos() : synchronizingNanos);
        }
        for (long reachedAtNanos : new long[] {blockedAtNanos, cleanupStartNanos}) {
            if (beginning.startNanos() <= reachedAtNanos && reachedAtNanos <= beginning.endNanos()) {
                return OptionalLong.of(reachedAtNanos - beginning.startNanos());
            }
        }
        return OptionalLong.empty();
    }
}
