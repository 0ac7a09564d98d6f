package org.pauselens.diagnoses.liveset;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.diagnoses.facts.RunLookup;

/**
 * Finds the heap's floors: its size when it holds little but live data. The size after a young pause is no floor: it
 * rises in healthy programs too, until the old generation is collected.
 */
public final class FloorFinder implements RunListener {
    private final FloorHistory floors = new FloorHistory();
    private boolean concurrent;
    private boolean untimed;
    private boolean marked;
    /** With G1 and CMS: the smallest heap since the last Remark. They free dead old objects over several pauses. */
    private @Nullable HeapFloor lowest;
    /** With Shenandoah: the latest heap size that a phase of the current cycle logged. */
    private @Nullable Occupancy afterPart;

    public FloorFinder(Run run) {
        concurrent = RunLookup.isConcurrent(run);
    }

    public FloorHistory floors() {
        return floors;
    }

    /** Whether any floor was dropped because it had no timestamp. */
    public boolean untimed() {
        return untimed;
    }

    @Override
    public void onUpdate(Run run) {
        concurrent = RunLookup.isConcurrent(run);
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

    private @Nullable HeapFloor floor(Event event, long bytes, OptionalLong id) {
        untimed |= event.start().isEmpty();
        return event.start().isEmpty()
                ? null
                : new HeapFloor(event.start().get().nanos(), bytes, id);
    }

    private void add(@Nullable HeapFloor floor) {
        if (floor != null) {
            floors.add(floor);
        }
    }
}
