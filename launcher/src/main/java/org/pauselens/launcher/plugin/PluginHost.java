package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.PluginPaths;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.ServiceType;

/**
 * Holds the built-in providers, a program's own and those of plugins. It is thread-safe, and hosts are independent.
 *
 * <p>A plugin is a jar or a folder of jars, modular or plain. It sees the JDK, the API and the libraries {@code
 * histograms}, {@code phases} and {@code serializers}, and nothing else of the program. A modular plugin also sees what the plugins that it
 * requires export. Of two
 * providers with one name, the one that was there first stays and the other is a failure that names both jars.
 */
public final class PluginHost implements AutoCloseable {
    private static final long POLL_MILLIS = 500;

    private final PluginRegistry registry;
    private final List<FolderWatch> watches = new ArrayList<>();

    private PluginHost(Map<String, Options> settings, Duration callLimit) {
        registry = new PluginRegistry(settings, callLimit);
    }

    /** {@return a host with the built-in providers and no plugins} */
    public static PluginHost create() {
        return builder().build();
    }

    /**
     * {@return a builder, for a host whose plugins take settings}
     *
     * @since 1.1
     */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Makes a {@link PluginHost}.
     *
     * @since 1.1
     */
    public static final class Builder {
        private final Map<String, Options> settings = new HashMap<>();

        private Duration callLimit = Duration.ofSeconds(30);

        private Builder() {}

        /**
         * {@return this builder, with the time after which a provider that is inside one call is dropped as failed} It
         * is 30 seconds by default. Sources, sinks and commands at work may wait as long as they like.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder callLimit(Duration limit) {
            if (limit.isNegative() || limit.isZero()) {
                throw new IllegalArgumentException("the limit must be positive: " + limit);
            }
            callLimit = limit;
            return this;
        }

        /**
         * {@return this builder, with the settings of a plugin or provider} Its activators get them at each start, however late
         * the plugin is installed.
         *
         * @param name the {@linkplain Plugin#name() plugin's name} or that of its module
         * @throws IllegalArgumentException if that name has settings already
         */
        public Builder settings(String name, Options options) {
            if (settings.putIfAbsent(Objects.requireNonNull(name, "name"), Objects.requireNonNull(options, "options"))
                    != null) {
                throw new IllegalArgumentException(name + " is given settings twice");
            }
            return this;
        }

        /** {@return a host with the built-in providers and no plugins} */
        public PluginHost build() {
            return new PluginHost(settings, callLimit);
        }
    }

    /**
     * {@return the names, sorted, whose settings nothing has asked for yet} After the plugins have started, these are
     * mistyped or belong to a plugin that takes none.
     *
     * @since 1.1
     */
    public List<String> unusedSettings() {
        registry.activators().start();
        if (!registry.contexts().unused().isEmpty()) {
            ServiceType.ALL.forEach(registry.builtIns()::provided); // They are made only when first asked for.
        }
        return registry.contexts().unused();
    }

    /**
     * Adds a provider of the program's own, for every service that it implements.
     *
     * @throws IllegalArgumentException if it implements none, or its name is taken
     */
    public void register(Provider provider) {
        registry.activators().start();
        synchronized (registry.lifecycle) {
            registry.requireOpen();
            List<NamedProvider> provided = new ArrayList<>();
            for (Class<? extends Provider> service : ServiceType.ALL) {
                if (service.isInstance(provider)) {
                    NamedProvider named = NamedProvider.of(service, provider, null);
                    NamedProvider rival = named.rivalIn(registry.builtIns().provided(service));
                    rival = rival != null ? rival : named.rivalIn(registry.providersOutside(Set.of()));
                    if (rival != null) {
                        throw new IllegalArgumentException(named.clashWith(rival));
                    }
                    provided.add(named);
                }
            }
            if (provided.isEmpty()) {
                throw new IllegalArgumentException(provider.getClass().getName() + " implements none of the services");
            }
            registry.register(provided);
        }
    }

    /**
     * {@return a new plugin in state <code>INSTALLED</code>, from private copies of a jar or of a folder's jars}
     *
     * @throws PluginException if they cannot be read; nothing is installed then
     */
    public Plugin install(Path jarOrFolder) throws PluginException {
        synchronized (registry.lifecycle) {
            registry.requireOpen();
            Plugin plugin = new Plugin(registry, jarOrFolder);
            registry.add(plugin);
            try {
                plugin.copyIfAbsent();
                return plugin;
            } catch (LoadException e) {
                registry.remove(plugin);
                throw new PluginException(e);
            }
        }
    }

    /**
     * Installs and starts each jar and each folder of jars in a folder, each after those that it requires and else in the order of
     * their names. A slow one is overtaken, and this returns when all have started. Of two versions of a plugin, the
     * newer is taken. A plugin that fails
     * stays in state {@code FAILED}, and is among the {@linkplain Lease#failures() failures} of later leases. Given a jar,
     * it takes that alone.
     *
     * @throws IOException if the folder cannot be read
     */
    public void installAll(Path folder) throws IOException {
        List<Path> paths = pluginsIn(folder);
        synchronized (registry.lifecycle) {
            PluginChanges.Arrivals arrivals = new PluginChanges(registry).install(paths);
            PluginStarter.start(registry, arrivals.added());
            for (Map.Entry<Plugin, Path> upgrade : arrivals.upgrades().entrySet()) {
                FolderWatch.tryToUpdate(upgrade.getKey(), upgrade.getValue());
            }
        }
    }

    /**
     * Does as {@link #watch(Path, Duration)}, looking twice a second.
     *
     * @throws IOException if the folder cannot be read
     */
    public void watch(Path folder) throws IOException {
        watch(folder, Duration.ofMillis(POLL_MILLIS));
    }

    /**
     * Does as {@link #installAll}, and from then on follows the folder until the host is closed. A file that is added,
     * changed or removed is installed, updated or uninstalled once it has stayed the same for one interval. Replacing
     * {@code a-1.0.jar} by {@code a-1.1.jar} is an update.
     *
     * @throws IOException if the folder cannot be read
     * @throws IllegalArgumentException if the interval is not positive
     */
    public void watch(Path folder, Duration interval) throws IOException {
        watch(folder, interval, Duration.ofNanos(Long.MAX_VALUE));
    }

    /**
     * Does as {@link #watch(Path, Duration)}, but waits only so long for the plugins that are there to start. Slower
     * ones join when they are ready, as those do that are added later.
     *
     * @throws IOException if the folder cannot be read
     * @throws IllegalArgumentException if the interval is not positive
     * @since 1.1
     */
    public void watch(Path folder, Duration interval, Duration patience) throws IOException {
        if (interval.isNegative() || interval.isZero()) {
            throw new IllegalArgumentException("the interval must be positive: " + interval);
        }
        follow(folder).start(interval, patience);
    }

    /** {@return the plugins, failed ones included, in the order of their installation} */
    public List<Plugin> plugins() {
        return registry.plugins();
    }

    /** {@return the providers on the host's own module path or class path, by service and then by name} */
    public List<ProviderInfo> builtInProviders() {
        return registry.builtIns().describe(ProviderInfo::new);
    }

    /** Tells a listener of what happens from now on. */
    public void addListener(PluginListener listener) {
        registry.listeners().add(Objects.requireNonNull(listener, "listener"));
    }

    /** Stops telling a listener. */
    public void removeListener(PluginListener listener) {
        registry.listeners().remove(listener);
    }

    /**
     * {@return the stopped versions of plugins whose classes cannot be unloaded} While any is still loaded, this calls
     * {@link System#gc()}, which the host never does otherwise; a JVM that ignores that call makes them all seem leaks.
     */
    public List<Failure> findLeaks() {
        return registry.leaks();
    }

    /**
     * {@return the providers as they are now, for one piece of work} It never waits for a plugin to start or stop.
     *
     * @throws IllegalStateException if the host is closed
     */
    public Lease lease() {
        return registry.lease();
    }

    /** Stops watching and uninstalls every plugin. Those that a lease still holds stop when it is closed. */
    @Override
    public void close() {
        synchronized (registry.lifecycle) {
            for (FolderWatch watch : watches) {
                watch.cancel();
            }
            watches.clear();
            registry.close();
        }
    }

    FolderWatch follow(Path folder) throws IOException {
        synchronized (registry.lifecycle) {
            registry.requireOpen();
            FolderWatch watch = new FolderWatch(registry, folder);
            watches.add(watch);
            return watch;
        }
    }

    static List<Path> pluginsIn(Path folder) throws IOException {
        try {
            return PluginPaths.isJar(folder) && Files.isRegularFile(folder) ? List.of(folder) : PluginPaths.in(folder);
        } catch (IOException e) {
            String reason =
                    Files.isRegularFile(folder) ? "it is neither a folder nor a jar" : FailureExplainer.ofFile(e);
            throw new IOException(folder + ": no plugins can be read from there: " + reason, e);
        }
    }
}
