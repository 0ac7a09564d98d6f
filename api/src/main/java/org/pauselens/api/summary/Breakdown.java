package org.pauselens.api.summary;

import java.util.List;

/**
 * Where the time of one pause, or of an average pause, went. The root is the pause itself. Children and the unexplained
 * rest add up to their parent, unless rounding in the input makes the children exceed it.
 *
 * <p>Time that workers spent waiting for a slower one (in {@code Termination}, or in a parent's remainder) is moved to
 * the phase in which that worker was still busy, as far as its maximum above its average covers it.
 */
public interface Breakdown {
    /** {@return the phase's name, or the pause's kind at the root} */
    String name();

    /** {@return the time charged to it, waiting included} */
    long nanos();

    /** {@return the part of that time in which other workers waited for it} */
    long waitingNanos();

    /** {@return the part of that time that none of its children accounts for; 0 for a leaf phase} */
    long unexplainedNanos();

    /** {@return the phases inside it} */
    List<Breakdown> children();
}
