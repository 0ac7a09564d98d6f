package org.pauselens.launcher.plugin.layer;

import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolutionException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.jar.PluginJar;
import org.pauselens.launcher.plugin.jar.SharedModules;
import org.pauselens.launcher.plugin.service.HostVersion;
import org.pauselens.launcher.plugin.service.ServiceType;

/** A plugin whose needs are met. The checks here name faults that the module system passes over or words badly. */
public final class ResolvedPlugin {
    public static final String PROVIDED_SCOPE = "give the pauselens dependencies the scope \"provided\"";

    private final JarSnapshot snapshot;
    private final HostModules host;
    private final @Nullable Configuration modules;

    public ResolvedPlugin(JarSnapshot snapshot, HostModules host) throws LoadException {
        this.snapshot = snapshot;
        this.host = host;
        Map<String, PluginJar> byModule = new HashMap<>();
        for (PluginJar jar : snapshot.jars()) {
            PluginJar twin = byModule.put(jar.descriptor().name(), jar);
            if (twin != null) {
                throw fault(
                        jar,
                        "is the module " + jar.descriptor().name() + ", and so is " + twin.origin()
                                + "; remove one of them");
            }
        }
        for (PluginJar jar : snapshot.jars()) {
            checkPackages(jar);
            checkRequires(jar, byModule.keySet());
            checkProvides(jar);
        }
        if (snapshot.providingJars().isEmpty()) {
            throw new LoadException(snapshot.origin().toString(), whyEmpty());
        }
        this.modules = resolve();
    }

    public JarSnapshot snapshot() {
        return snapshot;
    }

    /** A new loader, with a new layer of the plugin's modules. */
    public ClassLoader newLoader(String name) throws LoadException {
        PluginClassLoader loader = new PluginClassLoader(name, host, snapshot.jars());
        try {
            if (modules != null) {
                host.connect(
                        ModuleLayer.defineModules(modules, List.of(host.parentFor(snapshot.jars())), module -> loader));
            }
            return loader;
        } catch (LayerInstantiationException e) {
            throw clash(e.getMessage());
        }
    }

    /** Returns null for plain jars that cannot be modules, as when two share a package: they become a class path. */
    private @Nullable Configuration resolve() throws LoadException {
        List<ModuleDescriptor> descriptors = new ArrayList<>();
        for (PluginJar jar : snapshot.jars()) {
            descriptors.add(jar.descriptor());
        }
        String problem = sharedPackage();
        try {
            if (problem == null) {
                return new DescriptorFinder(descriptors).resolveOn(host.parentFor(snapshot.jars()));
            }
        } catch (ResolutionException | FindException e) {
            problem = String.valueOf(e.getMessage());
        }
        for (PluginJar jar : snapshot.providingJars()) {
            if (!jar.descriptor().isAutomatic()) {
                throw clash(problem);
            }
        }
        return null;
    }

    /** The resolver notices a shared package only if it is exported. */
    private @Nullable String sharedPackage() {
        Map<String, PluginJar> owners = new HashMap<>();
        for (PluginJar jar : snapshot.jars()) {
            for (String name : jar.descriptor().packages()) {
                PluginJar other = owners.put(name, jar);
                if (other != null) {
                    return other.origin() + " and " + jar.origin() + " both hold the package " + name;
                }
            }
        }
        return null;
    }

    private LoadException clash(@Nullable String problem) {
        return new LoadException(
                snapshot.origin().toString(),
                "its modules do not fit together: " + problem
                        + "; remove the jar that is one too many, or build the plugin as a plain jar");
    }

    private static void checkPackages(PluginJar jar) throws LoadException {
        for (String name : jar.descriptor().packages()) {
            if (SharedModules.isSharedPackage(name)) {
                throw fault(jar, "bundles a copy of the pauselens API; " + PROVIDED_SCOPE + " and build it again");
            }
        }
    }

    private void checkRequires(PluginJar jar, Set<String> own) throws LoadException {
        Set<String> missing = new TreeSet<>();
        for (ModuleDescriptor.Requires requires : jar.descriptor().requires()) {
            String name = requires.name();
            String built = requires.rawCompiledVersion().orElse("");
            if (SharedModules.isShared(name) && HostVersion.isOlderThan(built)) {
                throw fault(
                        jar,
                        "was built for pauselens " + built + ", and this is " + HostVersion.get()
                                + "; upgrade pauselens or build the plugin against this version");
            }
            boolean optional = requires.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC);
            if (!optional && !own.contains(name) && !host.offers(name)) {
                missing.add(
                        "requires the module " + name + ", which is missing: " + FailureExplainer.missingModule(name));
            }
        }
        if (!missing.isEmpty()) {
            throw fault(jar, String.join("; it also ", missing));
        }
    }

    private static void checkProvides(PluginJar jar) throws LoadException {
        for (ModuleDescriptor.Provides provides : jar.descriptor().provides()) {
            if (provides.service().startsWith("org.pauselens.") && !ServiceType.isOurs(provides.service())) {
                throw fault(
                        jar,
                        "provides " + provides.service() + ", which is no service of pauselens " + HostVersion.get()
                                + "; correct the name, or upgrade pauselens if the plugin is for a newer one");
            }
        }
        if (!jar.descriptor().isAutomatic()) {
            checkListed(jar, PluginActivator.class);
            for (Class<?> service : ServiceType.ALL) {
                checkListed(jar, service);
            }
        }
    }

    private static void checkListed(PluginJar jar, Class<?> service) throws LoadException {
        for (String provider : jar.listed(service)) {
            if (!JarSnapshot.providersIn(jar, service).contains(provider)) {
                throw fault(
                        jar,
                        "lists " + provider + " in META-INF/services, which a module ignores; add \"provides "
                                + service.getName() + " with " + provider + ";\" to its module-info.java");
            }
        }
    }

    private String whyEmpty() {
        if (snapshot.jars().isEmpty()) {
            return snapshot.bundledJars().isEmpty()
                    ? "holds no jar; put the plugin's jars directly in it, or remove it"
                    : "is a copy of the pauselens API, which the host supplies; remove it";
        }
        return "provides nothing; declare its providers with \"provides\" in module-info.java or in META-INF/services."
                + " If it is a library, put it and the plugin that needs it together in a folder of their own";
    }

    private static LoadException fault(PluginJar jar, String reason) {
        return new LoadException(jar.origin(), reason);
    }
}
