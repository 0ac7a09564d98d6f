package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.jar.PluginPaths;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.summary.FailureText;

/**
 * Keeps the plugins of a host in step with a folder. It polls, as change notifications miss network and container
 * mounts and say nothing of when a copy is complete. A change counts once two polls in a row have seen the same.
 */
final class FolderWatch {
    private final PluginHost host;
    private final PluginRegistry registry;
    private final Path folder;
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private final Map<Path, Plugin> plugins = new HashMap<>();

    /** The stamps that were last acted on, and those of the last poll. */
    private final Map<Path, String> taken = new HashMap<>();

    private Map<Path, String> previous;
    private boolean unreadable;

    FolderWatch(PluginHost host, PluginRegistry registry, Path folder) throws IOException {
        this.host = host;
        this.registry = registry;
        this.folder = folder;
        previous = stamps();
        taken.putAll(previous);
        for (Plugin plugin : host.startAll(previous.keySet())) {
            plugins.put(plugin.origin(), plugin);
        }
    }

    void pollEvery(Duration interval) {
        Thread thread = new Thread(() -> loop(interval), "pauselens-plugin-watch");
        thread.setDaemon(true);
        thread.start();
    }

    /** Called under the lifecycle lock, so that no poll is under way and none follows. */
    void cancel() {
        cancelled.countDown();
    }

    void poll() {
        Map<Path, String> now;
        try {
            now = stamps();
        } catch (IOException e) {
            if (!unreadable) {
                warn(e.getMessage() + "; its plugins stay as they are");
            }
            unreadable = true;
            return;
        }
        unreadable = false;
        synchronized (registry.lifecycle) {
            if (cancelled.getCount() > 0) {
                follow(now);
            }
        }
        previous = now;
    }

    private void loop(Duration interval) {
        try {
            while (!cancelled.await(interval.toNanos(), TimeUnit.NANOSECONDS)) {
                poll();
            }
        } catch (InterruptedException e) {
            warn("is no longer watched, as the watching thread was interrupted");
        }
    }

    private void follow(Map<Path, String> now) {
        plugins.values().retainAll(registry.plugins());
        boolean freed = false;
        for (Path path : new TreeSet<>(taken.keySet())) {
            if (!now.containsKey(path) && !previous.containsKey(path)) {
                freed |= gone(path, now);
            }
        }
        for (Path path : now.keySet()) {
            if (isStill(path, now) && !Objects.equals(taken.put(path, now.get(path)), now.get(path))) {
                Plugin plugin = plugins.get(path);
                if (plugin == null) {
                    plugins.put(path, host.startAll(List.of(path)).get(0));
                } else {
                    freed |= update(plugin, path);
                }
            }
        }
        if (freed) {
            // A name that a plugin clashed over may be free now.
            for (Path path : now.keySet()) {
                Plugin plugin = plugins.get(path);
                if (plugin != null && isStill(path, now) && NamedProvider.anyClash(plugin.failures())) {
                    update(plugin, path);
                }
            }
        }
    }

    /** Updates the plugin of a removed file if another version is there, and else uninstalls it. */
    private boolean gone(Path path, Map<Path, String> now) {
        Plugin plugin = plugins.get(path);
        Path successor = plugin == null ? null : successorOf(plugin, now);
        if (successor != null && !isStill(successor, now)) {
            return false;
        }
        taken.remove(path);
        plugins.remove(path);
        if (plugin != null && successor != null) {
            Plugin clashed = plugins.put(successor, plugin);
            if (clashed != null) {
                clashed.uninstall("it is taken as an update of " + path);
            }
            taken.put(successor, now.get(successor));
            update(plugin, successor);
        } else if (plugin != null) {
            plugin.uninstall(path + " was removed");
        }
        return true;
    }

    private @Nullable Path successorOf(Plugin plugin, Map<Path, String> now) {
        Path successor = null;
        for (Path path : now.keySet()) {
            Plugin own = plugins.get(path);
            if (PluginPaths.nameOf(path).equals(plugin.name())
                    && (own == null || !own.failures().isEmpty())) {
                successor = path;
            }
        }
        return successor;
    }

    private boolean isStill(Path path, Map<Path, String> now) {
        return Objects.equals(now.get(path), previous.get(path));
    }

    private static boolean update(Plugin plugin, Path path) {
        try {
            plugin.update(path);
            return true;
        } catch (PluginException | IllegalStateException e) {
            // Listeners have been told of the failure, or have uninstalled the plugin themselves.
            return false;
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
