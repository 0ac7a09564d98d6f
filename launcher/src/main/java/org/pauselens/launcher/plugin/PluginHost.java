package org.pauselens.launcher.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.Provider;

/** Holds the built-in providers, a program's own and those of plugins. It is thread-safe. */
public final class PluginHost implements AutoCloseable {
    private final BuiltIns builtIns = new BuiltIns();
    private final List<Offer> registered = new ArrayList<>();

    private PluginHost() {}

    /** {@return a host with the built-in providers and no plugins} */
    public static PluginHost create() {
        return new PluginHost();
    }

    /**
     * Adds a provider of the program's own, for every service that it implements.
     *
     * @throws IllegalArgumentException if it implements none, or its name is taken
     */
    public synchronized void register(Provider provider) {
        List<Offer> offers = new ArrayList<>();
        for (Class<? extends Provider> service : Services.ALL) {
            if (service.isInstance(provider)) {
                Offer offer = Offer.of(service, provider, null);
                Offer rival = offer.rivalIn(registered);
                rival = rival != null ? rival : offer.rivalIn(builtIns.offers(service));
                if (rival != null) {
                    throw new IllegalArgumentException(offer.clashWith(rival));
                }
                offers.add(offer);
            }
        }
        if (offers.isEmpty()) {
            throw new IllegalArgumentException(provider.getClass().getName() + " implements none of the six services");
        }
        registered.addAll(offers);
    }

    /**
     * Installs and starts each jar and each folder of jars in a folder, in the order of their names. A plugin that fails
     * is among the {@linkplain Lease#failures() failures} of later leases.
     *
     * @throws IOException if the folder cannot be read
     */
    public void installAll(Path folder) throws IOException {
        throw new IOException(folder + ": this build loads no plugins");
    }

    /**
     * Does as {@link #installAll}, and from then on follows the folder until the host is closed.
     *
     * @throws IOException if the folder cannot be read
     */
    public void watch(Path folder) throws IOException {
        installAll(folder);
    }

    /** {@return the providers as they are now, for one piece of work} */
    public synchronized Lease lease() {
        return new Lease(builtIns, List.copyOf(registered), List.of());
    }

    /** Stops watching and uninstalls every plugin. Those that a lease still holds stop when it is closed. */
    @Override
    public void close() {
        builtIns.stop();
    }
}
