package org.pauselens.api.summary;

import java.util.Optional;

/** The concurrent cycles, or parts of cycles, of one name. */
public interface ConcurrentSummary {
    /** {@return their name} */
    String name();

    /** {@return whether they are whole cycles} */
    boolean isCycle();

    /** {@return how many there were} */
    long count();

    /** {@return the durations of those that state one} */
    Optional<Distribution> durations();
}
