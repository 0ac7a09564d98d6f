package org.pauselens.api.summary;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Timestamp;

/** A run cut into a bounded number of equal slots. Slots keep extremes, so no spike is lost however long the run. */
public interface Timeline {
    /** {@return the moment at which slot 0 begins} */
    Timestamp origin();

    /** {@return the width of a slot} */
    long slotNanos();

    /** {@return the slots in which anything happened, in order} */
    List<Slot> slots();

    /** The events that began in one stretch of time. */
    interface Slot {
        /** {@return when it begins, counted from the origin} */
        long offsetNanos();

        /** {@return how many pauses began in it} */
        long pauses();

        /** {@return their total duration} */
        long pausedNanos();

        /** {@return the longest of them} */
        OptionalLong maxPauseNanos();

        /** {@return the kind of the longest} */
        Optional<String> maxPauseKind();

        /** {@return the longest allocation stall} */
        OptionalLong maxStallNanos();

        /** {@return the fullest heap before a collection, the emptiest after one and the largest capacity} */
        Optional<Occupancy> heap();

        /** {@return the most bytes seen at each age, indexed from age 0; none without an age table} */
        List<Long> maxBytesByAge();
    }
}
