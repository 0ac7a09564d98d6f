package org.pauselens.launcher.plugin.layer;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.service.PluginThread;
import org.pauselens.summary.FailureText;

/** Finds the class loaders of stopped plugins that the garbage collector cannot free. */
public final class LeakDetector {
    private static final long THREAD_GRACE_NANOS = 500_000_000;
    private static final int COLLECTIONS = 3;

    private record StoppedLoader(String plugin, String origin, WeakReference<ClassLoader> loader) {}

    private final List<StoppedLoader> watched = new ArrayList<>();

    /** Starts to watch a loader. */
    public synchronized void add(String plugin, String origin, ClassLoader loader) {
        forgetCollected();
        watched.add(new StoppedLoader(plugin, origin, new WeakReference<>(loader)));
    }

    /** Starts to watch a loader, and returns the leak if threads show one already. */
    @Nullable
    public Failure watch(String plugin, String origin, ClassLoader loader) {
        add(plugin, origin, loader);
        // The JDK keeps the thread that waited for a child process for a minute, with the context of whoever started
        // it.
        for (Thread thread : threadsOf(loader)) {
            if (thread.getName().startsWith("process reaper")) {
                thread.setContextClassLoader(null);
            }
        }
        // A plugin may tell its threads to end without waiting for them.
        long deadlineNanos = System.nanoTime() + THREAD_GRACE_NANOS;
        for (Thread thread : threadsOf(loader)) {
            PluginThread.awaitEnd(thread, deadlineNanos);
        }
        return threadsOf(loader).isEmpty() ? null : describe(plugin, origin, loader);
    }

    /** Collects garbage if any loader is still there, and describes those that stay. */
    public synchronized List<Failure> find() {
        for (int i = 0; i < COLLECTIONS && !forgetCollected(); i++) {
            System.gc();
            // What awaits a cleaner or a finalizer goes only in the collection after that has run.
            LockSupport.parkNanos(i * 50_000_000L);
        }
        List<Failure> leaks = new ArrayList<>();
        for (StoppedLoader stopped : watched) {
            ClassLoader loader = stopped.loader().get();
            if (loader != null) {
                leaks.add(describe(stopped.plugin(), stopped.origin(), loader));
            }
        }
        return List.copyOf(leaks);
    }

    private boolean forgetCollected() {
        for (Iterator<StoppedLoader> each = watched.iterator(); each.hasNext(); ) {
            if (each.next().loader().refersTo(null)) {
                each.remove();
            }
        }
        return watched.isEmpty();
    }

    private static Failure describe(String plugin, String origin, ClassLoader loader) {
        Set<String> threads = new TreeSet<>();
        for (Thread thread : threadsOf(loader)) {
            if (thread.getName().equals("pauselens-call")) {
                return new FailureText(
                        plugin, origin, "its classes cannot be unloaded, as a call of it has not returned");
            }
            threads.add('"' + thread.getName() + '"');
        }
        String cause = threads.isEmpty()
                ? "something still refers to them: a thread, a thread-local value, a JDBC driver or other registration with"
                        + " the JDK, or a provider kept after its lease; undo it in PluginActivator.stop()"
                : "it left running the thread " + String.join(", ", threads) + "; end it in PluginActivator.stop()";
        return new FailureText(plugin, origin, "its classes cannot be unloaded, as " + cause);
    }

    private static List<Thread> threadsOf(ClassLoader loader) {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] all = new Thread[2 * root.activeCount() + 16];
        List<Thread> found = new ArrayList<>();
        for (int i = root.enumerate(all) - 1; i >= 0; i--) {
            boolean its = all[i].getContextClassLoader() == loader
                    || all[i].getClass().getClassLoader() == loader;
            if (its && !all[i].equals(Thread.currentThread())) {
                found.add(all[i]);
            }
        }
        return found;
    }
}
