package org.pauselens.launcher.plugin.layer;

import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds modules in a list of descriptors. {@link PluginClassLoader} reads their content, so nothing opens them. */
final class DescriptorFinder implements ModuleFinder {
    private final Map<String, ModuleReference> modules = new HashMap<>();

    DescriptorFinder(List<ModuleDescriptor> descriptors) {
        for (ModuleDescriptor descriptor : descriptors) {
            modules.put(descriptor.name(), new ModuleReference(descriptor, null) {
                @Override
                public ModuleReader open() throws IOException {
                    throw new IOException("read " + descriptor.name() + " through its class loader");
                }
            });
        }
    }

    /** Resolves them all, in preference to any of the same name in the parents. */
    Configuration resolveOn(List<Configuration> parents) {
        return Configuration.resolve(this, parents, new DescriptorFinder(List.of()), modules.keySet());
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(modules.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return Set.copyOf(modules.values());
    }
}
