package org.pauselens.launcher.plugin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.launcher.plugin.fault.FailureExplainer;
import org.pauselens.launcher.plugin.fault.ThrownFailure;
import org.pauselens.launcher.plugin.service.NamedProvider;

/**
 * The providers of one piece of work. They stay the same and stay usable until it is closed, whatever is updated or
 * uninstalled meanwhile. Keep none of them afterwards, or their plugin cannot be unloaded. It is thread-safe.
 */
public final class Lease implements AutoCloseable {
    private final PluginRegistry registry;
    private final List<Failure> failures;
    private List<NamedProvider> others;
    private List<PluginInstance> held;
    private boolean closed;

    Lease(PluginRegistry registry, List<NamedProvider> others, List<PluginInstance> held, List<Failure> failures) {
        this.registry = registry;
        this.held = held;
        this.others = others;
        this.failures = failures;
    }

    /**
     * {@return the providers of a service, sorted by name: built-in, registered and from plugins alike}
     *
     * @throws IllegalStateException if the lease is closed
     */
    public <P extends Provider> List<P> providers(Class<P> service) {
        List<P> providers = new ArrayList<>();
        for (NamedProvider named : provided(service)) {
            providers.add(service.cast(named.provider()));
        }
        return Collections.unmodifiableList(providers);
    }

    /**
     * {@return the plugins that could not be loaded} Providers on the host's own path are made only when their service is
     * asked for, and their failures appear then, so ask when the work is done.
     */
    public List<Failure> failures() {
        List<Failure> all = new ArrayList<>(failures);
        all.addAll(registry.builtIns().failures());
        return Collections.unmodifiableList(all);
    }

    /** {@return a provider's failure as text, with its jar and, where known, what to do} */
    public synchronized Failure failure(Provider provider, Throwable cause) {
        String message = FailureExplainer.of(cause, provider);
        for (NamedProvider named : others) {
            if (named.provider() == provider) {
                return new ThrownFailure(named.name(), named.origin(), message, cause);
            }
        }
        return new ThrownFailure(
                NamedProvider.nameInContext(provider), NamedProvider.originOf(provider.getClass()), message, cause);
    }

    /**
     * {@return how long one call to a provider may take}
     *
     * @see PluginHost.Builder#callLimit
     * @since 1.1
     */
    public Duration callLimit() {
        return registry.callLimit;
    }

    /** Gives the providers back. A plugin that was waiting for this lease stops before this returns. */
    @Override
    public void close() {
        List<PluginInstance> released;
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
            released = held;
            held = List.of();
            others = List.of();
        }
        registry.releaseLastFirst(released);
        registry.leaseClosed();
    }

    private synchronized List<NamedProvider> provided(Class<? extends Provider> service) {
        if (closed) {
            throw new IllegalStateException("the lease is closed");
        }
        List<NamedProvider> provided = new ArrayList<>(registry.builtIns().provided(service));
        for (NamedProvider named : others) {
            if (named.service() == service) {
                provided.add(named);
            }
        }
        Collections.sort(provided);
        return provided;
    }
}
