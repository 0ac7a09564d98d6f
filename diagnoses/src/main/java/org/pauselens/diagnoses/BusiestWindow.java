package org.pauselens.diagnoses;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Pause;

/**
 * The most pause time in any window of a given length. The window slides in steps of a twentieth of that length, so
 * the result can be low by that much and is never high; memory is those twenty slots.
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
        // Of a pause longer than the window, the last two windows' worth fill it just as well.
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
        // Coarse timestamps can put a pause a little before the end of the last; a clock that was set back, far before.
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

    double share() {
        return Math.min(1, mostNanos / ((double) slotNanos * SLOTS));
    }

    /** The last pause in the busiest window. */
    @Nullable
    Pause closing() {
        return closing;
    }
}
