package org.pauselens.launcher.plugin.service;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.pauselens.api.spi.Options;
import org.pauselens.api.spi.PluginContext;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.FailureText;

/** Holds a host's settings, gives providers theirs, and makes the context through which an activator reads its own and reports. */
public final class ActivatorContexts {
    private final Map<String, Options> settings;
    private final BiConsumer<String, String> messages;
    private final Consumer<Failure> warnings;
    private final Set<String> used = ConcurrentHashMap.newKeySet();

    public ActivatorContexts(
            Map<String, Options> settings, BiConsumer<String, String> messages, Consumer<Failure> warnings) {
        this.settings = Map.copyOf(settings);
        this.messages = messages;
        this.warnings = warnings;
    }

    /** The context of a plugin. It gets the settings of the first of its names that has any. */
    public PluginContext of(List<String> names, String origin) {
        return new PluginContext() {
            @Override
            public Options settings() {
                for (String name : names) {
                    Options own = settings.get(name);
                    if (own != null) {
                        used.add(name);
                        return own;
                    }
                }
                return Options.none();
            }

            @Override
            public void inform(String message) {
                messages.accept(names.get(0), Objects.requireNonNull(message, "message"));
            }

            @Override
            public void warn(String message) {
                warnings.accept(new FailureText(names.get(0), origin, Objects.requireNonNull(message, "message")));
            }
        };
    }

    /** The provider as its settings make it, if there are any under its name. */
    public NamedProvider configure(NamedProvider named) {
        Options own = settings.get(named.name());
        if (own == null) {
            return named;
        }
        boolean wasUsed = !used.add(named.name()); // Settings that a provider refuses are not for want of a taker.
        Provider configured = named.service()
                .cast(Objects.requireNonNull(named.provider().withSettings(own), "withSettings returned null"));
        if (configured == named.provider() && !wasUsed) {
            used.remove(named.name());
        }
        if (!named.name().equals(configured.name())) {
            throw new IllegalArgumentException("withSettings returned a provider of another name");
        }
        return new NamedProvider(named.service(), configured, named.name(), named.jar());
    }

    /** The names whose settings no activator or provider has taken, sorted. */
    public List<String> unused() {
        return settings.keySet().stream()
                .filter(name -> !used.contains(name))
                .sorted()
                .toList();
    }
}
