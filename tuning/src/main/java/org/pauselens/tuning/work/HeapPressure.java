package org.pauselens.tuning.work;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.RunListener;

/** Counts the collections that a lack of room forced, and tells whether the run ended with none left. */
public final class HeapPressure implements RunListener {
    private static final double FULL_HEAP = 0.85;
    private static final double FUTILE_GAIN = 0.02;
    /** A JVM that runs out of memory still collects a few times while it shuts down. */
    private static final int LAST_COLLECTIONS = 5;

    private final PauseTally fulls = new PauseTally();
    private final PauseTally failures = new PauseTally();
    private final List<Long> firstFullIds = new ArrayList<>();
    private long collections;
    private long lastFutile = -1;
    private long futileInARow;
    private long largestOldBytes;
    private boolean ranOutOfMemory;

    /** Whether it is a young, mixed or full collection. Serial logs a young pause even where it refuses to collect. */
    public static boolean isCollection(Pause pause) {
        if (!pause.kind().equals(Names.Kind.YOUNG)) {
            return pause.isYoung() || pause.isFull();
        }
        Occupancy heap = pause.heap().orElse(null);
        return heap == null || heap.afterBytes() != heap.beforeBytes() || pause.durationNanos() > 1_000_000;
    }

    static boolean hasFailed(Pause pause) {
        return !pause.marks().isEmpty()
                && (pause.marks().contains(Names.Mark.EVACUATION_FAILURE)
                        || pause.marks().contains(Names.Mark.PROMOTION_FAILED));
    }

    @Override
    public void onPause(Pause pause) {
        collections += isCollection(pause) ? 1 : 0;
        if (pause.isFull() && Causes.isHeapPressure(pause)) {
            onFull(pause);
        } else if (hasFailed(pause) || pause.kind().equals(Names.Kind.DEGENERATED)) {
            failures.add(pause);
        }
    }

    @Override
    public void onNotice(Notice notice) {
        ranOutOfMemory |= notice.isOutOfMemory();
    }

    private void onFull(Pause pause) {
        fulls.add(pause);
        if (firstFullIds.size() < 3) {
            pause.id().ifPresent(firstFullIds::add);
        }
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        largestOldBytes =
                Math.max(largestOldBytes, old == null ? 0 : old.capacityBytes().orElse(0));
        boolean isFutile = pause.heap().filter(HeapPressure::isFutile).isPresent();
        futileInARow = isFutile ? futileInARow + 1 : 0;
        if (futileInARow > 1) {
            lastFutile = collections;
        }
    }

    private static boolean isFutile(Occupancy heap) {
        long capacityBytes = heap.capacityBytes().orElse(Long.MAX_VALUE);
        return heap.afterBytes() >= FULL_HEAP * capacityBytes
                && heap.beforeBytes() - heap.afterBytes() < FUTILE_GAIN * capacityBytes;
    }

    /** The young, mixed and full collections, whatever their cause. */
    public long collections() {
        return collections;
    }

    /** The full collections that nobody asked for. */
    public PauseTally fulls() {
        return fulls;
    }

    public List<Long> firstFullIds() {
        return List.copyOf(firstFullIds);
    }

    /** The young pauses that found no room for survivors, and Shenandoah's degenerated cycles. */
    public PauseTally failures() {
        return failures;
    }

    /** The old generation's greatest committed size after one of the {@link #fulls()}; 0 if the input has none. */
    public long largestOldBytes() {
        return largestOldBytes;
    }

    /** Whether the run had an OutOfMemoryError, or ended in the futile full collections that come before one. */
    public boolean endedExhausted() {
        return ranOutOfMemory || (lastFutile >= 0 && collections - lastFutile <= LAST_COLLECTIONS);
    }
}
