package org.pauselens.launcher.plugin.service;

/**
 * The monitor that guards every change to a host's plugins. Whoever waits for a plugin's code waits here, which frees
 * the monitor, so that a slow plugin holds up no other change.
 */
public final class LifecycleLock {
    private static final long PAUSE_MILLIS = 20;

    /**
     * Waits a moment, or until {@link #signal}. An interrupt is kept for later, as a run that is being cancelled must
     * still stop its plugins.
     */
    @SuppressWarnings("WaitNotInLoop") // The callers loop.
    public synchronized void pause() {
        boolean interrupted = Thread.interrupted();
        try {
            wait(PAUSE_MILLIS);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public synchronized void signal() {
        notifyAll();
    }
}
