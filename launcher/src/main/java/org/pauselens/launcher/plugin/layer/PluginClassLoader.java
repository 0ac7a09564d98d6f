package org.pauselens.launcher.plugin.layer;

import java.io.IOException;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.jar.PluginJar;

/**
 * Loads one plugin's classes, and beyond them only what {@link HostModules} shows and what the plugins that it requires export. The JDK's loader for layers would show a
 * plain jar every module of the host, and cannot be made to close its jars.
 */
final class PluginClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final HostModules host;
    private final List<PluginJar> jars;
    private final Map<String, ClassLoader> imports = new ConcurrentHashMap<>();

    PluginClassLoader(String name, HostModules host, List<PluginJar> jars) {
        // The parent serves only the JDK's resources and services; classes never come through it.
        super(name, getPlatformClassLoader());
        this.host = host;
        this.jars = jars;
    }

    /** Takes a package from another plugin, unless this one has a package of that name. */
    void importPackage(String packageName, ClassLoader exporter) {
        if (jars.stream().noneMatch(jar -> jar.descriptor().packages().contains(packageName))) {
            imports.put(packageName, exporter);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        String packageName = FailureExplainer.packageOf(name);
        Module owner = host.ownerOf(packageName);
        if (owner != null) {
            return Class.forName(name, false, owner.getClassLoader());
        }
        ClassLoader exporter = imports.get(packageName);
        return exporter != null ? exporter.loadClass(name) : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> found = findLoadedClass(name);
            for (int i = 0; found == null && i < jars.size(); i++) {
                found = define(name, jars.get(i));
            }
            if (found == null) {
                throw new ClassNotFoundException(name);
            }
            return found;
        }
    }

    @Override
    protected @Nullable Class<?> findClass(@Nullable String moduleName, String name) {
        try {
            Class<?> found = findClass(name);
            return Objects.equals(found.getModule().getName(), moduleName) ? found : null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    @Override
    protected @Nullable URL findResource(@Nullable String moduleName, String name) throws IOException {
        for (PluginJar jar : jars) {
            URL found = moduleName == null || jar.descriptor().name().equals(moduleName) ? jar.resource(name) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    @Override
    protected @Nullable URL findResource(String name) {
        try {
            return findResource(null, name);
        } catch (IOException e) {
            return null;
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = new ArrayList<>();
        for (PluginJar jar : jars) {
            URL resource = jar.resource(name);
            if (resource != null) {
                found.add(resource);
            }
        }
        return Collections.enumeration(found);
    }

    private @Nullable Class<?> define(String name, PluginJar jar) throws ClassNotFoundException {
        try {
            byte[] bytes = jar.read(name.replace('.', '/') + ".class");
            if (bytes == null) {
                return null;
            }
            CodeSource source = new CodeSource(jar.location(), (CodeSigner[]) null);
            return defineClass(name, bytes, 0, bytes.length, new ProtectionDomain(source, null));
        } catch (IOException e) {
            throw new ClassNotFoundException(name + " is damaged in " + jar.origin(), e);
        }
    }
}
