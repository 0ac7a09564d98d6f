package org.pauselens.tuning.liveset;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/**
 * Finds the heap's floors: its size when it holds little but live data. The size after a young pause is no floor: it
 * rises in healthy programs too, until the old generation is collected.
 */
final class FloorFinder implements RunListener {
    private final FloorListener listener;
    private CollectorFamily family;

    private @Nullable MarkingCycle cycle;
    private @Nullable Pause lastYoung;
    /** With Shenandoah: the latest heap size that a phase of the current cycle logged. */
    private @Nullable Occupancy afterPart;

    FloorFinder(Run run, FloorListener listener) {
        this.listener = listener;
        family = CollectorFamily.of(run);
    }

    @Override
    public void onUpdate(Run run) {
        family = CollectorFamily.of(run);
    }

    @Override
    public void onGap(Gap gap) {
        cycle = null;
        lastYoung = null;
        afterPart = null;
    }

    @Override
    public void onPause(Pause pause) {
        Occupancy heap = pause.heap().orElse(null);
        String kind = pause.kind();
        if (pause.isYoung()) {
            if (heap != null) {
                onYoung(pause, heap);
            }
        } else if (kind.equals(Names.Kind.INITIAL_MARK) && family == CollectorFamily.CMS) {
            onInitialMark(pause);
        } else if (heap != null && collectsWholeHeap(pause)) {
            boolean isLoose =
                    kind.equals(Names.Kind.DEGENERATED) && !pause.marks().contains(Names.Mark.UPGRADED_TO_FULL);
            listener.onFloor(pause, pause.id(), heap.afterBytes(), isLoose);
            cycle = null;
            lastYoung = null;
            afterPart = null;
        } else if (cycle != null && (kind.equals(Names.Kind.REMARK) || kind.equals(Names.Kind.CLEANUP))) {
            cycle.onRemarkOrCleanup(pause, family == CollectorFamily.CMS);
        }
    }

    static boolean collectsWholeHeap(Pause pause) {
        return pause.isFull()
                || pause.kind().equals(Names.Kind.DEGENERATED)
                || pause.marks().contains(Names.Mark.INCLUDES_SWEEP);
    }

    private void onYoung(Pause pause, Occupancy heap) {
        boolean startsCycle = pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START);
        // A failed evacuation turns young regions old as they are, dead objects and all.
        boolean failed = pause.marks().contains(Names.Mark.EVACUATION_FAILURE);
        if (failed) {
            cycle = null;
        } else if (cycle != null && (cycle.onYoung(pause, heap) || startsCycle)) {
            close(cycle);
        }
        if (startsCycle && !failed) {
            cycle = new MarkingCycle(pause, heap.afterBytes(), MarkingCycle.oldBytes(pause, heap));
        }
        lastYoung = pause;
    }

    /** The heap at this pause of CMS includes eden, so the survivors are taken from the last young pause. */
    private void onInitialMark(Pause pause) {
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        if (cycle != null) {
            if (old != null) {
                cycle.onOldSize(old.afterBytes(), false);
            }
            close(cycle);
        }
        Occupancy heap = lastYoung == null ? null : lastYoung.heap().orElse(null);
        if (lastYoung != null && heap != null) {
            long oldThenBytes = MarkingCycle.oldBytes(lastYoung, heap);
            long oldBytes = old == null ? oldThenBytes : old.afterBytes();
            cycle = new MarkingCycle(pause, heap.afterBytes() - oldThenBytes + oldBytes, oldBytes);
        }
    }

    /** The floor is of the moment when marking began, however long it took to show. */
    private void close(MarkingCycle ended) {
        if (ended.isMarked()) {
            listener.onFloor(ended.start(), ended.start().id(), ended.liveBytes(), false);
        }
        cycle = null;
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        if (family != CollectorFamily.CONCURRENT) {
            if (cycle != null && phase.isCycle()) {
                cycle.onConcurrentEnd();
            }
            return;
        }
        Occupancy heap = phase.heap().orElse(afterPart);
        afterPart = phase.isCycle() ? null : heap;
        if (phase.isCycle() && !phase.youngOnly() && heap != null) {
            // What was allocated while the cycle ran was never examined, so it is left out where the input allows.
            long keptBytes = heap.beforeBytes() - phase.reclaimedBytes().orElse(0);
            boolean isLoose = phase.reclaimedBytes().isEmpty() || keptBytes <= 0;
            listener.onFloor(
                    phase, phase.id(), isLoose ? heap.afterBytes() : Math.min(keptBytes, heap.afterBytes()), isLoose);
        }
    }
}
