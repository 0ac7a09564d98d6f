package org.pauselens.diagnoses;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/**
 * Picks out the moments at which the heap holds little but live data. The size after a young pause will not do: it
 * rises in healthy programs too, until the old generation is collected.
 */
final class FloorFinder implements RunListener {
    private final Floors floors = new Floors();
    private boolean concurrent;
    private boolean untimed;
    private boolean marked;
    /** With G1 and CMS: the emptiest heap since marking last ended, as what it found is freed bit by bit. */
    private Floors.@Nullable Floor lowest;
    /** With Shenandoah: the last part of the present cycle that gave the heap's size. */
    private @Nullable Occupancy afterPart;

    FloorFinder(Run run) {
        concurrent = Runs.isConcurrent(run);
    }

    Floors floors() {
        return floors;
    }

    /** Whether there were floors that could not be placed in time. */
    boolean untimed() {
        return untimed;
    }

    @Override
    public void onUpdate(Run run) {
        concurrent = Runs.isConcurrent(run);
    }

    @Override
    public void onPause(Pause pause) {
        Occupancy heap = pause.heap().orElse(null);
        if (pause.isYoung()) {
            if (marked && heap != null && (lowest == null || heap.afterBytes() < lowest.bytes())) {
                lowest = floor(pause, heap.afterBytes(), pause.id());
            }
        } else if (pause.kind().equals(Names.Kind.REMARK)) {
            add(lowest);
            lowest = null;
            marked = true;
        } else if (heap != null && (pause.isFull() || pause.kind().equals(Names.Kind.DEGENERATED))) {
            add(floor(pause, heap.afterBytes(), pause.id()));
            lowest = null;
            marked = false;
            afterPart = null;
        }
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        if (!concurrent) {
            return;
        }
        Occupancy heap = phase.heap().orElse(afterPart);
        afterPart = phase.isCycle() ? null : heap;
        if (phase.isCycle() && !phase.youngOnly() && heap != null) {
            // What was allocated while the cycle ran was never examined, so it is left out where the input allows.
            long bytes = phase.reclaimedBytes().isPresent()
                    ? Math.max(0, heap.beforeBytes() - phase.reclaimedBytes().getAsLong())
                    : heap.afterBytes();
            add(floor(phase, Math.min(bytes, heap.afterBytes()), phase.id()));
        }
    }

    private Floors.@Nullable Floor floor(Event event, long bytes, OptionalLong id) {
        untimed |= event.start().isEmpty();
        return event.start().isEmpty()
                ? null
                : new Floors.Floor(event.start().get().nanos(), bytes, id);
    }

    private void add(Floors.@Nullable Floor floor) {
        if (floor != null) {
            floors.add(floor);
        }
    }
}
