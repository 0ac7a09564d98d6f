package org.pauselens.api.summary;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.event.Run;

/** One run of a merge. */
public interface Member {
    /** {@return what is known about the JVM} */
    Run run();

    /** {@return the time that its input covers} */
    OptionalLong elapsedNanos();

    /** {@return the fraction of that time spent in pauses} */
    OptionalDouble pausedShare();

    /** {@return its pauses' durations; absent if they were not logged} */
    Optional<Distribution> pauses();

    /** {@return its p99 over the median p99 of all members} */
    OptionalDouble p99OverMedian();

    /**
     * {@return the time that its threads were stalled or paced, added up, over the elapsed time}
     *
     * @since 1.1
     */
    OptionalDouble stalledShare();

    /**
     * {@return its whole cost as a fraction of the elapsed time, by which members of equal severity are ranked} That is
     * the share paused plus the share stalled.
     *
     * @since 1.1
     */
    OptionalDouble costShare();

    /** {@return what the rules found in it} */
    List<Finding> findings();

    /**
     * {@return whether pauses are missing from its figures}
     *
     * @since 1.1
     */
    Coverage coverage();
}
