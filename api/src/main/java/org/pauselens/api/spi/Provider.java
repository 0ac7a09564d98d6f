package org.pauselens.api.spi;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * What the services share: each is a stateless, thread-safe, named factory of the objects that hold one run's
 * state. It needs a public constructor without arguments.
 *
 * <p>Unless a service says otherwise, a provider that throws an {@link OptionException} has been used wrongly, and one
 * that throws an {@link IOException} or {@link UncheckedIOException} cannot read or write: either ends the work with
 * that message. Anything else is the provider's own failure: it is dropped, and the rest finishes, marked incomplete.
 */
public interface Provider {
    /** {@return the name by which users choose it, unique among the providers of its service} */
    String name();

    /** {@return a line that says what it does, and names its options} */
    default String description() {
        return "";
    }

    /**
     * {@return a provider of the same service and name that works with the user's settings; this one, if it takes none} The
     * host calls it once, and only if settings were given under this provider's name.
     *
     * @throws OptionException if a setting is unknown or wrong
     * @since 1.1
     */
    default Provider withSettings(Options settings) {
        return this;
    }
}
