package org.pauselens.api.summary;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** Allocation, promotion and the heap after collection. After a merge, rates are those of an average member. */
public interface HeapSummary {
    /** {@return the bytes allocated between the first collection or heap sample and the last} */
    OptionalLong allocatedBytes();

    /** {@return the allocation rate over that time} */
    OptionalDouble allocatedBytesPerSecond();

    /** {@return whether allocation is understated, as the input does not say what was allocated during cycles} */
    boolean allocationIsLowerBound();

    /** {@return the old generation's growth in young collections that did not also collect it} */
    OptionalLong promotedBytes();

    /** {@return the promotion rate between the first collection and the last} */
    OptionalDouble promotedBytesPerSecond();

    /** {@return the bytes in use after each collection} */
    Optional<Distribution> afterCollectionBytes();

    /** {@return the bytes in use after the last collection; absent after a merge} */
    OptionalLong lastAfterCollectionBytes();

    /** {@return the largest committed size seen} */
    OptionalLong maxCapacityBytes();
}
