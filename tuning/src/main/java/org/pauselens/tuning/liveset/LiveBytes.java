package org.pauselens.tuning.liveset;

/**
 * What a run shows of its live set.
 *
 * @param peak the best figure for its peak, or a limit to that
 * @param most the most that the peak can have been
 * @param usual what a collection of the old generation usually leaves
 */
public record LiveBytes(long peak, long most, long usual, boolean isUpperBound) {
    /** A live set of which only a limit is known. Three quarters of that was the best guess on the recorded programs. */
    public static LiveBytes atMost(long bytes) {
        return new LiveBytes(bytes, bytes, bytes / 4 * 3, true);
    }
}
