package org.pauselens.api.event;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One time that the whole program stood still: a safepoint with the pauses in it. A young collection that fails, and the
 * full ones that follow at once, are several pauses but one stop. {@link StopFinder} finds them in a run's events.
 *
 * @since 1.1
 */
public final class Stop {
    private final long durationNanos;
    private final List<Pause> pauses;
    private final @Nullable Safepoint safepoint;

    Stop(List<Pause> pauses, @Nullable Safepoint safepoint) {
        this.pauses = List.copyOf(pauses);
        this.safepoint = safepoint;
        long pausedNanos = 0;
        for (Pause pause : pauses) {
            pausedNanos += pause.durationNanos();
        }
        durationNanos = Math.max(pausedNanos, safepoint == null ? 0 : safepoint.stoppedNanos());
    }

    /** {@return how long it lasted: the whole safepoint if the input has that, else the sum of its pauses} */
    public long durationNanos() {
        return durationNanos;
    }

    /** {@return its pauses, in order; none if the JVM stopped for something else, such as a thread dump} */
    public List<Pause> pauses() {
        return pauses;
    }

    /** {@return its safepoint, if the input has that} */
    public Optional<Safepoint> safepoint() {
        return Optional.ofNullable(safepoint);
    }

    @Override
    public String toString() {
        return "Stop of " + pauses.size() + " pauses " + durationNanos / 1e6 + "ms";
    }
}
