package org.pauselens.api.summary;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.event.Timestamp;

/**
 * What collection cost the program: the time that all of it stood still, the time that single threads were held back, and
 * the collector's CPU time. After a merge each figure covers the runs that have it.
 *
 * @since 1.1
 */
public interface Cost {
    /** {@return the longest {@link org.pauselens.api.event.Stop}, for a collection or for anything else} */
    Optional<LongStop> longestStop();

    /** {@return the longest stop that held a pause} */
    Optional<LongStop> longestCollectionStop();

    /** {@return all stops added up; absent if the input logs neither pauses nor safepoints} */
    OptionalLong stoppedNanos();

    /**
     * {@return allocation stalls, relocation stalls and pacing, added up over all threads} It is absent if the input would
     * not show them, and 0 under a collector that has none.
     */
    OptionalLong stalledNanos();

    /** {@return that time over the elapsed time, which is more than 1 if many threads waited at once} */
    OptionalDouble stalledShare();

    /** {@return the durations of the stalls by kind, greatest total first} Pacing has one for each cycle that had any. */
    Map<String, Distribution> stalls();

    /** {@return the slowest few stalls of any kind, slowest first} */
    List<SlowStall> slowestStalls();

    /** {@return the collector's user and system time, as far as the input has it: see {@link #cpuLeavesOut}} */
    OptionalLong cpuNanos();

    /** {@return that time over the elapsed time: how many cores the collector kept busy on average} */
    OptionalDouble cpuCores();

    /** {@return in words, the work that the CPU time lacks; absent if there is no such work, or no CPU time} */
    Optional<String> cpuLeavesOut();

    /** {@return how many concurrent cycles had each cause, commonest first; cycles without one are left out} */
    Map<String, Long> cycleCauses();

    /** {@return the part of the run into which the collections crowd; absent if they do not, and after a merge} */
    Optional<CrowdedPart> crowdedPart();

    /** The longest of some stops. */
    interface LongStop {
        /** {@return how long the program stood still} */
        long durationNanos();

        /** {@return how many pauses it held; absent in a summary that 1.0 saved} */
        OptionalInt pauses();

        /** {@return what the JVM stopped for, such as <code>ThreadDump</code>} */
        Optional<String> operation();
    }

    /** One of the slowest stalls. */
    interface SlowStall {
        /** {@return the name of its run} */
        String runName();

        /** {@return its kind, time and thread} */
        ThreadDelay stall();
    }

    /** A stretch of at most half the run that has nine tenths of the time paused or stalled, and most of the pauses. */
    interface CrowdedPart {
        /** {@return when it begins} */
        Timestamp start();

        /** {@return how long it lasts} */
        long durationNanos();

        /** {@return the fraction of it spent in pauses} */
        double pausedShare();

        /** {@return the time that threads were stalled or paced in it, added up, over its length} */
        double stalledShare();
    }
}
