package org.pauselens.launcher.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.LoadException;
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
    private @Nullable ResolvedPlugin resolution;
    private int retiring;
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
            if (resolution != null) {
                return;
            }
            try (CopyFolder copyFolder = new CopyFolder()) {
                resolution = resolved(snapshot != null ? snapshot : install(copyFolder));
            } catch (LoadException e) {
                throw failed(e);
            }
            failures = List.of();
            enter(State.RESOLVED, "its needs are met");
        }
    }

    /**
     * Resolves it, calls its activators and makes its providers, unless it is active. A provider that cannot be made, or
     * whose name is taken, is left out and named in {@link #failures()}.
     *
     * @throws PluginException if it cannot be resolved, an activator throws or no provider is left, which leaves it
     *     {@link State#FAILED}
     * @throws IllegalStateException if it has been uninstalled
     */
    public void start() throws PluginException {
        synchronized (registry.lifecycle) {
            resolve();
            // A listener may have started or uninstalled it on hearing that it is resolved.
            if (active != null || resolution == null) {
                return;
            }
            try {
                PluginInstance next = activate(resolution, false);
                publish(next, next.failures());
                enter(State.ACTIVE, failures.isEmpty() ? "started" : "started in part: " + next.failureText());
            } catch (LoadException e) {
                throw failed(e);
            }
        }
    }

    /** Takes its providers from new leases and stops it, if it is active. */
    public void stop() {
        synchronized (registry.lifecycle) {
            if (active != null) {
                withdraw("stopped");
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
     * stops, and every lease gets one or the other; any other plugin's is only resolved.
     *
     * @throws PluginException if the new version, or any of its providers, fails; a version that worked then stays
     * @throws IllegalStateException if it has been uninstalled
     */
    public void update(Path jarOrFolder) throws PluginException {
        synchronized (registry.lifecycle) {
            requireInstalled();
            if (state == State.FAILED) {
                adopt(null, null);
                origin = jarOrFolder;
                start();
                return;
            }
            JarSnapshot next = null;
            ResolvedPlugin nextResolution;
            PluginInstance nextActive;
            try (CopyFolder copyFolder = new CopyFolder()) {
                next = JarSnapshot.copyOf(jarOrFolder, copyFolder);
                nextResolution = resolved(next);
                nextActive = active == null ? null : activate(nextResolution, true);
            } catch (LoadException e) {
                if (next != null) {
                    next.release();
                }
                registry.warn(
                        new FailureText(name, e.origin(), "not updated, so the old version stays: " + e.reason()));
                throw new PluginException(e);
            }
            adopt(next, nextResolution);
            origin = jarOrFolder;
            PluginInstance old = publish(nextActive, List.of());
            enter(nextActive != null ? State.ACTIVE : retiring > 0 ? State.STOPPING : State.RESOLVED, "updated");
            if (old != null) {
                old.release();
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

    /** Copies its jars. The caller holds the lifecycle lock. */
    JarSnapshot install(CopyFolder copyFolder) throws LoadException {
        JarSnapshot copy = JarSnapshot.copyOf(origin, copyFolder);
        adopt(copy, null);
        enter(State.INSTALLED, "copied from " + origin);
        return copy;
    }

    /** Installs and starts it, and records any failure in its state. The caller holds the lifecycle lock. */
    void installAndStart(CopyFolder copyFolder) {
        try {
            install(copyFolder);
            if (!removed) {
                start();
            }
        } catch (LoadException e) {
            failed(e);
        } catch (PluginException e) {
            // The plugin is in state FAILED, with the reason.
        }
    }

    private PluginException failed(LoadException failure) {
        failures = List.of(new FailureText(name, failure.origin(), failure.reason()));
        enter(State.FAILED, failure.reason());
        return new PluginException(failure);
    }

    void uninstall(String why) {
        synchronized (registry.lifecycle) {
            if (!removed) {
                removed = true;
                registry.remove(this);
                adopt(null, null);
                withdraw(why);
            }
        }
    }

    /** Ends an instance that neither this plugin nor any lease holds any longer. */
    void unused(PluginInstance instance) {
        synchronized (registry.lifecycle) {
            instance.end(registry);
            retiring--;
            if (state == State.STOPPING) {
                settle();
            }
        }
    }

    private ResolvedPlugin resolved(JarSnapshot copy) throws LoadException {
        ResolvedPlugin resolved = new ResolvedPlugin(copy, registry.host());
        for (String jar : copy.bundledJars()) {
            registry.warn(new FailureText(
                    name,
                    jar,
                    "is a copy of the pauselens API and is ignored; remove it, or " + ResolvedPlugin.PROVIDED_SCOPE));
        }
        return resolved;
    }

    private PluginInstance activate(ResolvedPlugin from, boolean whole) throws LoadException {
        PluginInstance next = new PluginInstance(this, from);
        try {
            next.start(registry);
            if (whole) {
                next.requireWhole();
            }
            return next;
        } catch (LoadException e) {
            next.end(registry);
            throw e;
        }
    }

    private void adopt(@Nullable JarSnapshot next, @Nullable ResolvedPlugin nextResolution) {
        if (snapshot != null) {
            snapshot.release();
        }
        snapshot = next;
        resolution = nextResolution;
        if (!removed) {
            version = next == null ? null : next.version();
        }
    }

    /** Switches what new leases get, and returns the instance that the caller must release. */
    private @Nullable PluginInstance publish(@Nullable PluginInstance next, List<Failure> nextFailures) {
        synchronized (registry) {
            PluginInstance old = active;
            active = next;
            failures = List.copyOf(nextFailures);
            retiring += old == null ? 0 : 1;
            return old;
        }
    }

    private void withdraw(String why) {
        whyStopped = why;
        PluginInstance old = publish(null, List.of());
        if (retiring > 0) {
            enter(State.STOPPING, why + "; waiting for the runs that use it");
        } else {
            settle();
        }
        if (old != null) {
            old.release();
        }
    }

    private void settle() {
        if (retiring == 0) {
            enter(removed ? State.UNINSTALLED : State.RESOLVED, whyStopped);
        }
    }

    private void enter(State next, String why) {
        reason = why;
        state = next;
        registry.announce(this, next, why);
    }

    private void requireInstalled() {
        if (removed) {
            throw new IllegalStateException("the plugin " + name + " has been uninstalled");
        }
    }
}
