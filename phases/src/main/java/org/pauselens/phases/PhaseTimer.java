package org.pauselens.phases;

/**
 * A running timer for try-with-resources, which records its phase's time when it is closed. Timers are made with their
 * phase and used again in each pause, so keep none after closing it.
 */
public final class PhaseTimer implements AutoCloseable {
    private static final PhaseTimer NONE = new PhaseTimer(() -> {});

    private final Runnable stop;

    PhaseTimer(Runnable stop) {
        this.stop = stop;
    }

    /** {@return a timer that records nothing, for code that may have nowhere to record} */
    public static PhaseTimer none() {
        return NONE;
    }

    /**
     * Records the time since it was opened. Closing it again does nothing.
     *
     * @throws IllegalStateException if the time may be recorded only once, and has been
     */
    @Override
    public void close() {
        stop.run();
    }
}
