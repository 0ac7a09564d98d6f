package org.pauselens.api.event;

/**
 * Receives one run: its events in the order in which they ended, then its end. Only a {@link ProfileEvent} may come at any
 * place.
 *
 * <p>Calls never overlap, and each happens before the next. Whoever feeds a listener calls {@link #onEvent}, which
 * dispatches to the method for the event's kind: override those to listen, or {@code onEvent} to forward everything.
 */
public interface RunListener {
    /** Receives any event. */
    default void onEvent(Event event) {
        event.deliverTo(this);
    }

    /** Receives a stop-the-world collection pause. */
    default void onPause(Pause pause) {}

    /** Receives collector work done beside the program. */
    default void onConcurrentPhase(ConcurrentPhase phase) {}

    /** Receives a stop of all threads, for a collection or for something else. */
    default void onSafepoint(Safepoint safepoint) {}

    /** Receives one thread's wait for memory. */
    default void onAllocationStall(AllocationStall stall) {}

    /**
     * Receives any other time for which the collector held threads back: a relocation stall, or pacing.
     *
     * @since 1.1
     */
    default void onThreadDelay(ThreadDelay delay) {}

    /**
     * Receives what the threads allocated in a stretch of time.
     *
     * @since 1.1
     */
    default void onAllocationCount(AllocationCount count) {}

    /**
     * Receives the heap's use at a moment outside any collection.
     *
     * @since 1.1
     */
    default void onHeapSample(HeapSample sample) {}

    /**
     * Receives sampled allocations, with their stack.
     *
     * @since 1.1
     */
    default void onAllocationSample(AllocationSample sample) {}

    /**
     * Receives a sampled object that outlasted the recording.
     *
     * @since 1.1
     */
    default void onOldObject(OldObject object) {}

    /**
     * Receives a call that bears on memory, with its stack.
     *
     * @since 1.1
     */
    default void onTracedCall(TracedCall call) {}

    /**
     * Receives the size of a part of the process, or another of its gauges.
     *
     * @since 1.1
     */
    default void onGaugeReading(GaugeReading reading) {}

    /** Receives a message of the JVM's own about its collector. */
    default void onNotice(Notice notice) {}

    /** Learns that a stretch of the run is missing from the input, so the next event does not follow the last. */
    default void onGap(Gap gap) {}

    /** Learns what is wrong with the input. The message says where, and may quote the input. */
    default void onWarning(String message) {}

    /**
     * Learns that pauses of the run are known or likely to be missing, other than in a {@linkplain #onGap gap}: the
     * input is cut off, say, or has pauses that cannot be read. Unless this is overridden, the reason is a warning.
     *
     * @since 1.1
     */
    default void onIncomplete(String reason) {
        onWarning(reason);
    }

    /** Receives the run's description again, because the input has said more about it. */
    default void onUpdate(Run run) {}

    /** Receives the run's final description. This is the last call; it is not made if reading fails. */
    default void onEnd(Run run) {}
}
