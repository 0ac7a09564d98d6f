package org.pauselens.launcher.plugin.service;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plugin's constructors and callbacks on a thread that ends with them, so that no thread-local value of the
 * caller's pins the plugin. Threads that the plugin starts inherit its loader as their context, by which leaked ones are found.
 */
public final class PluginThread {
    public static final Duration START_LIMIT = Duration.ofSeconds(60);
    public static final Duration STOP_LIMIT = Duration.ofSeconds(5);

    /** How long a start runs alone before the next begins beside it. Quick plugins thus start one by one. */
    public static final Duration HEAD_START = Duration.ofMillis(100);

    public static final String START_TOO_SLOW = "its start took more than " + START_LIMIT.toSeconds()
            + " s, in its activator or in making or describing a provider; move slow work to a thread of the plugin's own";
    public static final String STOP_TOO_SLOW = "its stop is slow, and is no longer waited for";

    private final LifecycleLock lock;
    private final Thread thread;
    private final long startNanos = System.nanoTime();
    private volatile boolean done;

    /** Starts the work, which reports its own failures. */
    public PluginThread(LifecycleLock lock, @Nullable ClassLoader loader, Runnable work) {
        this.lock = lock;
        thread = new Thread("pauselens-plugin") {
            @Override
            public void run() {
                try {
                    work.run();
                } finally {
                    setContextClassLoader(null);
                    synchronized (lock) {
                        done = true;
                        lock.signal();
                    }
                }
            }
        };
        thread.setDaemon(true);
        thread.setContextClassLoader(loader);
        thread.start();
    }

    public boolean isDone() {
        if (done) {
            // It is on its way out, and pins the plugin until it has gone.
            awaitEnd(thread, System.nanoTime() + STOP_LIMIT.toNanos());
        }
        return done;
    }

    public boolean isOlderThan(Duration age) {
        return System.nanoTime() - startNanos > age.toNanos();
    }

    /** Waits until the work is done or has run for so long, and returns whether it is done. */
    public boolean await(Duration limit) {
        synchronized (lock) {
            while (!isDone() && !isOlderThan(limit)) {
                lock.pause();
            }
            return done;
        }
    }

    public void interrupt() {
        thread.interrupt();
    }

    /** Waits even if interrupted, as a run that is being cancelled must still stop its plugins. */
    public static boolean awaitEnd(Thread thread, long deadlineNanos) {
        boolean interrupted = false;
        while (thread.isAlive() && deadlineNanos - System.nanoTime() > 0) {
            try {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadlineNanos - System.nanoTime());
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return !thread.isAlive();
    }
}
