package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.jar.PluginJar;
import org.pauselens.launcher.plugin.layer.ResolvedPlugin;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.PluginThread;
import org.pauselens.launcher.plugin.service.ServiceType;
import org.pauselens.summary.FailureText;

/** A plugin from its start to its stop: one loader, its activators and its providers. */
final class PluginInstance {
    private final Plugin plugin;
    private final JarSnapshot snapshot;
    private final ClassLoader loader;
    private final List<PluginActivator> started = new CopyOnWriteArrayList<>();
    private final List<NamedProvider> provided = new ArrayList<>();
    private final List<ProviderInfo> infos = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();

    /** Counts the leases that use it, and the plugin while this is its current instance. */
    private final AtomicInteger holders = new AtomicInteger(1);

    PluginInstance(Plugin plugin, ResolvedPlugin resolution) throws LoadException {
        this.plugin = plugin;
        this.snapshot = resolution.snapshot();
        this.loader = resolution.newLoader("plugin " + plugin.name());
        snapshot.retain();
    }

    /**
     * Starts the activators, then makes the providers. One that fails, or whose name is taken, is left out.
     *
     * @throws LoadException if an activator fails or no provider is left; the caller must still {@link #end} it
     */
    void start(PluginRegistry registry) throws LoadException {
        String problem = PluginThread.run(loader, this::create);
        if (problem != null) {
            throw new LoadException(snapshot.origin().toString(), "its start " + problem);
        }
        for (int i = 0; i < provided.size(); i++) {
            NamedProvider named = provided.get(i);
            NamedProvider rival = named.rivalIn(provided.subList(0, i));
            rival = rival != null ? rival : registry.rivalOf(named, plugin);
            if (rival != null) {
                failures.add(new FailureText(named.name(), named.origin(), named.clashWith(rival)));
                provided.remove(i);
                infos.remove(i--);
            }
        }
        if (provided.isEmpty()) {
            requireWhole();
        }
    }

    void requireWhole() throws LoadException {
        if (!failures.isEmpty()) {
            throw new LoadException(failures.get(0).origin(), failureText());
        }
    }

    String failureText() {
        StringJoiner text = new StringJoiner("; ");
        for (Failure failure : failures) {
            text.add(failure.message());
        }
        return text.toString();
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

    void retain() {
        holders.incrementAndGet();
    }

    void release() {
        if (holders.decrementAndGet() == 0) {
            plugin.unused(this);
        }
    }

    /** Stops the activators, last first, and gives the loader up. */
    void end(PluginRegistry registry) {
        String origin = snapshot.origin().toString();
        for (int i = started.size() - 1; i >= 0; i--) {
            PluginActivator activator = started.get(i);
            String problem = PluginThread.run(loader, () -> call(activator, false));
            if (problem != null) {
                registry.warn(new FailureText(plugin.name(), origin, "its stop " + problem));
            }
        }
        registry.unloaded(plugin.name(), origin, loader);
        snapshot.release();
    }

    private void create() {
        for (PluginActivator activator : instances(PluginActivator.class)) {
            if (failures.isEmpty()) {
                call(activator, true);
                started.add(activator);
            }
        }
        if (!failures.isEmpty()) {
            return;
        }
        for (Class<? extends Provider> service : ServiceType.ALL) {
            for (Provider provider : instances(service)) {
                add(service, provider);
            }
        }
    }

    private void add(Class<? extends Provider> service, Provider provider) {
        String className = provider.getClass().getName();
        PluginJar jar = jarOf(service, className);
        try {
            NamedProvider named = NamedProvider.of(service, provider, jar.origin());
            infos.add(new ProviderInfo(named, jar.version()));
            provided.add(named);
        } catch (RuntimeException | LinkageError e) {
            failures.add(new FailureText(
                    plugin.name(),
                    jar.origin(),
                    className + " cannot give its name or description: " + FailureExplainer.of(e)));
        }
    }

    private <S> List<S> instances(Class<S> service) {
        int declared = snapshot.providerCount(service);
        if (declared == 0) {
            return List.of();
        }
        List<String> problems = new ArrayList<>();
        List<S> found = ServiceType.instantiate(ServiceLoader.load(service, loader), declared, problems);
        for (String problem : problems) {
            failures.add(new FailureText(plugin.name(), jarOf(service, "").origin(), problem));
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

    private static void call(PluginActivator activator, boolean start) {
        try {
            if (start) {
                activator.start();
            } else {
                activator.stop();
            }
        } catch (Exception e) {
            throw new ServiceConfigurationError(activator.getClass().getName(), e);
        }
    }
}
