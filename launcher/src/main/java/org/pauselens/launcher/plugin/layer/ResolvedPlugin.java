package org.pauselens.launcher.plugin.layer;

import java.lang.module.Configuration;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ResolutionException;
import java.lang.module.ResolvedModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.PluginActivator;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.graph.PluginGraph;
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
    private final List<ResolvedPlugin> dependencies;
    private final int serviceUsers;
    private @Nullable Configuration plainJars;
    private final @Nullable Configuration modules;

    /** Takes the plugins that it requires, and the number of plugins that use its services. */
    public ResolvedPlugin(JarSnapshot snapshot, HostModules host, List<ResolvedPlugin> dependencies, int serviceUsers)
            throws LoadException {
        this.snapshot = snapshot;
        this.host = host;
        this.dependencies = dependencies;
        this.serviceUsers = serviceUsers;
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
        if (snapshot.mainJars().isEmpty()) {
            throw new LoadException(snapshot.origin().toString(), whyEmpty());
        }
        this.modules = resolve();
    }

    public JarSnapshot snapshot() {
        return snapshot;
    }

    /** Its modules, or null for plain jars that are loaded as a class path. */
    @Nullable
    Configuration modules() {
        return modules;
    }

    /** Its plain jars, where they need a layer of their own. */
    @Nullable
    Configuration plainJars() {
        return plainJars;
    }

    /** The name of the empty module that shows its providers to one of the plugins that use them. */
    static String serviceLink(int user) {
        return "org.pauselens.link" + user;
    }

    /** Returns null for plain jars that cannot be modules, as when two share a package: they become a class path. */
    private @Nullable Configuration resolve() throws LoadException {
        String problem = sharedPackage();
        try {
            if (problem == null) {
                return configure();
            }
        } catch (ResolutionException | FindException e) {
            problem = String.valueOf(e.getMessage());
        }
        if (!dependencies.isEmpty() || !snapshot.publishedJars().isEmpty()) {
            throw clash(problem);
        }
        return null;
    }

    /**
     * A plain jar reads every module of every parent layer, the private libraries of other plugins included. So where
     * a plugin has dependencies, its plain jars get a layer beside those, whose only parent is the host.
     */
    private Configuration configure() throws LoadException {
        List<ModuleDescriptor> own = new ArrayList<>();
        List<ModuleDescriptor> apart = new ArrayList<>();
        for (PluginJar jar : snapshot.jars()) {
            (jar.descriptor().isAutomatic() && !dependencies.isEmpty() ? apart : own).add(jar.descriptor());
        }
        for (int user = 0; user < serviceUsers; user++) {
            own.add(ModuleDescriptor.newModule(serviceLink(user)).build());
        }
        List<Configuration> hostOnly = List.of(host.parentFor(snapshot.jars()).configuration());
        if (dependencies.isEmpty()) {
            return new DescriptorFinder(own).resolveOn(hostOnly);
        }
        List<Configuration> parents = new ArrayList<>();
        if (!apart.isEmpty()) {
            plainJars = new DescriptorFinder(apart).resolveOn(hostOnly);
            parents.add(plainJars);
        }
        for (ResolvedPlugin dependency : dependencies) {
            parents.add(Objects.requireNonNull(dependency.modules));
        }
        Configuration resolved = new DescriptorFinder(own).resolveOn(parents);
        checkNoneIsHidden(resolved);
        return resolved;
    }

    /** The module system takes the first module of a name among the parents, which may be a private library. */
    private void checkNoneIsHidden(Configuration resolved) throws LoadException {
        for (PluginJar jar : snapshot.jars()) {
            for (ModuleDescriptor.Requires requires : jar.descriptor().requires()) {
                if (PluginGraph.isOfAnotherPlugin(requires, snapshot)) {
                    ResolvedModule taken = resolved.findModule(requires.name()).orElseThrow();
                    if (dependencies.stream()
                            .noneMatch(other -> other.snapshot.publishes(taken.name())
                                    && Objects.requireNonNull(other.modules)
                                            .findModule(taken.name())
                                            .equals(Optional.of(taken)))) {
                        throw fault(
                                jar,
                                "requires the plugin " + taken.name() + ", but another plugin that it requires"
                                        + " has a private copy of that module; remove the copy");
                    }
                }
            }
        }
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

    LoadException clash(@Nullable String problem) {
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
            if (!optional
                    && !own.contains(name)
                    && !host.offers(name)
                    && !PluginGraph.isOfAnotherPlugin(requires, snapshot)) {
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
