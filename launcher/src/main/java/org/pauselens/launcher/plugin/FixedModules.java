package org.pauselens.launcher.plugin;

import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Modules that have been found already. */
final class FixedModules implements ModuleFinder {
    private final Map<String, ModuleReference> modules = new HashMap<>();

    FixedModules(List<ModuleReference> references) {
        for (ModuleReference reference : references) {
            modules.put(reference.descriptor().name(), reference);
        }
    }

    /** Resolves them all, in preference to any of the same name in the parent. */
    Configuration resolveOn(ModuleLayer parent) {
        return parent.configuration().resolve(this, new FixedModules(List.of()), modules.keySet());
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
