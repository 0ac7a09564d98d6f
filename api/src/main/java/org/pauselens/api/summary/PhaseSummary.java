package org.pauselens.api.summary;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** One phase over many pauses. Siblings of one name are added up within each pause; timestamp rows are left out. */
public interface PhaseSummary {
    /** {@return its name} */
    String name();

    /** {@return the names from its top-level ancestor down to itself} */
    List<String> path();

    /** {@return the sum of its shares of the pauses, as in {@link org.pauselens.api.event.Phase}} */
    long totalNanos();

    /** {@return its share of each pause in which it ran; a negative remainder is taken as 0 here} */
    Distribution durations();

    /** {@return the slowest worker's time over the average, both summed over pauses; only with two or more workers} */
    OptionalDouble workerBalance();

    /** {@return the most workers that it had; absent for a serial phase} */
    OptionalInt maxWorkers();

    /** {@return whether it is a term of its parent's sum} */
    boolean countsTowardParent();

    /** {@return the sum of each work item} */
    Map<String, Long> items();

    /** {@return the phases inside it, in the order first seen} */
    List<PhaseSummary> children();
}
