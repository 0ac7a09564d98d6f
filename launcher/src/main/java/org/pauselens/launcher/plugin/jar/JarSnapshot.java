package org.pauselens.launcher.plugin.jar;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;

/** A plugin's jars as they were at one moment. They stay open until the plugin and all its instances let go. */
public final class JarSnapshot {
    private final Path origin;
    private final List<PluginJar> jars = new ArrayList<>();
    private final List<String> bundledJars = new ArrayList<>();
    private final String name;
    private List<PluginJar> mainJars = List.of();
    private List<PluginJar> publishedJars = List.of();
    private @Nullable String version;
    private int users = 1;

    private JarSnapshot(Path origin) {
        this.origin = origin;
        this.name = PluginPaths.nameOf(origin);
    }

    public static JarSnapshot copyOf(Path origin, CopyFolder copyFolder) throws LoadException {
        JarSnapshot snapshot = new JarSnapshot(origin);
        try {
            for (Path file : PluginPaths.jarsOf(origin)) {
                snapshot.add(PluginJar.copy(file, copyFolder.folder(), snapshot.jars.size()));
            }
        } catch (IOException e) {
            snapshot.release();
            throw new LoadException(origin.toString(), "cannot be copied: " + FailureExplainer.ofFile(e));
        } catch (LoadException e) {
            snapshot.release();
            throw e;
        }
        snapshot.mainJars = JarRoles.main(snapshot.jars);
        snapshot.publishedJars = JarRoles.published(snapshot.mainJars, snapshot.jars);
        String declared =
                snapshot.mainJars.isEmpty() ? null : snapshot.mainJars.get(0).version();
        snapshot.version = declared != null ? declared : PluginPaths.versionOf(origin);
        return snapshot;
    }

    public Path origin() {
        return origin;
    }

    public List<PluginJar> jars() {
        return jars;
    }

    /** The copies of the host's own modules that were left out. */
    public List<String> bundledJars() {
        return bundledJars;
    }

    /** The plugin's own jars. The others are its libraries. */
    public List<PluginJar> mainJars() {
        return mainJars;
    }

    /** The modules that other plugins may require. */
    public List<PluginJar> publishedJars() {
        return publishedJars;
    }

    public @Nullable PluginJar module(String moduleName) {
        return JarRoles.named(moduleName, jars);
    }

    public boolean publishes(String moduleName) {
        return JarRoles.named(moduleName, publishedJars) != null;
    }

    /** The classes that its own jars provide, for any service. */
    public List<String> providerClasses() {
        return mainJars.stream()
                .flatMap(jar -> jar.descriptor().provides().stream())
                .flatMap(provides -> provides.providers().stream())
                .toList();
    }

    public int providerCount(Class<?> service) {
        int count = 0;
        for (PluginJar jar : jars) {
            count += providersIn(jar, service).size();
        }
        return count;
    }

    public static List<String> providersIn(PluginJar jar, Class<?> service) {
        for (ModuleDescriptor.Provides provides : jar.descriptor().provides()) {
            if (provides.service().equals(service.getName())) {
                return provides.providers();
            }
        }
        return List.of();
    }

    @Nullable
    public String version() {
        return version;
    }

    public String name() {
        return name;
    }

    /** Its name and version, for messages. */
    public String title() {
        return name + " " + (version != null ? version : "(no version)");
    }

    public synchronized void retain() {
        users++;
    }

    public synchronized void release() {
        if (--users == 0) {
            for (PluginJar jar : jars) {
                jar.close();
            }
        }
    }

    private void add(PluginJar jar) {
        if (SharedModules.isShared(jar.descriptor().name())) {
            bundledJars.add(jar.origin());
            jar.close();
        } else {
            jars.add(jar);
        }
    }
}
