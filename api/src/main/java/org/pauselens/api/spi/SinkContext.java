package org.pauselens.api.spi;

import java.util.List;
import java.util.ServiceLoader;

/** The host, as a {@link PhaseTimeSink} sees it. */
public interface SinkContext {
    /** {@return the settings that the user gave for this sink} */
    Options options();

    /** {@return the providers of a service that this reading uses, plugins included, sorted by name} */
    <T extends Provider> List<T> providers(Class<T> service);

    /** Tells the user something about the output, such as the names of further files. */
    void inform(String message);

    /** Reports that one of the {@link #providers} failed and was left out, which makes the result incomplete. */
    void failed(Provider provider, Throwable cause);

    /**
     * {@return a context for using a sink without a host} It finds providers with {@link ServiceLoader}, drops
     * information, and throws an {@link IllegalStateException} for a failed provider.
     */
    static SinkContext standalone(Options options) {
        return new StandaloneSinkContext(options);
    }
}
