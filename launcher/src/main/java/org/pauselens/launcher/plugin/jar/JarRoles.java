package org.pauselens.launcher.plugin.jar;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.service.ServiceType;

/** Tells a plugin's own jars from its libraries, and finds the modules that other plugins may require. */
final class JarRoles {
    private JarRoles() {}

    /** The jars that provide a service of pauselens or, failing that, the modules that offer something to plugins. */
    static List<PluginJar> main(List<PluginJar> jars) {
        List<PluginJar> main = new ArrayList<>();
        for (PluginJar jar : jars) {
            for (ModuleDescriptor.Provides provides : jar.descriptor().provides()) {
                if (ServiceType.isOurs(provides.service()) && !main.contains(jar)) {
                    main.add(jar);
                }
            }
        }
        return main.isEmpty() ? topModules(jars) : main;
    }

    /** The main modules, and those that they pass on with {@code requires transitive}. */
    static List<PluginJar> published(List<PluginJar> main, List<PluginJar> jars) {
        List<PluginJar> published = new ArrayList<>();
        for (PluginJar jar : main) {
            if (!jar.descriptor().isAutomatic()) {
                published.add(jar);
            }
        }
        for (int i = 0; i < published.size(); i++) {
            for (Requires requires : published.get(i).descriptor().requires()) {
                PluginJar passedOn = named(requires.name(), jars);
                if (passedOn != null
                        && !published.contains(passedOn)
                        && requires.modifiers().contains(Requires.Modifier.TRANSITIVE)) {
                    published.add(passedOn);
                }
            }
        }
        return published;
    }

    static @Nullable PluginJar named(String module, List<PluginJar> jars) {
        for (PluginJar jar : jars) {
            if (jar.descriptor().name().equals(module)) {
                return jar;
            }
        }
        return null;
    }

    /** The modules that no other jar requires, and that export or provide something. */
    private static List<PluginJar> topModules(List<PluginJar> jars) {
        Set<String> required = jars.stream()
                .flatMap(jar -> jar.descriptor().requires().stream())
                .map(Requires::name)
                .collect(Collectors.toSet());
        List<ModuleDescriptor> plain = jars.stream()
                .map(PluginJar::descriptor)
                .filter(ModuleDescriptor::isAutomatic)
                .toList();
        if (!plain.isEmpty() && plain.stream().noneMatch(module -> required.contains(module.name()))) {
            return List.of(); // No module uses the plain jars, so one of them was meant to be the plugin.
        }
        return jars.stream()
                .filter(jar -> !jar.descriptor().isAutomatic()
                        && !required.contains(jar.descriptor().name()))
                .filter(jar -> !jar.descriptor().exports().isEmpty()
                        || !jar.descriptor().provides().isEmpty())
                .toList();
    }
}
