package org.pauselens.api.summary;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Timestamp;

/**
 * A run's events one by one, with what a chart needs of each.
 *
 * <p>Memory is bounded. A track holds all its events up to about 120,000, and fewer in a saved summary or a report of
 * many long runs. Beyond that it is cut into equal slots, and the longest event of each slot stands for the others.
 *
 * @since 1.1
 */
public interface EventList {
    /** A sort of event. Later releases may add some. */
    enum Track {
        /** The pauses. */
        PAUSES,
        /** Stalls and pacing. The cause is the thread's name. */
        STALLS,
        /** Whole concurrent cycles. */
        CYCLES,
        /** The heap's size outside pauses: in a sample, or after concurrent work. */
        HEAP_SIZES,
        /** The stretches that the input lacks. */
        GAPS
    }

    /** {@return the first moment that the input covers} */
    Timestamp start();

    /** {@return the time from then to the last moment, gaps included} */
    long durationNanos();

    /** {@return a track's entries, in the order in which they ended} */
    Stream<Entry> entries(Track track);

    /** {@return the width of a track's slots; 0 if every event has an entry of its own} */
    long slotNanos(Track track);

    /** {@return this list with at most so many entries in a track} Gaps are never left out. */
    EventList thinnedTo(int mostEntries);

    /** One event, which may stand for the shorter ones of its slot too. */
    interface Entry {
        /** {@return when it began} */
        Timestamp start();

        /** {@return how long it took; 0 for a heap size, and for a cycle that the input did not time} */
        long durationNanos();

        /** {@return how many events it stands for, itself included} */
        long count();

        /** {@return their durations added up} */
        long totalNanos();

        /** {@return the JVM's number for the collection} */
        OptionalLong id();

        /** {@return the kind of pause or stall, or the name of the concurrent work} */
        String kind();

        /** {@return why it happened} */
        Optional<String> cause();

        /** {@return a pause's marks, joined by commas} */
        Optional<String> marks();

        /** {@return the whole heap, before and after} */
        Optional<Occupancy> heap();

        /** {@return whether that heap counts in {@link HeapSummary#afterCollectionBytes()}} */
        boolean endsCollection();

        /** {@return the old generation after a pause} */
        OptionalLong oldAfterBytes();

        /** {@return a pause's three longest innermost phases, longest first, with their nanoseconds as logged} */
        Map<String, Long> largestPhases();
    }
}
