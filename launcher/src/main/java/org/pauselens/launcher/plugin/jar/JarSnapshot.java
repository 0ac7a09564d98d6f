package org.pauselens.launcher.plugin.jar;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.service.ServiceType;

/** A plugin's jars as they were at one moment. They stay open until the plugin and all its instances let go. */
public final class JarSnapshot {
    private final Path origin;
    private final List<PluginJar> jars = new ArrayList<>();
    private final List<String> bundledJars = new ArrayList<>();
    private int users = 1;

    private JarSnapshot(Path origin) {
        this.origin = origin;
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

    /** The jars that provide any of our services. */
    public List<PluginJar> providingJars() {
        List<PluginJar> providing = new ArrayList<>();
        for (PluginJar jar : jars) {
            for (ModuleDescriptor.Provides provides : jar.descriptor().provides()) {
                if (ServiceType.isOurs(provides.service()) && !providing.contains(jar)) {
                    providing.add(jar);
                }
            }
        }
        return providing;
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
        List<PluginJar> providing = providingJars();
        return providing.isEmpty() ? null : providing.get(0).version();
    }

    public void retain() {
        users++;
    }

    public void release() {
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
