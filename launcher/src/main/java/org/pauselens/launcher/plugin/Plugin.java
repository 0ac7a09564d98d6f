package org.pauselens.launcher.plugin;

import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.fault.ThrownFailure;
import org.pauselens.launcher.plugin.jar.CopyFolder;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.jar.PluginJar;
import org.pauselens.launcher.plugin.jar.PluginPaths;
import org.pauselens.launcher.plugin.layer.ResolvedPlugin;
import org.pauselens.summary.FailureText;

/**
 * A jar, or a folder of jars, in a {@link PluginHost}. It is thread-safe.
 *
 * <p>No method waits for runs. A version that is stopped, replaced or uninstalled is gone from new leases at once, and is
 * stopped and unloaded when the last lease that holds it is closed. Each start loads its classes anew.
 *
 * <p>A modular plugin may require others. It starts after them and stops before them, and is restarted when one of
 * them is updated. While one is missing or stopped it is {@link State#FAILED}, and it starts by itself when that ends.
 */
public final class Plugin {
    /** Where a plugin is in its life. */
    public enum State {
        /** Its jars have been copied. */
        INSTALLED,
        /** Its needs are met, and none of its code runs. */
        RESOLVED,
        /** New leases get its providers. */
        ACTIVE,
        /** It has been stopped or uninstalled, and runs still use it. */
        STOPPING,
        /** It could not be read, resolved or started. It can be started again or updated. */
        FAILED,
        /** It is gone and its jars are closed. This is final. */
        UNINSTALLED
    }

    private final PluginRegistry registry;
    private final String name;
    private volatile Path origin;
    private volatile State state = State.INSTALLED;
    private volatile String reason = "";
    private volatile @Nullable String version;
    private volatile @Nullable PluginInstance active;
    private volatile List<Failure> failures = List.of();

    // Guarded by the lifecycle lock.
    private @Nullable JarSnapshot snapshot;
    private @Nullable JarSnapshot nextSnapshot;
    private @Nullable StartGroup claim;
    private @Nullable LoadException fault;
    private final Set<PluginInstance> retiring = new HashSet<>();
    private boolean wanted;
    private boolean removed;
    private String whyStopped = "";

    Plugin(PluginRegistry registry, Path origin) {
        this.registry = registry;
        this.origin = origin;
        this.name = PluginPaths.nameOf(origin);
    }

    /** {@return the name of its jar or folder when installed, without version and extension} */
    public String name() {
        return name;
    }

    /** {@return the jar or folder that it was copied from} */
    public Path origin() {
        return origin;
    }

    /** {@return the jars that it was copied from, without any copy of the API; none once it is uninstalled} */
    public List<Path> jars() {
        synchronized (registry.lifecycle) {
            return snapshot == null
                    ? List.of()
                    : snapshot.jars().stream().map(PluginJar::original).toList();
        }
    }

    /** {@return the version in its module descriptor, file name or manifest} */
    public Optional<String> version() {
        return Optional.ofNullable(version);
    }

    /**
     * {@return the plugins that it requires directly; none if any is missing or wrong}
     *
     * @since 1.1
     */
    public List<Plugin> dependencies() {
        synchronized (registry.lifecycle) {
            try {
                return snapshot == null
                        ? List.of()
                        : List.copyOf(new StartGroup(registry, Map.of()).dependenciesOf(this));
            } catch (LoadException e) {
                return List.of();
            }
        }
    }

    /**
     * {@return the names of its modules that export something, and that other plugins may require}
     *
     * @since 1.1
     */
    public List<String> publishedModules() {
        synchronized (registry.lifecycle) {
            return snapshot == null
                    ? List.of()
                    : snapshot.publishedJars().stream()
                            .map(PluginJar::descriptor)
                            .filter(module ->
                                    module.isAutomatic() || !module.exports().isEmpty())
                            .map(ModuleDescriptor::name)
                            .toList();
        }
    }

    /** {@return its state} */
    public State state() {
        return state;
    }

    /** {@return why it is in that state; for a failure, the cause and what to do} */
    public String reason() {
        return reason;
    }

    /** {@return the providers that new leases get from it} */
    public List<ProviderInfo> providers() {
        PluginInstance current = active;
        return current == null ? List.of() : List.copyOf(current.infos());
    }

    /** {@return why it has failed or, if it is active, why some of its providers are left out} */
    public List<Failure> failures() {
        return failures;
    }

    /**
     * Checks that its needs are met, without running any of its code. Nothing happens if that has been done.
     *
     * @throws PluginException if they are not, which leaves it {@link State#FAILED}
     * @throws IllegalStateException if it has been uninstalled
     */
    public void resolve() throws PluginException {
        synchronized (registry.lifecycle) {
            requireInstalled();
            if (state != State.INSTALLED && state != State.FAILED) {
                return;
            }
            try {
                copyIfAbsent();
                new StartGroup(registry, Map.of()).resolve(this);
            } catch (LoadException e) {
                fail(e);
                throw new PluginException(e);
            }
            resolved();
        }
    }

    /**
     * Starts the plugins that it requires, then calls its activators and makes its providers, unless it is active. A provider that cannot be made, or
     * whose name is taken, is left out and named in {@link #failures()}.
     *
     * @throws PluginException if it cannot be resolved, an activator throws or no provider is left, which leaves it
     *     {@link State#FAILED}
     * @throws IllegalStateException if it has been uninstalled
     */
    public void start() throws PluginException {
        synchronized (registry.lifecycle) {
            requireInstalled();
            try {
                copyIfAbsent();
            } catch (LoadException e) {
                fail(e);
                throw new PluginException(e);
            }
            Set<Plugin> needed = new LinkedHashSet<>();
            addWithDependencies(needed);
            PluginStarter.start(registry, List.copyOf(needed));
            if (state == State.FAILED && fault != null) {
                throw new PluginException(fault);
            }
        }
    }

    /** Takes its providers from new leases and stops it, after the plugins that require it. */
    public void stop() {
        synchronized (registry.lifecycle) {
            wanted = false;
            if (active != null) {
                new PluginChanges(registry).withdraw(this, "stopped");
            }
        }
    }

    /**
     * Does as {@link #update(Path)} with its own origin.
     *
     * @throws PluginException if the new version fails
     */
    public void update() throws PluginException {
        update(origin);
    }

    /**
     * Replaces it with the given jar or folder. An active or failed plugin's new version is started before the old one
     * stops, and every lease gets one or the other; any other plugin's is only resolved. The plugins that
     * require it are restarted on the new version in the same step.
     *
     * @throws PluginException if the new version, any of its providers or a plugin that requires it fails; the
     *     versions that worked then stay
     * @throws IllegalStateException if it has been uninstalled
     */
    public void update(Path jarOrFolder) throws PluginException {
        synchronized (registry.lifecycle) {
            requireInstalled();
            if (active == null && (state == State.FAILED || wanted)) {
                dropSnapshot();
                version = null;
                origin = jarOrFolder;
                start();
                return;
            }
            try {
                new PluginChanges(registry).update(Map.of(this, jarOrFolder));
            } catch (LoadException e) {
                warnNotUpdated(e);
                throw new PluginException(e);
            }
        }
    }

    /** Stops it and removes it from the host. Nothing happens if that has been done. */
    public void uninstall() {
        uninstall("uninstalled");
    }

    @Override
    public String toString() {
        return name + " (" + state + ")";
    }

    @Nullable
    PluginInstance active() {
        return active;
    }

    // What follows is for callers that hold the lifecycle lock.

    @Nullable
    JarSnapshot snapshot() {
        return snapshot;
    }

    /** The jars of the latest update that was begun. An earlier one that is still starting gives way to it. */
    @Nullable
    JarSnapshot nextSnapshot() {
        return nextSnapshot;
    }

    void nextSnapshot(JarSnapshot next) {
        nextSnapshot = next;
    }

    /** The group that is starting a new instance of it. */
    @Nullable
    StartGroup claim() {
        return claim;
    }

    void claim(@Nullable StartGroup group) {
        claim = group;
    }

    /** Whether it was asked to start, and not to stop since. */
    boolean isWanted() {
        return wanted;
    }

    void want() {
        wanted = !removed;
    }

    /** Whether it would be active but for another plugin. */
    boolean isWaiting() {
        return wanted && state == State.FAILED && fault != null && fault.isAboutDependency();
    }

    void copyIfAbsent() throws LoadException {
        if (snapshot == null) {
            try (CopyFolder copyFolder = new CopyFolder()) {
                install(JarSnapshot.copyOf(origin, copyFolder));
            }
        }
    }

    void install(JarSnapshot copy) {
        adopt(copy);
        enter(State.INSTALLED, "copied from " + origin);
    }

    void adopt(JarSnapshot next) {
        dropSnapshot();
        snapshot = next;
        origin = next.origin();
        version = next.version();
        for (String jar : next.bundledJars()) {
            registry.warn(new FailureText(
                    name,
                    jar,
                    "is a copy of the pauselens API and is ignored; remove it, or " + ResolvedPlugin.PROVIDED_SCOPE));
        }
    }

    void adoptWhileStopped(JarSnapshot next) {
        adopt(next);
        enter(retiring.isEmpty() ? State.RESOLVED : State.STOPPING, "updated");
    }

    void resolved() {
        if (!removed && (state == State.INSTALLED || state == State.FAILED)) {
            failures = List.of();
            enter(State.RESOLVED, "its needs are met");
        }
    }

    /** Switches what new leases get. The caller holds the registry's lock too, and releases the old instance. */
    void publish(@Nullable PluginInstance next) {
        PluginInstance old = active;
        if (old != null) {
            retiring.add(old);
        }
        active = next;
        failures = next == null ? List.of() : List.copyOf(next.failures());
    }

    /** Does as {@link #publish}, so that no lease lacks its providers without saying why. */
    void publishFailure(LoadException cause) {
        publish(null);
        failures = List.of(cause.asFailure(name, ""));
    }

    /** A plugin that goes on waiting for the same reason is not announced again. */
    void fail(LoadException cause) {
        if (removed) {
            return;
        }
        boolean known = isWaiting() && reason.equals(cause.reason());
        fault = cause;
        failures = List.of(cause.asFailure(name, ""));
        if (!known) {
            enter(State.FAILED, cause.reason());
        }
    }

    void warnNotUpdated(LoadException cause) {
        registry.warn(new ThrownFailure(
                name,
                origin.toString(),
                "not updated, so the old version stays: "
                        + (cause.origin().equals(origin.toString()) ? cause.reason() : cause.getMessage()),
                cause.asFailure(name, "").stackTrace()));
    }

    void uninstall(String why) {
        synchronized (registry.lifecycle) {
            if (!removed) {
                removed = true;
                wanted = false;
                dropSnapshot();
                new PluginChanges(registry).withdraw(this, why);
                // The plugin may have been one of two with a module that another requires.
                PluginStarter.start(registry, List.of());
            }
        }
    }

    void stopped(String why) {
        whyStopped = why;
        if (retiring.isEmpty()) {
            enter(removed ? State.UNINSTALLED : State.RESOLVED, why);
        } else {
            enter(State.STOPPING, why + "; waiting for the runs that use it");
        }
    }

    void ended(PluginInstance instance) {
        if (retiring.remove(instance) && retiring.isEmpty() && state == State.STOPPING) {
            stopped(whyStopped);
        }
    }

    void enter(State next, String why) {
        reason = why;
        state = next;
        registry.announce(this, next, why);
    }

    private void addWithDependencies(Set<Plugin> needed) {
        if (needed.add(this)) {
            dependencies().forEach(dependency -> dependency.addWithDependencies(needed));
        }
    }

    private void dropSnapshot() {
        if (snapshot != null) {
            snapshot.release();
        }
        snapshot = null;
    }

    private void requireInstalled() {
        if (removed) {
            throw new IllegalStateException("the plugin " + name + " has been uninstalled");
        }
    }
}
