package org.pauselens.tuning.work;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.RunListener;

/** Counts the cycles of ZGC and Shenandoah, apart from those that would have run in a heap of any size. */
public final class CycleTally implements RunListener {
    private static final Set<String> BY_THE_CLOCK = Set.of("Warmup", "Timer", "Proactive");

    private long cycles;
    private long unforced;
    private @Nullable Occupancy firstPart;

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        Occupancy heap = firstPart == null ? phase.heap().orElse(null) : firstPart;
        firstPart = phase.isCycle() ? null : heap;
        if (phase.isCycle()) {
            String cause = phase.cause().orElse("");
            boolean hadRoom = heap != null
                    && 3 * heap.beforeBytes() < heap.capacityBytes().orElse(0);
            cycles++;
            if (BY_THE_CLOCK.contains(cause)
                    || Causes.isRequest(cause)
                    || Causes.isMetaspace(cause)
                    || (hadRoom && !cause.startsWith("Allocation"))) {
                unforced++;
            }
        }
    }

    public long cycles() {
        return cycles;
    }

    /** The cycles that a timer, a request or the JVM's start caused. */
    public long unforced() {
        return unforced;
    }
}
