package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plugin's jars as they were at one moment. They stay open until the plugin and all its activations let go. */
final class Revision {
    private final Path origin;
    private final List<PluginJar> jars = new ArrayList<>();
    private final List<String> bundledJars = new ArrayList<>();
    private int users = 1;

    private Revision(Path origin) {
        this.origin = origin;
    }

    static Revision copyOf(Path origin, Scratch scratch) throws PluginException {
        Revision revision = new Revision(origin);
        try {
            for (Path file : PluginFiles.jarsOf(origin)) {
                revision.add(PluginJar.copy(file, scratch.folder(), revision.jars.size()));
            }
        } catch (IOException e) {
            revision.release();
            throw new PluginException(origin.toString(), "cannot be copied: " + Explanations.ofFile(e));
        } catch (PluginException e) {
            revision.release();
            throw e;
        }
        return revision;
    }

    Path origin() {
        return origin;
    }

    List<PluginJar> jars() {
        return jars;
    }

    /** The copies of the host's own modules that were left out. */
    List<String> bundledJars() {
        return bundledJars;
    }

    /** The jars that provide any of our services. */
    List<PluginJar> providingJars() {
        List<PluginJar> providing = new ArrayList<>();
        for (PluginJar jar : jars) {
            for (ModuleDescriptor.Provides provides : jar.descriptor().provides()) {
                if (Services.isOurs(provides.service()) && !providing.contains(jar)) {
                    providing.add(jar);
                }
            }
        }
        return providing;
    }

    int providerCount(Class<?> service) {
        int count = 0;
        for (PluginJar jar : jars) {
            count += providersIn(jar, service).size();
        }
        return count;
    }

    static List<String> providersIn(PluginJar jar, Class<?> service) {
        for (ModuleDescriptor.Provides provides : jar.descriptor().provides()) {
            if (provides.service().equals(service.getName())) {
                return provides.providers();
            }
        }
        return List.of();
    }

    @Nullable
    String version() {
        List<PluginJar> providing = providingJars();
        return providing.isEmpty() ? null : providing.get(0).version();
    }

    void retain() {
        users++;
    }

    void release() {
        if (--users == 0) {
            for (PluginJar jar : jars) {
                jar.close();
            }
        }
    }

    private void add(PluginJar jar) {
        if (HostView.isShared(jar.descriptor().name())) {
            bundledJars.add(jar.origin());
            jar.close();
        } else {
            jars.add(jar);
        }
    }
}
