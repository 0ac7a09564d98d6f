package org.pauselens.launcher.plugin.graph;

import java.lang.module.ModuleDescriptor.Version;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.jar.JarSnapshot;

/** Compares the versions of plugins, as the module system does: 1.10 is above 1.9, and 2.0-rc1 below 2.0. */
public final class PluginVersions {
    private PluginVersions() {}

    /** Whether both are one plugin, by file name or by module name, and the first has the higher version. */
    public static boolean supersedes(JarSnapshot one, JarSnapshot other) {
        return (one.name().equals(other.name()) || haveOneModule(one, other))
                && isNewer(one.version(), other.version());
    }

    /** False if either is absent or no version. */
    public static boolean isNewer(@Nullable String one, @Nullable String other) {
        Version first = parse(one);
        Version second = parse(other);
        return first != null && second != null && first.compareTo(second) > 0;
    }

    static @Nullable Version parse(@Nullable String text) {
        try {
            return text == null ? null : Version.parse(text);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private static boolean haveOneModule(JarSnapshot one, JarSnapshot other) {
        if (one.publishedJars().isEmpty() || other.publishedJars().isEmpty()) {
            return false;
        }
        return one.publishedJars()
                .get(0)
                .descriptor()
                .name()
                .equals(other.publishedJars().get(0).descriptor().name());
    }
}
