package org.pauselens.summary.fold;

import java.util.OptionalLong;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.histograms.LogLinearProvider;
import org.pauselens.summary.totals.Totals;

/** The heap of a run as far as it has come, by the measures of its summary. Not thread-safe. */
public final class HeapProgress implements RunListener {
    private final HeapTracker heap = new HeapTracker(new Totals(new LogLinearProvider()).heap);
    private Run run;

    public HeapProgress(Run run) {
        this.run = run;
    }

    @Override
    public void onPause(Pause pause) {
        heap.add(pause, OptionalLong.empty());
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        heap.add(phase, OptionalLong.empty());
    }

    @Override
    public void onGap(Gap gap) {
        heap.interrupt();
    }

    @Override
    public void onUpdate(Run updated) {
        run = updated;
    }

    public long allocatedBytes() {
        return heap.grownBytes(run);
    }

    /** The heap after the latest collection. */
    public OptionalLong afterBytes() {
        return heap.lastAfterBytes();
    }
}
