package org.pauselens.api.summary;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.pauselens.api.event.Ages;

/** How long objects survive in the young generation, from following each cohort from one age table to the next. */
public interface Tenuring {
    /** {@return the last age table and threshold} */
    Ages last();

    /** {@return how many collections had each threshold, lowest threshold first} */
    Map<Integer, Long> thresholds();

    /** {@return how many age tables there were; none with Parallel} */
    long tables();

    /** {@return a row per age that ever held anything, youngest first} */
    List<AgeRow> ages();

    /** {@return the sum of all tables: the bytes copied, except with ZGC and Shenandoah, which leave some in place} */
    long copiedBytes();

    /** {@return the part of those that had been copied before: ages 2 and up} */
    long recopiedBytes();

    /** {@return the bytes that left the table at the threshold; at most these were promoted by age} */
    long reachedThresholdBytes();

    /** {@return estimates of the same run under other settings, after one under its own; none if it is too short} */
    List<Estimate> estimates();

    /** The objects of one age. */
    interface AgeRow {
        /** {@return the age: the collections survived} */
        int age();

        /** {@return the bytes at this age, averaged over all tables} */
        long averageBytes();

        /** {@return how many cohorts of this age were below the threshold and followed into the next table} */
        long cohorts();

        /** {@return the fraction of their bytes that was still there, one age older} */
        OptionalDouble survival();

        /** {@return the bytes that left the table at this age because it was the threshold; not counted as dead} */
        long reachedThresholdBytes();
    }

    /** What the measured survival rates would give under one setting. It is a model's result, not a measurement. */
    interface Estimate {
        /** {@return the <code>MaxTenuringThreshold</code> assumed} */
        int maxThreshold();

        /** {@return the survivor size assumed, as a multiple of the run's own} */
        double survivorSizeFactor();

        /** {@return whether these are the run's own settings, with which to compare the others} */
        boolean isCurrent();

        /** {@return the bytes that would have been copied into survivor space} */
        long copiedBytes();

        /** {@return the bytes that would have been promoted by age} */
        long promotedBytes();
    }
}
