package org.pauselens.launcher.plugin.layer;

import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Provider;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.jar.PluginJar;
import org.pauselens.launcher.plugin.jar.SharedModules;

/**
 * What plugins see of the host: the JDK, the API and three libraries.
 *
 * <p>On the class path those four are no modules, so a modular plugin could not require them. A bridge layer then
 * declares modules of their names and exports that hold no classes; {@link PluginClassLoader} fetches the real ones.
 */
public final class HostModules {
    private final Map<String, Module> packageOwners = new HashMap<>(2048);
    private final ModuleLayer layer;
    private final @Nullable Module unnamed;
    private @Nullable ModuleLayer bridge;

    public HostModules() {
        for (Module module : ModuleLayer.boot().modules()) {
            if (FailureExplainer.isJdk(module.getName())) {
                own(module.getPackages(), module);
            }
        }
        ModuleLayer named = HostModules.class.getModule().getLayer();
        named = named != null ? named : Provider.class.getModule().getLayer();
        unnamed = named == null ? Provider.class.getModule() : null;
        layer = named != null ? named : ModuleLayer.boot();
        for (Map.Entry<String, Set<String>> shared : SharedModules.EXPORTS.entrySet()) {
            Module module = unnamed != null
                    ? unnamed
                    : layer.findModule(shared.getKey()).orElse(null);
            if (module != null) {
                own(shared.getValue(), module);
            }
        }
    }

    /** The parent of a plugin's layer. Plain jars read the class path anyway, and so need no bridge. */
    public ModuleLayer parentFor(List<PluginJar> jars) {
        for (PluginJar jar : jars) {
            if (unnamed != null && !jar.descriptor().isAutomatic()) {
                bridge = bridge != null ? bridge : newBridge();
                return bridge;
            }
        }
        return layer;
    }

    public boolean offers(String moduleName) {
        boolean present = layer.findModule(moduleName).isPresent();
        return SharedModules.isShared(moduleName)
                ? present || unnamed != null
                : present && FailureExplainer.isJdk(moduleName);
    }

    /** The host's module that holds a package, if plugins may use it. */
    @Nullable
    public Module ownerOf(String packageName) {
        return packageOwners.get(packageName);
    }

    /** Lets a plugin's modules use the classes behind the bridge. */
    public void connect(ModuleLayer.Controller plugin) {
        if (unnamed != null) {
            for (Module module : plugin.layer().modules()) {
                plugin.addReads(module, unnamed);
            }
        }
    }

    private void own(Set<String> packages, Module module) {
        for (String name : packages) {
            packageOwners.put(name, module);
        }
    }

    private static ModuleLayer newBridge() {
        List<ModuleDescriptor> modules = new ArrayList<>();
        for (Map.Entry<String, Set<String>> shared : SharedModules.EXPORTS.entrySet()) {
            ModuleDescriptor.Builder descriptor = ModuleDescriptor.newModule(shared.getKey());
            for (String name : shared.getValue()) {
                descriptor.exports(name);
            }
            if (!shared.getKey().equals(SharedModules.API)) {
                descriptor.requires(Set.of(ModuleDescriptor.Requires.Modifier.TRANSITIVE), SharedModules.API);
            }
            modules.add(descriptor.build());
        }
        ModuleLayer boot = ModuleLayer.boot();
        return boot.defineModulesWithOneLoader(
                new DescriptorFinder(modules).resolveOn(List.of(boot.configuration())), null);
    }
}
