package org.pauselens.tuning.liveset;

import java.util.Optional;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.HeapSample;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;

/** Measures the peak live set as the highest floor, or finds a limit to it where the floors do not show it. */
public final class LiveSetMeter implements RunListener {
    /** With fewer floors than this, the peak may have fallen between them. */
    private static final int ENOUGH_FLOORS = 3;

    private final FloorFinder finder;
    private final FloorTally exact = new FloorTally();
    private final FloorTally loose = new FloorTally();
    private long allocatedBytes;
    private long lastAfterBytes;
    private long highestAfterBytes = -1;
    private long mostCopiedBytes;
    private long highestSampleBytes = -1;

    public LiveSetMeter(Run run) {
        finder = new FloorFinder(
                run, (event, id, bytes, isLoose) -> (isLoose ? loose : exact).add(bytes, allocatedBytes));
    }

    @Override
    public void onUpdate(Run run) {
        finder.onUpdate(run);
    }

    @Override
    public void onGap(Gap gap) {
        finder.onGap(gap);
    }

    @Override
    public void onPause(Pause pause) {
        Occupancy heap = pause.heap().orElse(null);
        if (heap != null && (pause.isYoung() || FloorFinder.collectsWholeHeap(pause))) {
            onCollection(heap);
            Occupancy young = pause.spaces().get(Names.Space.YOUNG);
            if (young != null && pause.kind().equals(Names.Kind.YOUNG) && heap.afterBytes() < heap.beforeBytes()) {
                mostCopiedBytes =
                        Math.max(mostCopiedBytes, heap.afterBytes() - heap.beforeBytes() + young.beforeBytes());
            }
        }
        finder.onPause(pause);
    }

    @Override
    public void onConcurrentPhase(ConcurrentPhase phase) {
        phase.heap().ifPresent(this::onCollection);
        finder.onConcurrentPhase(phase);
    }

    @Override
    public void onHeapSample(HeapSample sample) {
        highestSampleBytes = Math.max(highestSampleBytes, sample.usedBytes());
    }

    private void onCollection(Occupancy heap) {
        allocatedBytes += Math.max(0, heap.beforeBytes() - lastAfterBytes);
        lastAfterBytes = heap.afterBytes();
        highestAfterBytes = Math.max(highestAfterBytes, lastAfterBytes);
    }

    /** What the collections so far show; absent if none gave the heap's size. */
    public Optional<LiveBytes> read() {
        if (highestAfterBytes < 0) {
            return highestSampleBytes < 0 ? Optional.empty() : Optional.of(LiveBytes.atMost(highestSampleBytes));
        }
        long limitBytes = isPastStartUp(loose) ? Math.max(loose.highestBytes, exact.highestBytes) : highestAfterBytes;
        if (!isPastStartUp(exact)) {
            return Optional.of(LiveBytes.atMost(limitBytes));
        }
        if (exact.count >= ENOUGH_FLOORS) {
            return Optional.of(new LiveBytes(exact.highestBytes, exact.highestBytes, exact.meanBytes(), false));
        }
        // What one young collection copied was live too, and may show a peak that the few floors missed.
        long bytes = Math.max(exact.highestBytes, mostCopiedBytes);
        return Optional.of(new LiveBytes(bytes, Math.max(bytes, limitBytes), exact.meanBytes(), false));
    }

    /** Floors in the first third of the work alone may all date from before the program had loaded its data. */
    private boolean isPastStartUp(FloorTally floors) {
        return floors.count > 0 && floors.lastAtBytes >= allocatedBytes / 3;
    }

    private static final class FloorTally {
        long count;
        long highestBytes;
        long lastAtBytes;
        double totalBytes;

        void add(long bytes, long atAllocatedBytes) {
            count++;
            totalBytes += (double) bytes;
            highestBytes = Math.max(highestBytes, bytes);
            lastAtBytes = atAllocatedBytes;
        }

        long meanBytes() {
            return Math.round(totalBytes / (double) count);
        }
    }
}
