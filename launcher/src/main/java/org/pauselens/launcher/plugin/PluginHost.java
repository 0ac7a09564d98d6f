package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.CopyFolder;
import org.pauselens.launcher.plugin.jar.PluginPaths;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.ServiceType;

/**
 * Holds the built-in providers, a program's own and those of plugins. It is thread-safe, and hosts are independent.
 *
 * <p>A plugin is a jar or a folder of jars, modular or plain. It sees the JDK, the API and the libraries {@code
 * histograms}, {@code phases} and {@code serializers}, and nothing else of the program or of other plugins. Of two
 * providers with one name, the one that was there first stays and the other is a failure that names both jars.
 */
public final class PluginHost implements AutoCloseable {
    private static final long POLL_MILLIS = 500;

    private final PluginRegistry registry = new PluginRegistry();
    private final List<FolderWatch> watches = new ArrayList<>();

    private PluginHost() {}

    /** {@return a host with the built-in providers and no plugins} */
    public static PluginHost create() {
        return new PluginHost();
    }

    /**
     * Adds a provider of the program's own, for every service that it implements.
     *
     * @throws IllegalArgumentException if it implements none, or its name is taken
     */
    public void register(Provider provider) {
        synchronized (registry.lifecycle) {
            registry.requireOpen();
            List<NamedProvider> provided = new ArrayList<>();
            for (Class<? extends Provider> service : ServiceType.ALL) {
                if (service.isInstance(provider)) {
                    NamedProvider named = NamedProvider.of(service, provider, null);
                    NamedProvider rival = registry.rivalOf(named, null);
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
            try (CopyFolder copyFolder = new CopyFolder()) {
                plugin.install(copyFolder);
                return plugin;
            } catch (LoadException e) {
                registry.remove(plugin);
                throw new PluginException(e);
            }
        }
    }

    /**
     * Installs and starts each jar and each folder of jars in a folder, in the order of their names. A plugin that fails
     * stays in state {@code FAILED}, and is among the {@linkplain Lease#failures() failures} of later leases. Given a jar,
     * it takes that alone.
     *
     * @throws IOException if the folder cannot be read
     */
    public void installAll(Path folder) throws IOException {
        startAll(pluginsIn(folder));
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
        if (interval.isNegative() || interval.isZero()) {
            throw new IllegalArgumentException("the interval must be positive: " + interval);
        }
        follow(folder).pollEvery(interval);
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
            FolderWatch watch = new FolderWatch(this, registry, folder);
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

    List<Plugin> startAll(Collection<Path> paths) {
        List<Plugin> added = new ArrayList<>();
        synchronized (registry.lifecycle) {
            registry.requireOpen();
            try (CopyFolder copyFolder = new CopyFolder()) {
                for (Path path : paths) {
                    Plugin plugin = new Plugin(registry, path);
                    registry.add(plugin);
                    added.add(plugin);
                    plugin.installAndStart(copyFolder);
                }
            }
        }
        return added;
    }
}
