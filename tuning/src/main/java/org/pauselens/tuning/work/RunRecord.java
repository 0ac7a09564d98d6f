package org.pauselens.tuning.work;

import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.tuning.liveset.FloorHistory;
import org.pauselens.tuning.liveset.LiveSetMeter;

/** All that sizing keeps of one run's events. Its memory does not grow with the run. */
public record RunRecord(
        LiveSetMeter meter,
        FloorHistory floors,
        HeapPressure pressure,
        WorkTrace trace,
        CycleTally cycles,
        BesideHeap besideHeap)
        implements RunListener {
    /** {@return an empty record for a run} */
    public static RunRecord of(Run run) {
        return new RunRecord(
                new LiveSetMeter(run),
                new FloorHistory(run),
                new HeapPressure(),
                new WorkTrace(),
                new CycleTally(),
                new BesideHeap());
    }

    @Override
    public void onUpdate(Run run) {
        meter.onUpdate(run);
        floors.onUpdate(run);
    }

    @Override
    public void onPause(Pause pause) {
        meter.onPause(pause);
        floors.onPause(pause);
        pressure.onPause(pause);
        trace.onPause(pause);
        besideHeap.onPause(pause);
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        meter.onConcurrentPhase(phase);
        floors.onConcurrentPhase(phase);
        trace.onConcurrentPhase(phase);
        cycles.onConcurrentPhase(phase);
        besideHeap.onConcurrentPhase(phase);
    }

    @Override
    public void onGaugeReading(GaugeReading reading) {
        besideHeap.onGaugeReading(reading);
    }

    @Override
    public void onHeapSample(HeapSample sample) {
        meter.onHeapSample(sample);
    }

    @Override
    public void onNotice(Notice notice) {
        pressure.onNotice(notice);
    }

    @Override
    public void onGap(Gap gap) {
        meter.onGap(gap);
        floors.onGap(gap);
        trace.onGap(gap);
    }
}
