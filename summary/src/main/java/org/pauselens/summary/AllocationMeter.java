package org.pauselens.summary;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Occupancy;

/** Measures allocation in a heap or space: what it grew by from one collection to the next, plus what that one freed. */
final class AllocationMeter {
    final Rate allocated = new Rate();
    private @Nullable Occupancy previous;
    private OptionalLong previousNanos = OptionalLong.empty();

    /** Returns whether anything was measured, which takes an earlier collection. */
    boolean observe(Occupancy now, OptionalLong reclaimedBytes, OptionalLong endNanos) {
        boolean follows = previous != null;
        if (previous != null) {
            long freed = reclaimedBytes.orElse(Math.max(0, now.beforeBytes() - now.afterBytes()));
            allocated.add(
                    Math.max(0, now.afterBytes() - previous.afterBytes() + freed),
                    Rate.between(previousNanos, endNanos));
        }
        previous = now;
        previousNanos = endNanos;
        return follows;
    }

    /** Leaves out the stretch up to the next collection, as something unseen happened in it. */
    void interrupt() {
        previous = null;
    }
}
