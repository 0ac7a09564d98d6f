package org.pauselens.tuning.work;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;

/** Follows the young generation's size, which most logs show though they do not say how it was chosen. */
public final class YoungSizes {
    private static final int ENOUGH_PAUSES = 8;

    private long pauses;
    private long unchanged;
    private long lastBytes;
    private long steadyBytes;
    private long largestBytes;
    private long largestOldBytes;

    void observe(Pause pause, Occupancy heap) {
        Occupancy old = pause.spaces().get(Names.Space.OLD);
        Occupancy eden = pause.spaces().get(Names.Space.EDEN);
        Occupancy survivor = pause.spaces().get(Names.Space.SURVIVOR);
        Occupancy young = pause.spaces().get(Names.Space.YOUNG);
        long youngBytes = young == null ? 0 : young.capacityBytes().orElse(0);
        long oldBytes = old == null ? 0 : old.capacityBytes().orElse(0);
        largestBytes = Math.max(largestBytes, youngBytes);
        largestOldBytes = Math.max(
                largestOldBytes,
                oldBytes == 0 && youngBytes > 0 ? heap.capacityBytes().orElse(0) - youngBytes : oldBytes);
        if (eden != null && survivor != null && eden.capacityBytes().isPresent()) {
            long bytes = eden.capacityBytes().getAsLong() + survivor.afterBytes();
            pauses++;
            if (Math.abs(bytes - lastBytes) <= bytes / 100) {
                unchanged++;
                steadyBytes = bytes;
            }
            lastBytes = bytes;
        }
    }

    /** With G1: the size that it set for nearly every young generation; 0 if that varied. */
    public long steadyBytes() {
        return pauses >= ENOUGH_PAUSES && unchanged >= 0.85 * pauses ? steadyBytes : 0;
    }

    /** With fixed generations: the most that eden and one survivor space held; 0 if the input does not say. */
    public long largestBytes() {
        return largestBytes;
    }

    /** With fixed generations: the old one's greatest committed size; 0 if the input does not say. */
    public long largestOldBytes() {
        return largestOldBytes;
    }
}
