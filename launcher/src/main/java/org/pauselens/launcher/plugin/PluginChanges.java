package org.pauselens.launcher.plugin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.graph.PluginVersions;
import org.pauselens.launcher.plugin.jar.CopyFolder;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.summary.FailureText;

/** The changes that reach beyond one plugin: installing, updating and withdrawing. The caller holds the lifecycle lock. */
final class PluginChanges {
    private final PluginRegistry registry;

    PluginChanges(PluginRegistry registry) {
        this.registry = registry;
    }

    /** The plugins that are new, and the newer versions of plugins that were there already. */
    record Arrivals(List<Plugin> added, Map<Plugin, Path> upgrades) {}

    /** Copies and installs plugins, but starts none. One whose newer version is there too is left out. */
    Arrivals install(Collection<Path> paths) {
        registry.requireOpen();
        Map<Path, JarSnapshot> copies = new LinkedHashMap<>();
        Map<Path, LoadException> faults = new HashMap<>();
        try (CopyFolder copyFolder = new CopyFolder()) {
            for (Path path : paths) {
                try {
                    copies.put(path, JarSnapshot.copyOf(path, copyFolder));
                } catch (LoadException e) {
                    faults.put(path, e);
                }
            }
        }
        Map<Plugin, JarSnapshot> present = registry.snapshots();
        List<JarSnapshot> all = new ArrayList<>(present.values());
        all.addAll(copies.values());
        Arrivals arrivals = new Arrivals(new ArrayList<>(), new LinkedHashMap<>());
        for (Path path : paths) {
            JarSnapshot copy = copies.get(path);
            if (copy == null) {
                add(path, arrivals).fail(Objects.requireNonNull(faults.get(path)));
            } else if (isSuperseded(copy, all) || isUpgrade(copy, present, arrivals)) {
                copy.release();
            } else {
                add(path, arrivals).install(copy);
            }
        }
        return arrivals;
    }

    /**
     * Updates plugins, all or none, and then starts those that were waiting for it.
     *
     * @throws LoadException if the old versions stay; the caller tells the listeners
     */
    void update(Map<Plugin, Path> paths) throws LoadException {
        registry.activators().start();
        Map<Plugin, JarSnapshot> updates = new LinkedHashMap<>();
        try {
            try (CopyFolder copyFolder = new CopyFolder()) {
                for (Map.Entry<Plugin, Path> path : paths.entrySet()) {
                    JarSnapshot copy = JarSnapshot.copyOf(path.getValue(), copyFolder);
                    updates.put(path.getKey(), copy);
                    path.getKey().nextSnapshot(copy);
                }
            }
            Plugin first = updates.keySet().iterator().next();
            if (updates.size() == 1 && first.active() == null) {
                new StartGroup(registry, updates).resolve(first);
                first.adoptWhileStopped(Objects.requireNonNull(updates.get(first)));
            } else {
                restart(updates.keySet(), updates);
            }
        } catch (LoadException e) {
            updates.values().forEach(JarSnapshot::release);
            throw e;
        }
        List<Plugin> failedDependents = new ArrayList<>();
        for (Plugin plugin : registry.plugins()) {
            if (plugin.state() == Plugin.State.FAILED
                    && plugin.isWanted()
                    && !Collections.disjoint(plugin.dependencies(), paths.keySet())) {
                failedDependents.add(plugin);
            }
        }
        PluginStarter.start(registry, failedDependents);
    }

    /**
     * Takes a plugin's providers from new leases, with those of its dependents, which then wait for its return.
     * Plugins that only shared a service with them are restarted without them.
     */
    void withdraw(Plugin plugin, String why) {
        List<PluginInstance> going = new ArrayList<>();
        PluginInstance own = plugin.active();
        if (own != null) {
            going.add(own);
        }
        for (PluginInstance instance : registry.activeInStartOrder()) {
            if (!Collections.disjoint(instance.dependencies(), going)) {
                going.add(instance);
            }
        }
        Map<Plugin, LoadException> dependents = new LinkedHashMap<>();
        synchronized (registry) {
            plugin.publish(null);
            if (plugin.snapshot() == null) {
                registry.remove(plugin);
            }
            for (PluginInstance instance : going) {
                for (PluginInstance required : instance.dependencies()) {
                    if (going.contains(required)) {
                        String fate = !required.plugin().equals(plugin)
                                ? "has failed"
                                : plugin.snapshot() == null ? "was removed" : "is not started";
                        LoadException fault = StartGroup.unmet(instance.snapshot(), required.snapshot(), fate);
                        dependents.put(instance.plugin(), fault);
                        instance.plugin().publishFailure(fault);
                    }
                }
            }
        }
        plugin.stopped(why);
        dependents.forEach(Plugin::fail);
        for (PluginInstance instance : going) {
            instance.partners().forEach(this::restartIfActive);
        }
        registry.releaseLastFirst(going);
    }

    private void restartIfActive(PluginInstance partner) {
        Plugin plugin = partner.plugin();
        try {
            if (partner.equals(plugin.active()) && !registry.isClosed()) {
                restart(Set.of(plugin), Map.of());
            }
        } catch (LoadException e) {
            if (partner.equals(plugin.active()) && !registry.isClosed()) {
                withdraw(plugin, "it could not be restarted");
                plugin.fail(e);
            }
        }
    }

    /** Starts new instances of active plugins and of all that depends on them, and then stops the old ones. */
    private void restart(Set<Plugin> plugins, Map<Plugin, JarSnapshot> updates) throws LoadException {
        while (true) {
            for (Plugin plugin : plugins) {
                JarSnapshot next = updates.get(plugin);
                if (registry.isClosed()
                        || plugin.active() == null
                        || (next != null && !next.equals(plugin.nextSnapshot()))) {
                    throw new LoadException(plugin.origin().toString(), "it was stopped or updated again meanwhile");
                }
            }
            StartGroup group = new StartGroup(registry, updates);
            try {
                group.plan(plugins, List.of());
                if (run(group)) {
                    return;
                }
            } catch (LoadException e) {
                Plugin culprit = group.culprit();
                group.discard();
                throw plugins.contains(culprit) || e.isAboutDependency()
                        ? e
                        : new LoadException(
                                e.asFailure(culprit.name(), ""),
                                "the plugin " + culprit.name() + " fails with it: " + e.reason());
            }
        }
    }

    /** Returns false if another change got in the way, so that the group must be planned again. */
    private boolean run(StartGroup group) throws LoadException {
        StartGroup blocker = group.blocker();
        if (blocker != null) {
            if (blocker.isOwnedByThisThread()) {
                throw new LoadException(
                        group.culprit().origin().toString(), "a listener cannot change it during a start");
            }
            registry.lifecycle.pause();
            return false;
        }
        group.launch();
        while (!group.isOutdated()) {
            if (group.advance()) {
                group.publish();
                return true;
            }
            registry.lifecycle.pause();
        }
        group.discard();
        return false;
    }

    private Plugin add(Path path, Arrivals arrivals) {
        Plugin plugin = new Plugin(registry, path);
        registry.add(plugin);
        arrivals.added().add(plugin);
        return plugin;
    }

    private boolean isSuperseded(JarSnapshot copy, List<JarSnapshot> all) {
        for (JarSnapshot other : all) {
            if (PluginVersions.supersedes(other, copy)) {
                registry.warn(new FailureText(
                        copy.name(),
                        copy.origin().toString(),
                        "version " + copy.version() + " is left out, as " + other.origin() + " is version "
                                + other.version()));
                return true;
            }
        }
        return false;
    }

    private static boolean isUpgrade(JarSnapshot copy, Map<Plugin, JarSnapshot> present, Arrivals arrivals) {
        for (Map.Entry<Plugin, JarSnapshot> old : present.entrySet()) {
            if (PluginVersions.supersedes(copy, old.getValue())) {
                return arrivals.upgrades().putIfAbsent(old.getKey(), copy.origin()) == null;
            }
        }
        return false;
    }
}
