package org.pauselens.tuning.work;

import java.util.OptionalLong;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;

/** Measures what a process takes beside its heap, where a recording has its resident size. */
public final class BesideHeap implements RunListener {
    private long mostUsedBytes;
    private long residentBytes;
    private long directBytes;

    @Override
    public void onPause(Pause pause) {
        pause.heap().ifPresent(this::add);
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        phase.heap().ifPresent(this::add);
    }

    private void add(Occupancy heap) {
        mostUsedBytes = Math.max(mostUsedBytes, Math.max(heap.beforeBytes(), heap.afterBytes()));
    }

    @Override
    public void onGaugeReading(GaugeReading reading) {
        if (reading.gauge() == Gauge.RESIDENT_BYTES) {
            residentBytes = Math.max(residentBytes, reading.value());
        } else if (reading.gauge() == Gauge.DIRECT_BYTES) {
            directBytes = Math.max(directBytes, reading.value());
        }
    }

    /** Only the heap that was in use is sure to have been resident, so this errs on the high side. */
    public OptionalLong measuredBytes() {
        return mostUsedBytes > 0 && residentBytes > mostUsedBytes
                ? OptionalLong.of(residentBytes - mostUsedBytes)
                : OptionalLong.empty();
    }

    /** The most that direct buffers held; 0 if the input does not say. */
    public long directBytes() {
        return directBytes;
    }
}
