package org.pauselens.api.summary;

import java.util.OptionalLong;
import org.pauselens.api.event.Timestamp;

/**
 * A stretch of a run in which pauses and stalls took several times their usual share.
 *
 * @since 1.1
 */
public interface Episode {
    /** {@return when its first pause or stall began} */
    Timestamp start();

    /** {@return the time from then to the end of its last one} */
    long durationNanos();

    /** {@return how many pauses began in it} */
    long pauses();

    /** {@return the fraction of it that was spent in pauses} */
    double pausedShare();

    /** {@return its stalls and pacing, added up over all threads, as a fraction of it} */
    double stalledShare();

    /** {@return the sort of pause or stall that cost most, such as <code>Full (System.gc())</code>} */
    String cause();

    /** {@return how many of the run's episodes have that cause, listed or not} */
    long occurrences();

    /** {@return the time from one of those to the next, if that is regular} */
    OptionalLong periodNanos();
}
