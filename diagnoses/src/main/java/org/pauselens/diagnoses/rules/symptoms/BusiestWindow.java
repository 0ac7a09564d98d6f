package org.pauselens.diagnoses.rules.symptoms;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;

/**
 * The most pause time in any window of a given length. The window slides in steps of a twentieth of that length, so
 * the result is up to a twentieth too low and never too high. It keeps one sum for each of the twenty steps.
 */
final class BusiestWindow {
    private static final int SLOTS = 20;

    private final long slotNanos;
    private final long[] pausedBySlot = new long[SLOTS];
    private long slot = Long.MIN_VALUE;
    private long pausedNanos;
    private long mostNanos;
    private @Nullable Pause closing;

    BusiestWindow(double windowNanos) {
        slotNanos = Math.max(1, (long) (windowNanos / SLOTS));
    }

    void add(Pause pause, long startNanos) {
        long endNanos = startNanos + pause.durationNanos();
        // Only the last two windows of a very long pause are counted: they fill the window, and bound this loop.
        long from = pause.durationNanos() / SLOTS / 2 > slotNanos ? endNanos - 2 * SLOTS * slotNanos : startNanos;
        while (from < endNanos) {
            long at = Math.floorDiv(from, slotNanos);
            long nanos = Math.min(endNanos - from, slotNanos - Math.floorMod(from, slotNanos));
            moveTo(at);
            pausedBySlot[Math.floorMod(slot, SLOTS)] += nanos;
            pausedNanos += nanos;
            if (pausedNanos > mostNanos) {
                mostNanos = pausedNanos;
                closing = pause;
            }
            from += nanos;
        }
    }

    private void moveTo(long next) {
        // One slot back is rounding in the timestamps. Further back, the clock was reset, so the window starts again.
        if (next >= slot + SLOTS || next < slot - 1) {
            Arrays.fill(pausedBySlot, 0);
            pausedNanos = 0;
            slot = next;
        }
        while (slot < next) {
            int index = Math.floorMod(++slot, SLOTS);
            pausedNanos -= pausedBySlot[index];
            pausedBySlot[index] = 0;
        }
    }

    /** The share of the window that ends with the latest pause. */
    double latestShare() {
        return pausedNanos / ((double) slotNanos * SLOTS);
    }

    double share() {
        return Math.min(1, mostNanos / ((double) slotNanos * SLOTS));
    }

    /** The last pause in the busiest window. */
    @Nullable
    Pause closing() {
        return closing;
    }
}
