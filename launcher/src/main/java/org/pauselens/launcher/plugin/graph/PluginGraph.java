package org.pauselens.launcher.plugin.graph;

import java.lang.module.ModuleDescriptor.Requires;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.JarSnapshot;
import org.pauselens.launcher.plugin.jar.PluginJar;

/** Which of some plugins require which, and which provide a service that another uses. */
public final class PluginGraph {
    private final Collection<JarSnapshot> plugins;
    private final Map<JarSnapshot, List<JarSnapshot>> dependencies = new HashMap<>();

    public PluginGraph(Collection<JarSnapshot> plugins) {
        this.plugins = plugins;
    }

    /** The plugins that one requires directly. It fails if any is missing or wrong, or leads back to this one. */
    public List<JarSnapshot> dependenciesOf(JarSnapshot plugin) throws LoadException {
        List<JarSnapshot> direct = required(plugin);
        List<JarSnapshot> path = new ArrayList<>(List.of(plugin));
        if (!direct.isEmpty() && leadsBack(path, new HashSet<>())) {
            String cycle = path.stream().map(JarSnapshot::title).collect(Collectors.joining(" requires "));
            throw LoadException.ofDependency(
                    plugin.origin().toString(),
                    "is part of a cycle: " + cycle + "; move what they share into a plugin of its own");
        }
        return direct;
    }

    /** Whether it can share no service with another plugin, as it requires none and exports nothing. */
    public boolean standsAlone(JarSnapshot plugin) {
        for (PluginJar jar : plugin.publishedJars()) {
            if (jar.descriptor().isAutomatic() || !jar.descriptor().exports().isEmpty()) {
                return false;
            }
        }
        return requiredIfSound(plugin).isEmpty();
    }

    /** Whether one plugin provides a service that the other uses, and that a plugin known to both exports. */
    public boolean serves(JarSnapshot provider, JarSnapshot user) {
        if (provider.equals(user)) {
            return false;
        }
        for (PluginJar jar : user.jars()) {
            for (String service : jar.descriptor().uses()) {
                if (provides(provider, service) && isShared(service, provider, user)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isShared(String service, JarSnapshot provider, JarSnapshot user) {
        Set<JarSnapshot> common = withAllDependencies(provider, new HashSet<>());
        common.retainAll(withAllDependencies(user, new HashSet<>()));
        return common.stream()
                .flatMap(plugin -> plugin.publishedJars().stream())
                .anyMatch(jar -> jar.descriptor().packages().contains(FailureExplainer.packageOf(service)));
    }

    private static boolean provides(JarSnapshot plugin, String service) {
        return plugin.jars().stream()
                .flatMap(jar -> jar.descriptor().provides().stream())
                .anyMatch(provides -> provides.service().equals(service));
    }

    private Set<JarSnapshot> withAllDependencies(JarSnapshot plugin, Set<JarSnapshot> found) {
        if (found.add(plugin)) {
            requiredIfSound(plugin).forEach(next -> withAllDependencies(next, found));
        }
        return found;
    }

    /** Extends the path until it is back at its first plugin, if it can be. */
    private boolean leadsBack(List<JarSnapshot> path, Set<JarSnapshot> seen) {
        for (JarSnapshot next : requiredIfSound(path.get(path.size() - 1))) {
            path.add(next);
            if (next.equals(path.get(0)) || (seen.add(next) && leadsBack(path, seen))) {
                return true;
            }
            path.remove(path.size() - 1);
        }
        return false;
    }

    private List<JarSnapshot> requiredIfSound(JarSnapshot plugin) {
        try {
            return required(plugin);
        } catch (LoadException e) {
            return List.of(); // The fault is reported when that plugin is started.
        }
    }

    private List<JarSnapshot> required(JarSnapshot plugin) throws LoadException {
        List<JarSnapshot> found = dependencies.get(plugin);
        if (found != null) {
            return found;
        }
        found = new ArrayList<>();
        for (PluginJar jar : plugin.jars()) {
            List<Requires> foreign = new ArrayList<>();
            for (Requires requires : jar.descriptor().requires()) {
                if (isOfAnotherPlugin(requires, plugin)) {
                    foreign.add(requires);
                }
            }
            Collections.sort(foreign);
            for (Requires requires : foreign) {
                JarSnapshot publisher = publisherOf(requires, jar, plugin);
                if (!found.contains(publisher)) {
                    found.add(publisher);
                }
            }
        }
        dependencies.put(plugin, found);
        return found;
    }

    /** Whether neither the plugin's own jars nor the host can meet a requirement that must be met. */
    public static boolean isOfAnotherPlugin(Requires requires, JarSnapshot plugin) {
        String name = requires.name();
        return !FailureExplainer.isJdk(name)
                && !name.startsWith("org.pauselens.")
                && !requires.modifiers().contains(Requires.Modifier.STATIC)
                && plugin.module(name) == null;
    }

    private JarSnapshot publisherOf(Requires requires, PluginJar jar, JarSnapshot plugin) throws LoadException {
        String module = requires.name();
        VersionRange range = VersionRange.of(jar, requires);
        String need = plugin.title() + " requires the module " + module + (range == null ? "" : " " + range.text());
        List<JarSnapshot> publishers =
                plugins.stream().filter(other -> other.publishes(module)).toList();
        if (publishers.isEmpty()) {
            throw LoadException.ofDependency(jar.origin(), need + whyAbsent(module));
        }
        JarSnapshot publisher = publishers.get(0);
        if (publishers.size() > 1) {
            throw LoadException.ofDependency(
                    jar.origin(),
                    need + ", which is in both " + publisher.origin() + " and "
                            + publishers.get(1).origin() + "; remove one of them");
        }
        PluginJar found = Objects.requireNonNull(publisher.module(module));
        String version = found.equals(publisher.mainJars().get(0)) ? publisher.version() : found.version();
        if (range != null && !range.contains(version)) {
            throw LoadException.ofDependency(
                    jar.origin(),
                    need + ", but the plugin " + publisher.name() + " has "
                            + (version == null ? "no version" : version)
                            + "; install a version that fits in its place, or build "
                            + plugin.name() + " against this one");
        }
        return publisher;
    }

    private String whyAbsent(String module) {
        String why = ", which is missing: " + FailureExplainer.missingModule(module);
        for (JarSnapshot other : plugins) {
            PluginJar jar = other.module(module);
            if (jar != null
                    && jar.descriptor().isAutomatic()
                    && (other.jars().size() == 1 || other.mainJars().contains(jar))) {
                return ", but " + other.title() + " is a plain jar, and only modules can be required; give it a"
                        + " module-info.java or, if it is a library, put both jars together in a folder of their own";
            } else if (jar != null) {
                why = ", which is a private library of " + other.title() + "; put the plugin's jar and a copy of"
                        + " the library together in a folder of their own";
            }
        }
        return why;
    }
}
