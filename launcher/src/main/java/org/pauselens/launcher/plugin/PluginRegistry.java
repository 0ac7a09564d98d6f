package org.pauselens.launcher.plugin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Options;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.layer.HostModules;
import org.pauselens.launcher.plugin.layer.LeakDetector;
import org.pauselens.launcher.plugin.service.ActivatorContexts;
import org.pauselens.launcher.plugin.service.BuiltInActivators;
import org.pauselens.launcher.plugin.service.BuiltInProviders;
import org.pauselens.launcher.plugin.service.LifecycleLock;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.PluginThread;

/**
 * What a host and its plugins share.
 *
 * <p>There are two locks. {@link #lifecycle} is held through each change, except while it waits for a plugin's code.
 * The registry's own, taken inside it, guards only the switch from one instance to the next, so that taking a lease
 * never waits for a change.
 */
final class PluginRegistry {
    final LifecycleLock lifecycle = new LifecycleLock();

    private final ActivatorContexts contexts;
    private final BuiltInActivators activators;
    private final BuiltInProviders builtIns;
    private final List<NamedProvider> registered = new ArrayList<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private final List<PluginListener> listeners = new CopyOnWriteArrayList<>();
    private @Nullable HostModules host;
    private volatile @Nullable LeakDetector leaks;
    private boolean closed;
    private boolean closing;
    private long closedAtNanos;
    private long instancesMade;
    private int leases;

    final Duration callLimit;

    PluginRegistry(Map<String, Options> settings, Duration callLimit) {
        this.callLimit = callLimit;
        contexts = new ActivatorContexts(settings, this::inform, this::warn);
        activators = new BuiltInActivators(lifecycle, contexts);
        builtIns = new BuiltInProviders(activators, contexts);
    }

    ActivatorContexts contexts() {
        return contexts;
    }

    BuiltInActivators activators() {
        return activators;
    }

    BuiltInProviders builtIns() {
        return builtIns;
    }

    List<PluginListener> listeners() {
        return listeners;
    }

    HostModules host() {
        if (host == null) {
            host = new HostModules();
        }
        return host;
    }

    synchronized void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the plugin host is closed");
        }
    }

    synchronized void register(List<NamedProvider> provided) {
        registered.addAll(provided);
    }

    synchronized void add(Plugin plugin) {
        plugins.add(plugin);
    }

    synchronized void remove(Plugin plugin) {
        plugins.remove(plugin);
    }

    synchronized List<Plugin> plugins() {
        return List.copyOf(plugins);
    }

    /** The jars of each plugin that has any, in a new map. The caller holds the lifecycle lock. */
    Map<Plugin, JarSnapshot> snapshots() {
        Map<Plugin, JarSnapshot> snapshots = new LinkedHashMap<>();
        for (Plugin plugin : plugins()) {
            JarSnapshot snapshot = plugin.snapshot();
            if (snapshot != null) {
                snapshots.put(plugin, snapshot);
            }
        }
        return snapshots;
    }

    /** The registered providers and those of all plugins but the given ones, in a new list. */
    synchronized List<NamedProvider> providersOutside(Set<Plugin> excepted) {
        List<NamedProvider> provided = new ArrayList<>(registered);
        for (Plugin plugin : plugins) {
            PluginInstance active = plugin.active();
            if (active != null && !excepted.contains(plugin)) {
                provided.addAll(active.provided());
            }
        }
        return provided;
    }

    synchronized List<PluginInstance> activeInStartOrder() {
        List<PluginInstance> instances = new ArrayList<>();
        for (Plugin plugin : plugins) {
            PluginInstance active = plugin.active();
            if (active != null) {
                instances.add(active);
            }
        }
        Collections.sort(instances);
        return instances;
    }

    void releaseLastFirst(Collection<PluginInstance> instances) {
        List<PluginInstance> sorted = new ArrayList<>(instances);
        sorted.sort(Collections.reverseOrder());
        for (PluginInstance instance : sorted) {
            instance.release();
        }
    }

    long nextInstanceNumber() {
        return instancesMade++;
    }

    synchronized Lease lease() {
        requireOpen();
        List<NamedProvider> provided = new ArrayList<>(registered);
        List<PluginInstance> held = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (Plugin plugin : plugins) {
            failures.addAll(plugin.failures());
            PluginInstance active = plugin.active();
            if (active != null) {
                active.retain();
                held.add(active);
                // A provider of its services may have been withdrawn, and this one not yet restarted without it.
                for (PluginInstance partner : active.partners()) {
                    partner.retain();
                    held.add(partner);
                }
                provided.addAll(active.provided());
            }
        }
        leases++;
        return new Lease(this, provided, held, failures);
    }

    void leaseClosed() {
        synchronized (this) {
            leases--;
        }
        stopBuiltInsIfDone();
    }

    /** Uninstalls every plugin, the last started first. The caller holds the lifecycle lock. */
    void close() {
        synchronized (this) {
            closed = true;
        }
        closedAtNanos = System.nanoTime();
        closing = true;
        lifecycle.signal();
        // Starts that are under way give up now, and let go of the plugins that they require.
        for (Plugin plugin : plugins()) {
            for (StartGroup claim = plugin.claim();
                    claim != null && !claim.isOwnedByThisThread() && !isLateInClosing();
                    claim = plugin.claim()) {
                lifecycle.pause();
            }
        }
        List<Plugin> all = new ArrayList<>(plugins());
        for (PluginInstance instance : activeInStartOrder()) {
            all.remove(instance.plugin());
            all.add(instance.plugin());
        }
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).uninstall("the host was closed");
        }
        closing = false;
        stopBuiltInsIfDone();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Whether slow plugins have used up the time that closing may take. */
    boolean isLateInClosing() {
        return closing && System.nanoTime() - closedAtNanos > PluginThread.STOP_LIMIT.toNanos();
    }

    LeakDetector leakDetector() {
        LeakDetector watched = leaks;
        if (watched == null) {
            watched = new LeakDetector();
            leaks = watched;
        }
        return watched;
    }

    void unloaded(String plugin, String origin, ClassLoader loader) {
        Failure leak = leakDetector().watch(plugin, origin, loader);
        if (leak != null) {
            warn(leak);
        }
    }

    List<Failure> leaks() {
        LeakDetector watched = leaks;
        return watched == null ? List.of() : watched.find();
    }

    void announce(Plugin plugin, Plugin.State state, String reason) {
        if (!listeners.isEmpty()) {
            tell(listener -> listener.onState(plugin, state, reason));
        }
    }

    void warn(Failure problem) {
        tell(listener -> listener.onWarning(problem));
    }

    private void inform(String plugin, String message) {
        tell(listener -> listener.onMessage(plugin, message));
    }

    private void tell(Consumer<PluginListener> news) {
        synchronized (lifecycle) {
            for (PluginListener listener : listeners) {
                try {
                    news.accept(listener);
                } catch (RuntimeException e) {
                    uncaught(e);
                }
            }
        }
    }

    private void stopBuiltInsIfDone() {
        synchronized (this) {
            if (!closed || leases > 0) {
                return;
            }
        }
        for (Failure failure : activators.stop()) {
            warn(failure);
        }
    }

    private static void uncaught(RuntimeException thrown) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
    }
}
