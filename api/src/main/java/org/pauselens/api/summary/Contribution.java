package org.pauselens.api.summary;

import java.util.List;

/** What one leaf phase, or the unexplained rest of a parent, adds to the difference between two sets of pauses. */
public interface Contribution {
    /** {@return the phase's path; empty for the pause itself} */
    List<String> path();

    /**
     * {@return whether this is the time at that path that no child accounts for} It is negative if the children, as
     * logged, add up to more than their parent.
     */
    boolean unexplained();

    /** {@return its time in an average pause of the first set: the typical pauses, or the base of a diff} */
    long baseNanos();

    /** {@return its time in an average pause of the second set: the slowest pauses, or the new run of a diff} */
    long comparedNanos();

    /** {@return how much of the difference is other workers waiting for it} */
    long waitingNanos();

    /** {@return the second time less the first} */
    default long differenceNanos() {
        return comparedNanos() - baseNanos();
    }
}
