package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;

/**
 * What a host and its plugins share.
 *
 * <p>There are two locks. {@link #lifecycle} is held through each change, which may take as long as a plugin's start.
 * The registry's own, taken inside it, guards only the switch from one activation to the next, so that taking a lease
 * never waits for a plugin.
 */
final class Registry {
    final Object lifecycle = new Object();

    private final BuiltIns builtIns = new BuiltIns();
    private final List<Offer> registered = new ArrayList<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private final List<PluginListener> listeners = new CopyOnWriteArrayList<>();
    private @Nullable HostView view;
    private volatile @Nullable Leaks leaks;
    private boolean closed;
    private int leases;

    BuiltIns builtIns() {
        return builtIns;
    }

    List<PluginListener> listeners() {
        return listeners;
    }

    HostView view() {
        if (view == null) {
            view = new HostView();
        }
        return view;
    }

    synchronized void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the plugin host is closed");
        }
    }

    synchronized void register(List<Offer> offers) {
        registered.addAll(offers);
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

    /** The provider that has the offer's name already, other than in the plugin that it is to replace. */
    @Nullable
    Offer rivalOf(Offer offer, @Nullable Plugin replaced) {
        Offer rival = offer.rivalIn(builtIns.offers(offer.service()));
        rival = rival != null ? rival : offer.rivalIn(registered);
        for (Plugin plugin : plugins()) {
            Activation active = plugin.active();
            if (rival == null && active != null && !plugin.equals(replaced)) {
                rival = offer.rivalIn(active.offers());
            }
        }
        return rival;
    }

    synchronized Lease lease() {
        requireOpen();
        List<Offer> offers = new ArrayList<>(registered);
        List<Activation> held = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (Plugin plugin : plugins) {
            failures.addAll(plugin.failures());
            Activation active = plugin.active();
            if (active != null) {
                active.retain();
                held.add(active);
                offers.addAll(active.offers());
            }
        }
        leases++;
        return new Lease(this, offers, held, failures);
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
        Leaks watched = leaks;
        if (watched == null) {
            watched = new Leaks();
            leaks = watched;
        }
        Failure leak = watched.watch(plugin, origin, loader);
        if (leak != null) {
            warn(leak);
        }
    }

    List<Failure> leaks() {
        Leaks watched = leaks;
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
