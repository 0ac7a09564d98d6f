package org.pauselens.launcher.plugin;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.Threshold;
import org.pauselens.launcher.plugin.service.NamedProvider;
import org.pauselens.launcher.plugin.service.ServiceType;

/** A provider described in text, which can be kept after its plugin is gone. Immutable. */
public final class ProviderInfo {
    private final Class<? extends Provider> service;
    private final String name;
    private final String description;
    private final List<Threshold> thresholds;
    private final String origin;
    private final @Nullable String version;

    ProviderInfo(NamedProvider named, @Nullable String version) {
        this.service = named.service();
        this.name = named.name();
        this.description = Objects.requireNonNullElse(named.provider().description(), "");
        this.thresholds = service == Rule.class ? List.copyOf(((Rule) named.provider()).thresholds()) : List.of();
        this.origin = named.origin();
        this.version = version;
    }

    /** {@return the service that it provides} */
    public Class<? extends Provider> service() {
        return service;
    }

    /** {@return the service in a word: source, sink, sequence, serializer, rule, format or command} */
    public String kind() {
        return ServiceType.word(service);
    }

    /** {@return the name by which users choose it} */
    public String name() {
        return name;
    }

    /** {@return what it says it does} */
    public String description() {
        return description;
    }

    /**
     * {@return the limits that users can adjust, if it is a rule}
     *
     * @since 1.1
     */
    public List<Threshold> thresholds() {
        return thresholds;
    }

    /** {@return the jar or module that it is in} */
    public String origin() {
        return origin;
    }

    /** {@return the version of that jar or module, if it states one} */
    public Optional<String> version() {
        return Optional.ofNullable(version);
    }

    @Override
    public String toString() {
        return kind() + " " + name;
    }
}
