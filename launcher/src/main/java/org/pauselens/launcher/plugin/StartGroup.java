package org.pauselens.launcher.plugin;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.graph.PluginGraph;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.layer.ResolvedPlugin;
import org.pauselens.launcher.plugin.service.NamedProvider;

/**
 * Plugins that start together or not at all: the ones asked for, the active plugins that require them, and those that
 * share a service with them. Most groups are one plugin.
 *
 * <p>A group is planned, launched, advanced until all its members have started, and then published or discarded. New
 * leases get the old instances until it is published. The caller holds the lifecycle lock.
 */
final class StartGroup {
    private final PluginRegistry registry;
    private final Map<Plugin, JarSnapshot> updates;
    private final Thread owner = Thread.currentThread();
    private final Map<Plugin, JarSnapshot> snapshots;
    private final PluginGraph graph;

    /** Each member, in dependency order, with the plugins that it requires. */
    private final Map<Plugin, List<Plugin>> members = new LinkedHashMap<>();

    private final Map<Plugin, PluginInstance> instances = new LinkedHashMap<>();
    private final Map<Plugin, PluginInstance> replaced = new HashMap<>();
    private @Nullable Plugin current;

    /** Takes the new jars of the plugins that are to be updated. */
    StartGroup(PluginRegistry registry, Map<Plugin, JarSnapshot> updates) {
        this.registry = registry;
        this.updates = updates;
        this.snapshots = registry.snapshots();
        snapshots.putAll(updates);
        this.graph = new PluginGraph(snapshots.values());
    }

    Set<Plugin> members() {
        return members.keySet();
    }

    Collection<PluginInstance> instances() {
        return instances.values();
    }

    /** The plugin whose fault the last exception was. */
    Plugin culprit() {
        return Objects.requireNonNull(current);
    }

    boolean isOwnedByThisThread() {
        return owner.equals(Thread.currentThread());
    }

    List<Plugin> dependenciesOf(Plugin plugin) throws LoadException {
        current = plugin;
        List<Plugin> found = new ArrayList<>();
        for (JarSnapshot required : graph.dependenciesOf(snapshotOf(plugin))) {
            for (Map.Entry<Plugin, JarSnapshot> other : snapshots.entrySet()) {
                if (other.getValue().equals(required)) {
                    found.add(other.getKey());
                }
            }
        }
        return found;
    }

    /** Checks a plugin's needs and those of its dependencies, without loading anything. */
    ResolvedPlugin resolve(Plugin plugin) throws LoadException {
        List<ResolvedPlugin> parents = new ArrayList<>();
        for (Plugin dependency : dependenciesOf(plugin)) {
            try {
                PluginInstance active = dependency.active();
                parents.add(active != null ? active.resolved() : resolve(dependency));
            } catch (LoadException e) {
                throw unmet(snapshotOf(plugin), snapshotOf(dependency), "cannot be resolved: " + e.reason());
            }
        }
        return new ResolvedPlugin(snapshotOf(plugin), registry.host(), parents, 0);
    }

    static LoadException unmet(JarSnapshot plugin, JarSnapshot dependency, String why) {
        return LoadException.ofDependency(
                plugin.origin().toString(),
                plugin.title() + " requires the plugin " + dependency.title() + ", which " + why);
    }

    /** Finds the members. Of the plugins that are not active, only the pending ones may join. */
    void plan(Collection<Plugin> seeds, Collection<Plugin> pending) throws LoadException {
        Set<Plugin> found = new LinkedHashSet<>();
        Deque<Plugin> todo = new ArrayDeque<>(seeds);
        while (!todo.isEmpty()) {
            Plugin plugin = todo.remove();
            if (!found.add(plugin)) {
                continue;
            }
            for (Plugin dependency : dependenciesOf(plugin)) {
                if (pending.contains(dependency)) {
                    todo.add(dependency);
                } else if (dependency.active() == null && dependency.claim() == null) {
                    String why = dependency.state() == Plugin.State.FAILED ? "has failed" : "is not started";
                    throw unmet(snapshotOf(plugin), snapshotOf(dependency), why);
                }
            }
            if (plugin.active() == null && graph.standsAlone(snapshotOf(plugin))) {
                continue;
            }
            for (Plugin other : snapshots.keySet()) {
                if (mustJoin(other, plugin, pending)) {
                    todo.add(other);
                }
            }
        }
        for (Plugin plugin : found) {
            addInOrder(plugin, found);
        }
    }

    /** Another group that has claimed a member or one of their dependencies, and must finish first. */
    @Nullable
    StartGroup blocker() {
        for (Map.Entry<Plugin, List<Plugin>> member : members.entrySet()) {
            if (member.getKey().claim() != null) {
                return member.getKey().claim();
            }
            for (Plugin dependency : member.getValue()) {
                if (dependency.claim() != null) {
                    return dependency.claim();
                }
            }
        }
        return null;
    }

    /** Claims the members, and gives each a new loader and layer. If it fails, the caller must still discard it. */
    void launch() throws LoadException {
        for (Plugin plugin : members()) {
            plugin.claim(this);
            PluginInstance old = plugin.active();
            if (old != null) {
                replaced.put(plugin, old);
            }
        }
        for (Map.Entry<Plugin, List<Plugin>> member : members.entrySet()) {
            Plugin plugin = member.getKey();
            current = plugin;
            List<PluginInstance> dependencies = new ArrayList<>();
            List<ResolvedPlugin> parents = new ArrayList<>();
            for (Plugin dependency : member.getValue()) {
                PluginInstance instance =
                        members.containsKey(dependency) ? instances.get(dependency) : dependency.active();
                dependencies.add(Objects.requireNonNull(instance));
                parents.add(instance.resolved());
            }
            ResolvedPlugin resolved = new ResolvedPlugin(
                    snapshotOf(plugin),
                    registry.host(),
                    parents,
                    serviceUsersOf(plugin).size());
            instances.put(plugin, new PluginInstance(plugin, registry, resolved, dependencies));
        }
        for (PluginInstance instance : instances()) {
            current = instance.plugin();
            List<PluginInstance> users = new ArrayList<>();
            for (Plugin user : serviceUsersOf(instance.plugin())) {
                users.add(instances.get(user));
            }
            instance.defineLayer(users);
        }
        for (Plugin plugin : members()) {
            plugin.resolved();
        }
    }

    /** Whether something that the group was planned on has changed since its launch. */
    boolean isOutdated() {
        for (PluginInstance instance : instances()) {
            Plugin plugin = instance.plugin();
            if (registry.isClosed()
                    || !plugin.isWanted()
                    || !Objects.equals(plugin.active(), replaced.get(plugin))
                    || !instance.snapshot()
                            .equals(updates.containsKey(plugin) ? plugin.nextSnapshot() : plugin.snapshot())) {
                return true;
            }
            for (PluginInstance dependency : instance.dependencies()) {
                Plugin required = dependency.plugin();
                if (!members.containsKey(required)
                        && (required.claim() != null || !dependency.equals(required.active()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Starts the next member if the one before has started, and returns whether all have. It does not wait. */
    boolean advance() throws LoadException {
        for (PluginInstance instance : instances()) {
            current = instance.plugin();
            if (!instance.advance()) {
                return false;
            }
        }
        return true;
    }

    /** Switches new leases to all the new instances at once, and lets go of the old ones. */
    void publish() throws LoadException {
        List<NamedProvider> taken = registry.providersOutside(members());
        for (PluginInstance instance : instances()) {
            current = instance.plugin();
            instance.claimNames(taken);
            PluginInstance old = replaced.get(instance.plugin());
            if (old != null) {
                instance.allowFailures(
                        updates.containsKey(instance.plugin())
                                ? 0
                                : old.failures().size());
            }
        }
        synchronized (registry) {
            for (PluginInstance instance : instances()) {
                instance.plugin().publish(instance);
            }
        }
        for (Map.Entry<Plugin, JarSnapshot> update : updates.entrySet()) {
            update.getKey().adopt(update.getValue());
        }
        unclaim();
        for (PluginInstance instance : instances()) {
            if (instance.equals(instance.plugin().active())) {
                instance.plugin().enter(Plugin.State.ACTIVE, reasonFor(instance));
            }
        }
        registry.releaseLastFirst(replaced.values());
    }

    /** Stops the new instances. The old ones stay as they were. */
    void discard() {
        registry.releaseLastFirst(instances());
        unclaim();
    }

    private void unclaim() {
        for (Plugin plugin : members()) {
            if (equals(plugin.claim())) {
                plugin.claim(null);
            }
        }
        registry.lifecycle.signal();
    }

    private String reasonFor(PluginInstance instance) {
        if (replaced.containsKey(instance.plugin())) {
            return updates.containsKey(instance.plugin())
                    ? "updated"
                    : "restarted, as a plugin that it works with has changed";
        }
        return instance.failures().isEmpty() ? "started" : "started in part: " + instance.failureText();
    }

    private boolean mustJoin(Plugin other, Plugin member, Collection<Plugin> pending) {
        PluginInstance theirs = other.active();
        PluginInstance old = member.active();
        if (theirs != null
                && old != null
                && (theirs.dependencies().contains(old) || theirs.partners().contains(old))) {
            return true;
        }
        return (graph.serves(snapshotOf(other), snapshotOf(member))
                        || graph.serves(snapshotOf(member), snapshotOf(other)))
                && (theirs != null || other.claim() != null || pending.contains(other));
    }

    private void addInOrder(Plugin plugin, Set<Plugin> found) throws LoadException {
        if (found.contains(plugin) && !members.containsKey(plugin)) {
            List<Plugin> dependencies = dependenciesOf(plugin);
            for (Plugin dependency : dependencies) {
                addInOrder(dependency, found);
            }
            members.put(plugin, dependencies);
        }
    }

    private List<Plugin> serviceUsersOf(Plugin provider) {
        List<Plugin> users = new ArrayList<>();
        for (Plugin user : members()) {
            if (graph.serves(snapshotOf(provider), snapshotOf(user))) {
                users.add(user);
            }
        }
        return users;
    }

    private JarSnapshot snapshotOf(Plugin plugin) {
        return Objects.requireNonNull(snapshots.get(plugin));
    }
}
