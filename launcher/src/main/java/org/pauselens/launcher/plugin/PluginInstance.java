package org.pauselens.launcher.plugin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.OptionException;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.PluginContext;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.fault.ThrownFailure;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.jar.PluginJar;
import org.pauselens.launcher.plugin.layer.PluginLayer;
import org.pauselens.launcher.plugin.layer.ResolvedPlugin;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.PluginThread;
import org.pauselens.launcher.plugin.service.ServiceType;
import org.pauselens.summary.FailureText;

/**
 * A plugin from its start to its stop: one loader, its activators and its providers. Its lists belong to the starting
 * thread until that is done, and to the lifecycle lock from then on.
 */
final class PluginInstance implements Comparable<PluginInstance> {
    /** How long to wait for the stop of a plugin whose start has not returned, or when others have used up the time. */
    private static final Duration BRIEFLY = Duration.ofMillis(500);

    private final Plugin plugin;
    private final PluginRegistry registry;
    private final PluginLayer layer;
    private final JarSnapshot snapshot;
    private final List<PluginInstance> dependencies;
    private final long number;
    private final Set<PluginInstance> partners = new LinkedHashSet<>();
    private final List<PluginActivator> started = new ArrayList<>();
    private final List<NamedProvider> provided = new ArrayList<>();
    private final List<ProviderInfo> infos = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private @Nullable PluginThread starting;
    private volatile boolean ended;

    /** Counts the leases and dependents that use it, and the plugin while this is its current or next instance. */
    private final AtomicInteger holders = new AtomicInteger(1);

    PluginInstance(Plugin plugin, PluginRegistry registry, ResolvedPlugin resolved, List<PluginInstance> dependencies) {
        this.plugin = plugin;
        this.registry = registry;
        this.snapshot = resolved.snapshot();
        this.dependencies = dependencies;
        this.number = registry.nextInstanceNumber();
        List<PluginLayer> parents = new ArrayList<>();
        for (PluginInstance dependency : dependencies) {
            dependency.retain();
            parents.add(dependency.layer);
        }
        this.layer = new PluginLayer(resolved, registry.host(), parents);
        snapshot.retain();
    }

    Plugin plugin() {
        return plugin;
    }

    JarSnapshot snapshot() {
        return snapshot;
    }

    ResolvedPlugin resolved() {
        return layer.resolved();
    }

    /** Orders by start, so that an instance comes after all its dependencies. */
    @Override
    public int compareTo(PluginInstance other) {
        return Long.compare(number, other.number);
    }

    List<PluginInstance> dependencies() {
        return dependencies;
    }

    /** The instances that use a service of this one, or provide one to it. */
    Set<PluginInstance> partners() {
        return partners;
    }

    List<NamedProvider> provided() {
        return provided;
    }

    List<ProviderInfo> infos() {
        return infos;
    }

    List<Failure> failures() {
        return failures;
    }

    void defineLayer(List<PluginInstance> serviceUsers) throws LoadException {
        List<PluginLayer> layers = new ArrayList<>();
        for (PluginInstance user : serviceUsers) {
            partners.add(user);
            user.partners.add(this);
            layers.add(user.layer);
        }
        layer.define(layers);
    }

    /** Begins, the first time, to start the activators and make the providers. Returns whether that is done. */
    boolean advance() throws LoadException {
        if (starting == null) {
            starting = new PluginThread(registry.lifecycle, layer.loader(), this::create);
        }
        if (!starting.isDone()) {
            if (starting.isOlderThan(PluginThread.START_LIMIT)) {
                throw new LoadException(snapshot.origin().toString(), PluginThread.START_TOO_SLOW);
            }
            return false;
        }
        if (provided.isEmpty()) {
            allowFailures(0);
        }
        return true;
    }

    /** Leaves out each provider whose name is among those taken, and adds the others to them. */
    void claimNames(List<NamedProvider> taken) throws LoadException {
        for (int i = 0; i < provided.size(); i++) {
            NamedProvider named = provided.get(i);
            NamedProvider rival = named.rivalIn(registry.builtIns().provided(named.service()));
            rival = rival != null ? rival : named.rivalIn(taken);
            if (rival == null) {
                taken.add(named);
            } else {
                failures.add(new FailureText(named.name(), named.origin(), named.clashWith(rival)));
                provided.remove(i);
                infos.remove(i--);
            }
        }
        if (provided.isEmpty()) {
            allowFailures(0);
        }
    }

    void allowFailures(int atMost) throws LoadException {
        if (failures.size() > atMost) {
            throw new LoadException(failures.get(0), failureText());
        }
    }

    String failureText() {
        return failures.stream().map(Failure::message).collect(Collectors.joining("; "));
    }

    void retain() {
        holders.incrementAndGet();
    }

    /** The last holder to let go stops it, and then lets go of its dependencies. */
    void release() {
        if (holders.decrementAndGet() > 0) {
            return;
        }
        synchronized (registry.lifecycle) {
            end();
            plugin.ended(this);
            for (int i = dependencies.size() - 1; i >= 0; i--) {
                dependencies.get(i).release();
            }
        }
    }

    private void end() {
        ended = true;
        String origin = snapshot.origin().toString();
        boolean midStart = starting != null && !starting.isDone();
        if (starting != null && midStart) {
            starting.interrupt();
        }
        if (!midStart && started.isEmpty()) {
            snapshot.release();
            registry.unloaded(plugin.name(), origin, layer.loader());
            return;
        }
        List<Failure> thrown = new CopyOnWriteArrayList<>();
        PluginThread stopping = new PluginThread(registry.lifecycle, layer.loader(), () -> stop(thrown));
        boolean stopped = stopping.await(midStart || registry.isLateInClosing() ? BRIEFLY : PluginThread.STOP_LIMIT);
        thrown.forEach(registry::warn);
        if (stopped) {
            registry.unloaded(plugin.name(), origin, layer.loader());
        } else {
            registry.leakDetector().add(plugin.name(), origin, layer.loader());
            registry.warn(new FailureText(
                    plugin.name(),
                    origin,
                    midStart ? "its start has not returned, and is no longer waited for" : PluginThread.STOP_TOO_SLOW));
        }
    }

    /** Stops the activators, last first, once their start has returned. */
    private void stop(List<Failure> thrown) {
        Objects.requireNonNull(starting).await(Duration.ofNanos(Long.MAX_VALUE));
        for (int i = started.size() - 1; i >= 0; i--) {
            try {
                started.get(i).stop();
            } catch (Throwable e) {
                thrown.add(failure(snapshot.origin().toString(), "its stop threw ", e));
            }
        }
        snapshot.release();
    }

    private void create() {
        try {
            for (PluginActivator activator : instances(PluginActivator.class)) {
                if (failures.isEmpty() && !ended) {
                    activator.start(context());
                    started.add(activator);
                }
            }
            if (!failures.isEmpty() || ended) {
                return;
            }
            for (Class<? extends Provider> service : ServiceType.ALL) {
                for (Provider provider : instances(service)) {
                    add(service, provider);
                }
            }
        } catch (Throwable e) {
            provided.clear();
            failures.add(0, failure(snapshot.origin().toString(), "its start threw ", e));
        }
    }

    private PluginContext context() {
        List<String> names = new ArrayList<>(List.of(plugin.name()));
        snapshot.mainJars().forEach(jar -> names.add(jar.descriptor().name()));
        return registry.contexts().of(names, snapshot.origin().toString());
    }

    private void add(Class<? extends Provider> service, Provider provider) {
        String className = provider.getClass().getName();
        PluginJar jar = jarOf(service, className);
        try {
            NamedProvider named = registry.contexts().configure(NamedProvider.of(service, provider, jar.origin()));
            infos.add(new ProviderInfo(named, jar.version()));
            provided.add(named);
        } catch (OptionException e) {
            failures.add(failure(jar.origin(), className + " refuses its settings, or a threshold of its own: ", e));
        } catch (RuntimeException | LinkageError e) {
            failures.add(failure(jar.origin(), className + " cannot give its name, description or thresholds: ", e));
        }
    }

    private Failure failure(String origin, String prefix, Throwable thrown) {
        return new ThrownFailure(
                plugin.name(), origin, prefix + FailureExplainer.of(thrown, snapshot.providerClasses()), thrown);
    }

    private <S> List<S> instances(Class<S> service) {
        int declared = snapshot.providerCount(service);
        if (declared == 0) {
            return List.of();
        }
        List<Error> errors = new ArrayList<>();
        List<S> found =
                ServiceType.instantiate(ServiceLoader.load(service, layer.loader()), layer.loader(), declared, errors);
        for (Error error : errors) {
            String message = FailureExplainer.ofCreation(error, snapshot.providerClasses());
            failures.add(new ThrownFailure(plugin.name(), jarOf(service, "").origin(), message, error));
        }
        return found;
    }

    /** The jar that declares the provider, or else the first that declares any of the service. */
    private PluginJar jarOf(Class<?> service, String className) {
        PluginJar first = null;
        for (PluginJar jar : snapshot.jars()) {
            List<String> declared = JarSnapshot.providersIn(jar, service);
            if (declared.contains(className)) {
                return jar;
            }
            first = first == null && !declared.isEmpty() ? jar : first;
        }
        return Objects.requireNonNull(first);
    }
}
