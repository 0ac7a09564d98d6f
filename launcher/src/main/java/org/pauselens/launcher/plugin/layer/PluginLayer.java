package org.pauselens.launcher.plugin.layer;

import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.launcher.plugin.fault.LoadException;
import org.pauselens.launcher.plugin.jar.PluginJar;

/** The class loader and module layer of one start of a plugin. The layers of its dependencies are its parents. */
public final class PluginLayer {
    private final ResolvedPlugin plugin;
    private final HostModules host;
    private final List<PluginLayer> dependencies;
    private final PluginClassLoader loader;
    private ModuleLayer.@Nullable Controller controller;

    /** Makes the loader. No class may be loaded before {@link #define}. */
    public PluginLayer(ResolvedPlugin plugin, HostModules host, List<PluginLayer> dependencies) {
        this.plugin = plugin;
        this.host = host;
        this.dependencies = dependencies;
        this.loader = new PluginClassLoader(
                "plugin " + plugin.snapshot().name(), host, plugin.snapshot().jars());
    }

    public ResolvedPlugin resolved() {
        return plugin;
    }

    public ClassLoader loader() {
        return loader;
    }

    /**
     * Makes the layer, after those of its dependencies.
     *
     * <p>{@link java.util.ServiceLoader} searches the layers in which a class loader has a module. So each plugin that
     * uses this one's services gets an empty module here. The two then hold on to each other, and restart together.
     */
    public void define(List<PluginLayer> serviceUsers) throws LoadException {
        Configuration modules = plugin.modules();
        if (modules == null) {
            return;
        }
        Map<String, ClassLoader> links = new HashMap<>();
        for (PluginLayer user : serviceUsers) {
            links.put(ResolvedPlugin.serviceLink(links.size()), user.loader);
        }
        List<ModuleLayer> hostOnly = List.of(host.parentFor(plugin.snapshot().jars()));
        try {
            List<ModuleLayer> parents = new ArrayList<>();
            Configuration plainJars = plugin.plainJars();
            ModuleLayer.Controller plain =
                    plainJars == null ? null : ModuleLayer.defineModules(plainJars, hostOnly, name -> loader);
            if (plain != null) {
                parents.add(plain.layer());
            }
            for (PluginLayer dependency : dependencies) {
                parents.add(Objects.requireNonNull(dependency.controller).layer());
            }
            ModuleLayer.Controller own = ModuleLayer.defineModules(
                    modules, parents.isEmpty() ? hostOnly : parents, name -> links.getOrDefault(name, loader));
            controller = own;
            host.connect(own);
            if (plain != null) {
                host.connect(plain);
                plain.layer()
                        .modules()
                        .forEach(jar -> own.layer().modules().forEach(module -> plain.addReads(jar, module)));
            }
            for (PluginLayer dependency : dependencies) {
                dependency.exportTo(this, own.layer(), new HashSet<>());
            }
        } catch (LayerInstantiationException e) {
            throw plugin.clash(e.getMessage());
        }
    }

    /** Gives a dependent the packages of those published modules, here and further up, that its modules read. */
    private void exportTo(PluginLayer dependent, ModuleLayer layer, Set<PluginLayer> seen) {
        if (!seen.add(this)) {
            return;
        }
        ModuleLayer.Controller own = Objects.requireNonNull(controller);
        for (PluginJar jar : plugin.snapshot().publishedJars()) {
            Module exporter = own.layer().findModule(jar.descriptor().name()).orElseThrow();
            for (Module reader : layer.modules()) {
                if (reader.canRead(exporter)) {
                    grantQualified(own, exporter, reader);
                    exporter.getPackages().stream()
                            .filter(name -> exporter.isExported(name, reader))
                            .forEach(name -> dependent.loader.importPackage(name, loader));
                }
            }
        }
        dependencies.forEach(next -> next.exportTo(dependent, layer, seen));
    }

    /** The module system ignores {@code exports ... to} and {@code opens ... to} a module of a later layer. */
    private static void grantQualified(ModuleLayer.Controller own, Module exporter, Module reader) {
        for (ModuleDescriptor.Exports exports : exporter.getDescriptor().exports()) {
            if (exports.targets().contains(reader.getName())) {
                own.addExports(exporter, exports.source(), reader);
            }
        }
        for (ModuleDescriptor.Opens opens : exporter.getDescriptor().opens()) {
            if (opens.targets().contains(reader.getName())) {
                own.addOpens(exporter, opens.source(), reader);
            }
        }
    }
}
