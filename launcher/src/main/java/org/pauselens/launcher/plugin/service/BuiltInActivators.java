package org.pauselens.launcher.plugin.service;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.summary.FailureText;

/** Starts and stops the activators on the host's own path, such as those of plugins that were linked into an image. */
public final class BuiltInActivators {
    private final LifecycleLock lock;
    private final ActivatorContexts contexts;
    private final List<PluginActivator> started = new CopyOnWriteArrayList<>();
    private final List<Failure> failures = new CopyOnWriteArrayList<>();
    private final Set<String> originsNotStarted = ConcurrentHashMap.newKeySet();
    private boolean begun;
    private volatile boolean done;

    public BuiltInActivators(LifecycleLock lock, ActivatorContexts contexts) {
        this.lock = lock;
        this.contexts = contexts;
    }

    /** Starts them the first time, and returns when each has started or failed. */
    public void start() {
        if (done) {
            return;
        }
        synchronized (lock) {
            if (!begun) {
                begun = true;
                try {
                    startAll();
                } finally {
                    done = true;
                }
            }
            while (!done) {
                lock.pause();
            }
        }
    }

    /** Stops them, last first, and returns the failures of that. */
    public List<Failure> stop() {
        List<Failure> problems = new CopyOnWriteArrayList<>();
        synchronized (lock) {
            while (!started.isEmpty()) {
                PluginActivator activator = started.remove(started.size() - 1);
                PluginThread thread =
                        new PluginThread(lock, activator.getClass().getClassLoader(), () -> {
                            try {
                                activator.stop();
                            } catch (Throwable e) {
                                problems.add(BuiltInProviders.failure(activator, "stop() threw ", e));
                            }
                        });
                if (!thread.await(PluginThread.STOP_LIMIT)) {
                    problems.add(failure(activator, PluginThread.STOP_TOO_SLOW));
                }
            }
        }
        return problems;
    }

    List<Failure> failures() {
        return failures;
    }

    /** Whether an activator of the provider's jar or module has failed. */
    boolean holdsBack(Provider provider) {
        return !originsNotStarted.isEmpty() && originsNotStarted.contains(NamedProvider.originOf(provider.getClass()));
    }

    private void startAll() {
        List<PluginActivator> activators = new ArrayList<>();
        for (PluginActivator activator : BuiltInProviders.instances(PluginActivator.class, failures)) {
            int place = 0;
            while (place < activators.size()
                    && !requires(activators.get(place).getClass().getModule(), activator)) {
                place++;
            }
            activators.add(place, activator);
        }
        List<PluginThread> threads = new ArrayList<>();
        for (PluginActivator activator : activators) {
            for (int i = 0; i < threads.size(); i++) {
                if (requires(activator.getClass().getModule(), activators.get(i))) {
                    threads.get(i).await(PluginThread.START_LIMIT);
                }
            }
            PluginThread thread = new PluginThread(lock, activator.getClass().getClassLoader(), () -> start(activator));
            threads.add(thread);
            thread.await(PluginThread.HEAD_START);
        }
        for (int i = 0; i < threads.size(); i++) {
            if (!threads.get(i).await(PluginThread.START_LIMIT)) {
                fail(failure(activators.get(i), PluginThread.START_TOO_SLOW));
                threads.get(i).interrupt();
            }
        }
    }

    /** Whether a module requires that of an activator, directly or through others. */
    private static boolean requires(Module module, PluginActivator activator) {
        if (module.getLayer() == null || FailureExplainer.isJdk(module.getName())) {
            return false;
        }
        return module.getDescriptor().requires().stream()
                .flatMap(required -> module.getLayer().findModule(required.name()).stream())
                .anyMatch(next -> next.equals(activator.getClass().getModule()) || requires(next, activator));
    }

    private void start(PluginActivator activator) {
        String origin = NamedProvider.originOf(activator.getClass());
        List<String> names = new ArrayList<>(List.of(origin.replaceFirst("(-\\d+\\..*)?\\.jar$", "")));
        if (activator.getClass().getModule().isNamed()) {
            names.add(activator.getClass().getModule().getName());
        }
        try {
            activator.start(contexts.of(names, origin));
            started.add(activator);
        } catch (Throwable e) {
            fail(BuiltInProviders.failure(activator, "start() threw ", e));
        }
    }

    private void fail(Failure failure) {
        failures.add(failure);
        originsNotStarted.add(failure.origin());
    }

    private static Failure failure(PluginActivator activator, String message) {
        return new FailureText(activator.getClass().getName(), NamedProvider.originOf(activator.getClass()), message);
    }
}
