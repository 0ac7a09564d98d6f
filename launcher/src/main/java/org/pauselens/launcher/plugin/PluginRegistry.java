package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.layer.HostModules;
import org.pauselens.launcher.plugin.layer.LeakDetector;
import org.pauselens.launcher.plugin.service.BuiltInProviders;
import org.pauselens.launcher.plugin.service.NamedProvider;

/**
 * What a host and its plugins share.
 *
 * <p>There are two locks. {@link #lifecycle} is held through each change, which may take as long as a plugin's start.
 * The registry's own, taken inside it, guards only the switch from one instance to the next, so that taking a lease
 * never waits for a plugin.
 */
final class PluginRegistry {
    final Object lifecycle = new Object();

    private final BuiltInProviders builtIns = new BuiltInProviders();
    private final List<NamedProvider> registered = new ArrayList<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private final List<PluginListener> listeners = new CopyOnWriteArrayList<>();
    private @Nullable HostModules host;
    private volatile @Nullable LeakDetector leaks;
    private boolean closed;
    private int leases;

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

    /** The provider that has this one's name already, other than in the plugin that it is to replace. */
    @Nullable
    NamedProvider rivalOf(NamedProvider named, @Nullable Plugin replaced) {
        NamedProvider rival = named.rivalIn(builtIns.provided(named.service()));
        rival = rival != null ? rival : named.rivalIn(registered);
        for (Plugin plugin : plugins()) {
            PluginInstance active = plugin.active();
            if (rival == null && active != null && !plugin.equals(replaced)) {
                rival = named.rivalIn(active.provided());
            }
        }
        return rival;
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

    void close() {
        synchronized (this) {
            closed = true;
        }
        List<Plugin> all = plugins();
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).uninstall("the host was closed");
        }
        stopBuiltInsIfDone();
    }

    void unloaded(String plugin, String origin, ClassLoader loader) {
        LeakDetector watched = leaks;
        if (watched == null) {
            watched = new LeakDetector();
            leaks = watched;
        }
        Failure leak = watched.watch(plugin, origin, loader);
        if (leak != null) {
            warn(leak);
        }
    }

    List<Failure> leaks() {
        LeakDetector watched = leaks;
        return watched == null ? List.of() : watched.find();
    }

    void announce(Plugin plugin, Plugin.State state, String reason) {
        for (PluginListener listener : listeners) {
            try {
                listener.onState(plugin, state, reason);
            } catch (RuntimeException e) {
                uncaught(e);
            }
        }
    }

    void warn(Failure problem) {
        synchronized (lifecycle) {
            for (PluginListener listener : listeners) {
                try {
                    listener.onWarning(problem);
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
        for (Failure failure : builtIns.stop()) {
            warn(failure);
        }
    }

    private static void uncaught(RuntimeException thrown) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), thrown);
    }
}
