package org.pauselens.api.event;

/**
 * What a profiler or a flight recording sampled: which code allocates, and how large the process is. Unlike other events,
 * these come in any order, and at any place among the others.
 *
 * @since 1.1
 */
public sealed interface ProfileEvent extends Event permits AllocationSample, OldObject, TracedCall, GaugeReading {
    /** {@return when it happened} */
    Timestamp time();

    /** {@return the same event at another time, as on another clock} */
    ProfileEvent at(Timestamp time);
}
