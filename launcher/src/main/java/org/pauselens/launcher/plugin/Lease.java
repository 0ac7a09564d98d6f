package org.pauselens.launcher.plugin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pauselens.api.spi.Provider;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.FailureText;

/**
 * The providers of one piece of work. They stay the same and stay usable until it is closed, whatever is updated or
 * uninstalled meanwhile. Keep none of them afterwards, or their plugin cannot be unloaded. It is thread-safe.
 */
public final class Lease implements AutoCloseable {
    private final Registry registry;
    private final List<Failure> failures;
    private List<Offer> others;
    private List<Activation> held;
    private boolean closed;

    Lease(Registry registry, List<Offer> others, List<Activation> held, List<Failure> failures) {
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
        for (Offer offer : offers(service)) {
            providers.add(service.cast(offer.provider()));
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
        for (Offer offer : others) {
            if (offer.provider() == provider) {
                return new FailureText(offer.name(), offer.origin(), Explanations.of(cause));
            }
        }
        return new FailureText(provider.name(), Offer.originOf(provider.getClass()), Explanations.of(cause));
    }

    /** Gives the providers back. A plugin that was waiting for this lease stops before this returns. */
    @Override
    public void close() {
        List<Activation> released;
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
            released = held;
            held = List.of();
            others = List.of();
        }
        for (Activation activation : released) {
            activation.release();
        }
        registry.leaseClosed();
    }

    private synchronized List<Offer> offers(Class<? extends Provider> service) {
        if (closed) {
            throw new IllegalStateException("the lease is closed");
        }
        List<Offer> offers = new ArrayList<>(registry.builtIns().offers(service));
        for (Offer offer : others) {
            if (offer.service() == service) {
                offers.add(offer);
            }
        }
        Collections.sort(offers);
        return offers;
    }
}
