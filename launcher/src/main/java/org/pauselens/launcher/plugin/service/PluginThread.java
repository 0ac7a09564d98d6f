package org.pauselens.launcher.plugin.service;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.FailureExplainer;

/**
 * Runs a plugin's constructors and callbacks on a thread that ends with them, so that no thread-local value of the
 * caller's pins the plugin. Threads that the plugin starts inherit its loader as their context, by which leaked ones are found.
 */
public final class PluginThread {
    private static final long LIMIT_SECONDS = 60;

    private PluginThread() {}

    /** Returns what went wrong, or null. */
    public static @Nullable String run(ClassLoader loader, Runnable work) {
        AtomicReference<@Nullable String> problem = new AtomicReference<>();
        Thread thread = new Thread("pauselens-plugin") {
            @Override
            public void run() {
                try {
                    work.run();
                } catch (Throwable e) {
                    problem.set("threw " + FailureExplainer.of(e));
                }
            }
        };
        thread.setDaemon(true);
        thread.setContextClassLoader(loader);
        thread.start();
        if (!awaitEnd(thread, System.nanoTime() + TimeUnit.SECONDS.toNanos(LIMIT_SECONDS))) {
            thread.interrupt();
            return "took more than " + LIMIT_SECONDS + " s; move slow work to a thread of the plugin's own";
        }
        thread.setContextClassLoader(null);
        return problem.get();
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
