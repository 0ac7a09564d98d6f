package org.pauselens.api.summary;

import java.util.Optional;
import org.pauselens.api.event.Pause;

/** One of a run's slowest pauses. */
public interface SlowPause {
    /** {@return the name of its run, which tells the members of a merge apart} */
    String runName();

    /** {@return the pause, whole} */
    Pause pause();

    /** {@return where its time went} */
    Breakdown breakdown();

    /** {@return the leaf phase or unexplained rest with the most time, against a base of 0; absent without phases} */
    Optional<Contribution> largestPhase();
}
