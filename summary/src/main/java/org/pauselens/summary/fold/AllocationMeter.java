package org.pauselens.summary.fold;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;
import org.pauselens.summary.totals.Rate;

/**
 * Measures allocation as the heap's growth from one reported size to the next.
 *
 * <p>Old objects may be freed in between without the input saying how many, as in a CMS sweep. The growth of the young
 * generation is then still known. What is lost is the part that the program allocated straight in the old one, so the
 * total is a lower bound unless the rest of the run shows that part to be under 1%.
 */
final class AllocationMeter {
    /** A generation's size can be the difference of two that were rounded to kilobytes. */
    private static final long ROUNDING_BYTES = 2048;

    private static final int NEGLIGIBLE_ONE_IN = 100;

    final Rate allocated = new Rate();
    private @Nullable Occupancy previous;
    private @Nullable Occupancy previousYoung;
    private OptionalLong previousNanos = OptionalLong.empty();
    private boolean oldMayHaveShrunk;
    private boolean oldShrank;
    private boolean lackedYoung;
    private long outsideYoungBytes;

    /** Notes that old objects may be freed unseen before the next pause with sizes. */
    void expectUnseenFreeing() {
        oldMayHaveShrunk = true;
    }

    /** Nothing is allocated during a pause: if the heap grows in one, that is the collector's copies. */
    void observePause(Occupancy heap, @Nullable Occupancy young, OptionalLong endNanos) {
        if (previous != null) {
            long grownBytes = heap.beforeBytes() - previous.afterBytes();
            if (young != null && previousYoung != null) {
                grownBytes = reconcile(grownBytes, young.beforeBytes() - previousYoung.afterBytes());
            } else {
                lackedYoung |= oldMayHaveShrunk;
            }
            add(grownBytes, endNanos);
        }
        remember(heap, young, endNanos);
    }

    private long reconcile(long heapGrownBytes, long youngGrownBytes) {
        long oldGrownBytes = heapGrownBytes - youngGrownBytes;
        if (oldMayHaveShrunk && oldGrownBytes <= ROUNDING_BYTES) {
            oldShrank |= oldGrownBytes < -ROUNDING_BYTES;
            return youngGrownBytes;
        }
        outsideYoungBytes += oldGrownBytes;
        return heapGrownBytes;
    }

    /**
     * The program allocates on during concurrent work, so what that freed is added to the heap's growth. Returns whether
     * anything was measured, which needs an earlier size of the heap.
     */
    boolean observeConcurrent(Occupancy heap, OptionalLong reclaimedBytes, OptionalLong endNanos) {
        boolean follows = previous != null;
        if (previous != null) {
            long freedBytes = reclaimedBytes.orElse(Math.max(0, heap.beforeBytes() - heap.afterBytes()));
            add(heap.afterBytes() - previous.afterBytes() + freedBytes, endNanos);
        }
        remember(heap, null, endNanos);
        return follows;
    }

    private void add(long bytes, OptionalLong endNanos) {
        allocated.add(Math.max(0, bytes), Rate.between(previousNanos, endNanos));
    }

    private void remember(Occupancy heap, @Nullable Occupancy young, OptionalLong endNanos) {
        previous = heap;
        previousYoung = young;
        previousNanos = endNanos;
        oldMayHaveShrunk = false;
    }

    /** Leaves out the stretch up to the next collection, as something unseen happened in it. */
    void interrupt() {
        previous = null;
    }

    /** Whether some allocation went uncounted. The argument says whether the input has work that frees old objects without giving sizes. */
    boolean isLowerBound(boolean toldOfFreeing) {
        boolean allocatesInOld =
                lackedYoung || outsideYoungBytes > allocated.amount().orElse(0) / NEGLIGIBLE_ONE_IN;
        return (toldOfFreeing || oldShrank) && allocatesInOld;
    }
}
