package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.graph.PluginVersions;
import org.pauselens.launcher.plugin.jar.PluginPaths;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.PluginThread;
import org.pauselens.summary.FailureText;

/**
 * Keeps the plugins of a host in step with a folder. It polls, as change notifications miss network and container
 * mounts and say nothing of when a copy is complete. A change counts once two polls in a row have seen the same.
 *
 * <p>Each poll that finds a change has a thread of its own. While one waits for a slow plugin, the next takes over what is left to do.
 */
final class FolderWatch {
    private final PluginRegistry registry;
    private final Path folder;
    private final CountDownLatch cancelled = new CountDownLatch(1);

    // Guarded by the lifecycle lock.
    private final Map<Path, Plugin> plugins = new HashMap<>();

    /** The stamps that were last acted on, those of the last poll, and those of the poll before. */
    private final Map<Path, String> taken = new HashMap<>();

    private Map<Path, String> latest;
    private Map<Path, String> previous;

    /** The updates still to be tried, and those that were refused because they did not fit the other plugins. */
    private final Map<Plugin, Path> due = new LinkedHashMap<>();

    private final Map<Plugin, Path> misfits = new LinkedHashMap<>();
    private boolean worthRetrying;

    /** Whether a plugin has gone or changed, which may have freed the name of a provider. */
    private boolean freed;

    private boolean unreadable;

    FolderWatch(PluginRegistry registry, Path folder) throws IOException {
        this.registry = registry;
        this.folder = folder;
        latest = stamps();
        previous = latest;
    }

    /** Starts the plugins that are there, waiting so long at most, and polls from then on. */
    void start(Duration interval, Duration patience) {
        PluginThread first =
                new PluginThread(registry.lifecycle, Thread.currentThread().getContextClassLoader(), () -> {
                    synchronized (registry.lifecycle) {
                        startThread(() -> loop(interval));
                        catchUp();
                    }
                });
        first.await(patience);
    }

    /** Called under the lifecycle lock, so that no change follows. */
    void cancel() {
        cancelled.countDown();
    }

    void poll() {
        if (look()) {
            catchUp();
        }
    }

    /** Acts on what the last two polls agree on. Any step may wait for a plugin, so each looks at the state anew. */
    void catchUp() {
        synchronized (registry.lifecycle) {
            while (cancelled.getCount() > 0 && (takeRemoved() || takeNewAndChanged() || takeUpdate())) {
                worthRetrying = true;
            }
            while (worthRetrying && cancelled.getCount() > 0) {
                worthRetrying = false;
                retry();
            }
        }
    }

    private boolean look() {
        try {
            Map<Path, String> now = stamps();
            synchronized (registry.lifecycle) {
                previous = latest;
                latest = now;
                unreadable = false;
                return !now.equals(taken) || !due.isEmpty();
            }
        } catch (IOException e) {
            if (!unreadable) {
                warn(e.getMessage() + "; its plugins stay as they are");
            }
            unreadable = true;
            return false;
        }
    }

    private void loop(Duration interval) {
        try {
            while (!cancelled.await(interval.toNanos(), TimeUnit.NANOSECONDS)) {
                if (look()) {
                    startThread(this::catchUp);
                }
            }
        } catch (InterruptedException e) {
            warn("is no longer watched, as the watching thread was interrupted");
        }
    }

    private static void startThread(Runnable work) {
        Thread thread = new Thread(work, "pauselens-plugin-watch");
        thread.setDaemon(true);
        thread.start();
    }

    /** Updates the plugin of a removed file if another version is there, and else uninstalls it. */
    private boolean takeRemoved() {
        plugins.values().retainAll(registry.plugins());
        for (Path path : new TreeSet<>(taken.keySet())) {
            if (latest.containsKey(path) || previous.containsKey(path)) {
                continue;
            }
            Plugin plugin = plugins.get(path);
            Path successor = plugin == null ? null : successorOf(plugin);
            if (successor != null && !isStill(successor)) {
                continue;
            }
            freed = true;
            taken.remove(path);
            plugins.remove(path);
            if (plugin != null && successor != null) {
                taken.put(successor, latest.get(successor));
                due.put(plugin, successor);
                Plugin clashed = plugins.put(successor, plugin);
                if (clashed != null) {
                    clashed.uninstall("it is taken as an update of " + path);
                }
            } else if (plugin != null) {
                // An older version under another name, which was left out, may run now.
                taken.keySet().removeIf(other -> latest.containsKey(other) && !plugins.containsKey(other));
                plugin.uninstall(path + " was removed");
            }
            return true;
        }
        return false;
    }

    private boolean takeNewAndChanged() {
        List<Path> added = new ArrayList<>();
        for (Map.Entry<Path, String> file : latest.entrySet()) {
            Path path = file.getKey();
            if (isStill(path) && !file.getValue().equals(taken.put(path, file.getValue()))) {
                Plugin plugin = plugins.get(path);
                if (plugin == null) {
                    added.add(path);
                } else {
                    due.put(plugin, path);
                }
            }
        }
        if (added.isEmpty()) {
            return false;
        }
        PluginChanges.Arrivals arrivals = new PluginChanges(registry).install(added);
        arrivals.added().forEach(plugin -> plugins.put(plugin.origin(), plugin));
        arrivals.upgrades().forEach((plugin, path) -> {
            plugins.values().remove(plugin);
            plugins.put(path, plugin);
            due.put(plugin, path);
        });
        PluginStarter.start(registry, arrivals.added());
        return true;
    }

    private boolean takeUpdate() {
        if (due.isEmpty()) {
            return false;
        }
        Plugin plugin = due.keySet().iterator().next();
        Path path = Objects.requireNonNull(due.remove(plugin));
        freed = true;
        misfits.remove(plugin);
        if (plugin.active() == null) {
            tryToUpdate(plugin, path);
            return true;
        }
        LoadException refusal = updateWithRelated(plugin, path);
        if (refusal != null) {
            plugin.warnNotUpdated(refusal);
        }
        return true;
    }

    /**
     * Updates an active plugin, and returns the fault if that is refused. A new major version fits only together with
     * the new versions of its dependents, so it is tried with their outstanding updates too.
     */
    private @Nullable LoadException updateWithRelated(Plugin plugin, Path path) {
        LoadException refusal = attempt(Map.of(plugin, path));
        if (refusal == null || !refusal.isAboutDependency()) {
            return refusal;
        }
        Map<Plugin, Path> together = new LinkedHashMap<>(misfits);
        together.putAll(due);
        together.put(plugin, path);
        together.keySet().retainAll(relatedTo(plugin));
        if (together.size() > 1) {
            refusal = attempt(together);
        }
        if (refusal == null) {
            together.forEach(due::remove);
            together.forEach(misfits::remove);
        } else {
            misfits.put(plugin, path);
        }
        return refusal;
    }

    /** The active plugins that are joined to one by any chain of dependencies, in either direction. */
    private Set<Plugin> relatedTo(Plugin plugin) {
        Set<Plugin> related = new HashSet<>(Set.of(plugin));
        for (int known = 0; known < related.size(); ) {
            known = related.size();
            for (PluginInstance instance : registry.activeInStartOrder()) {
                for (PluginInstance dependency : instance.dependencies()) {
                    List<Plugin> pair = List.of(instance.plugin(), dependency.plugin());
                    if (!Collections.disjoint(related, pair)) {
                        related.addAll(pair);
                    }
                }
            }
        }
        return related;
    }

    private @Nullable LoadException attempt(Map<Plugin, Path> updates) {
        try {
            new PluginChanges(registry).update(updates);
            return null;
        } catch (LoadException e) {
            return e;
        }
    }

    /** After a change, a refused update may fit, and a name that a plugin clashed over may be free. */
    private void retry() {
        for (Plugin plugin : List.copyOf(misfits.keySet())) {
            Path path = misfits.remove(plugin);
            if (path != null && plugin.active() != null && isStill(path)) {
                worthRetrying |= updateWithRelated(plugin, path) == null;
            }
        }
        for (Path path : latest.keySet()) {
            Plugin plugin = plugins.get(path);
            if (freed && plugin != null && isStill(path) && NamedProvider.anyClash(plugin.failures())) {
                tryToUpdate(plugin, path);
            }
        }
        freed = false;
    }

    /** The newest file of the plugin's name that is not running as a plugin of its own. */
    private @Nullable Path successorOf(Plugin plugin) {
        Path successor = null;
        for (Path path : latest.keySet()) {
            Plugin own = plugins.get(path);
            if (PluginPaths.nameOf(path).equals(plugin.name())
                    && (own == null || !own.failures().isEmpty())
                    && (successor == null
                            || !PluginVersions.isNewer(
                                    PluginPaths.versionOf(successor), PluginPaths.versionOf(path)))) {
                successor = path;
            }
        }
        return successor;
    }

    private boolean isStill(Path path) {
        return latest.containsKey(path) && Objects.equals(latest.get(path), previous.get(path));
    }

    static void tryToUpdate(Plugin plugin, Path path) {
        try {
            plugin.update(path);
        } catch (PluginException | IllegalStateException e) {
            // Listeners have been told of the failure, or have uninstalled the plugin themselves.
        }
    }

    private void warn(String message) {
        registry.warn(new FailureText("plugins", folder.toString(), message));
    }

    private Map<Path, String> stamps() throws IOException {
        Map<Path, String> stamps = new TreeMap<>();
        for (Path plugin : PluginHost.pluginsIn(folder)) {
            stamps.put(plugin, stamp(plugin));
        }
        return stamps;
    }

    private static String stamp(Path plugin) {
        StringBuilder stamp = new StringBuilder();
        try {
            for (Path jar : PluginPaths.jarsOf(plugin)) {
                BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
                stamp.append(List.of(jar, file.size(), file.lastModifiedTime(), String.valueOf(file.fileKey())));
            }
        } catch (IOException e) {
            stamp.append(e);
        }
        return stamp.toString();
    }
}
