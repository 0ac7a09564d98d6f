package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.service.PluginThread;

/**
 * Starts some plugins, and those that were waiting for a dependency. Each starts after the plugins that it requires,
 * and otherwise in the given order, except that a slow one is overtaken. The caller holds the lifecycle lock.
 */
final class PluginStarter {
    private final PluginRegistry registry;
    private final List<Plugin> order;

    /** The plugins that have neither started nor failed, those in running groups included. */
    private final Set<Plugin> pending = new LinkedHashSet<>();

    private final List<StartGroup> running = new ArrayList<>();
    private final Set<Plugin> evicted = new HashSet<>();
    private long lastLaunchNanos;

    private PluginStarter(PluginRegistry registry, List<Plugin> plugins) {
        this.registry = registry;
        this.order = plugins;
    }

    /** Returns when each has started or failed. A failure is in the plugin's state. */
    static void start(PluginRegistry registry, List<Plugin> plugins) {
        for (Plugin plugin : plugins) {
            plugin.want();
        }
        new PluginStarter(registry, plugins).run();
    }

    private void run() {
        pending.addAll(order);
        addWaiting();
        if (!pending.isEmpty()) {
            registry.activators().start();
        }
        while (!pending.isEmpty() || !running.isEmpty()) {
            if (!finishOne() && !launchOne()) {
                registry.lifecycle.pause();
            }
        }
    }

    private void addWaiting() {
        for (Plugin plugin : registry.plugins()) {
            if (plugin.isWaiting() && plugin.claim() == null) {
                pending.add(plugin);
            }
        }
    }

    private boolean finishOne() {
        for (StartGroup group : List.copyOf(running)) {
            try {
                if (group.isOutdated()) {
                    running.remove(group);
                    group.discard();
                    return true;
                }
                if (group.advance()) {
                    if (!evictRivalOf(group)) {
                        running.remove(group);
                        group.publish();
                    }
                    return true;
                }
            } catch (LoadException e) {
                running.remove(group);
                fail(group, e);
                return true;
            }
        }
        return false;
    }

    private boolean launchOne() {
        boolean dropped = false;
        for (Plugin plugin : List.copyOf(pending)) {
            if (registry.isClosed() || !plugin.isWanted() || plugin.active() != null || plugin.snapshot() == null) {
                dropped |= pending.remove(plugin);
            }
        }
        if (!running.isEmpty() && System.nanoTime() - lastLaunchNanos < PluginThread.HEAD_START.toNanos()) {
            return dropped;
        }
        for (Plugin plugin : List.copyOf(pending)) {
            if (plugin.claim() == null ? tryToLaunch(plugin) : leaveToOuterCall(plugin, plugin.claim())) {
                return true;
            }
        }
        return dropped;
    }

    private boolean tryToLaunch(Plugin plugin) {
        StartGroup group = new StartGroup(registry, Map.of());
        try {
            if (!Collections.disjoint(pending, group.dependenciesOf(plugin))) {
                return false;
            }
            group.plan(List.of(plugin), pending);
            StartGroup blocker = group.blocker();
            if (blocker != null) {
                return leaveToOuterCall(plugin, blocker);
            }
            group.launch();
            running.add(group);
            lastLaunchNanos = System.nanoTime();
        } catch (LoadException e) {
            if (group.culprit().active() != null && group.members().isEmpty()) {
                failFor(group.culprit(), plugin, e);
            } else {
                fail(group, e);
            }
        }
        return true;
    }

    /** A listener that starts plugins must not wait for a group that only its own thread, further out, can finish. */
    private boolean leaveToOuterCall(Plugin plugin, @Nullable StartGroup blocker) {
        return blocker != null && blocker.isOwnedByThisThread() && !running.contains(blocker) && pending.remove(plugin);
    }

    /** The other members stay pending, and are tried again without the one that failed. */
    private void fail(StartGroup group, LoadException fault) {
        Plugin culprit = group.culprit();
        JarSnapshot tried = culprit.snapshot();
        group.discard();
        if (culprit.active() != null) {
            for (Plugin member : group.members()) {
                if (member.active() == null) {
                    failFor(culprit, member, fault);
                }
            }
        } else if (Objects.equals(tried, culprit.snapshot())) {
            pending.remove(culprit);
            culprit.fail(fault);
        }
    }

    private void failFor(Plugin active, Plugin newcomer, LoadException fault) {
        pending.remove(newcomer);
        String reason = "the plugin " + active.name() + " cannot be restarted with it: " + fault.reason();
        newcomer.fail(new LoadException(fault.asFailure(active.name(), ""), reason));
    }

    /**
     * A provider's name belongs to the plugin that is first in the order, however long its start took. So a later one
     * that has overtaken it and taken the name is started again. Returns whether there was one.
     */
    private boolean evictRivalOf(StartGroup group) {
        for (PluginInstance instance : group.instances()) {
            int place = order.indexOf(instance.plugin());
            for (Plugin later : place < 0 ? List.<Plugin>of() : order.subList(place + 1, order.size())) {
                PluginInstance rival = later.active();
                if (rival != null
                        && !group.members().contains(later)
                        && instance.provided().stream().anyMatch(named -> named.rivalIn(rival.provided()) != null)
                        && evicted.add(later)) {
                    new PluginChanges(registry)
                            .withdraw(later, "stopped for " + instance.plugin().name());
                    pending.add(later);
                    addWaiting();
                    return true;
                }
            }
        }
        return false;
    }
}
