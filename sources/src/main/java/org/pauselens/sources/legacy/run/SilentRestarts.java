package org.pauselens.sources.legacy.run;

import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;

/**
 * Finds a restart in a log that has dates, but neither uptimes nor a header nor a summary at exit. All that shows of it
 * is a silence far longer than any before, and then a heap that has lost what it held.
 */
final class SilentRestarts {
    /** What a pause says about the silence before it. */
    enum Sign {
        NONE,
        /** The heap holds less than a young collection could have left. */
        LIKELY,
        /** The heap is exactly as full as at the run's first pause, when nothing had survived yet. */
        CERTAIN
    }

    private long firstBeforeBytes = -1;
    private long lastAfterBytes;

    /** Takes the next pause. */
    Sign signOf(Pause pause, boolean followsLongSilence) {
        Occupancy heap = pause.heap().orElse(null);
        if (heap == null) {
            return Sign.NONE;
        }
        boolean repeatsFirst = heap.beforeBytes() == firstBeforeBytes;
        boolean hasShrunk = heap.afterBytes() < lastAfterBytes / 2;
        firstBeforeBytes = firstBeforeBytes < 0 ? heap.beforeBytes() : firstBeforeBytes;
        boolean hasFallen = heap.afterBytes() < lastAfterBytes;
        lastAfterBytes = heap.afterBytes();
        if (!followsLongSilence || !pause.isYoung()) {
            return Sign.NONE;
        }
        return repeatsFirst && hasFallen ? Sign.CERTAIN : repeatsFirst || hasShrunk ? Sign.LIKELY : Sign.NONE;
    }
}
