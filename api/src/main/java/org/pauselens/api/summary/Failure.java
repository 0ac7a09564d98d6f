package org.pauselens.api.summary;

import java.util.Optional;

/** A plugin or provider that failed, kept as text so that it holds on to none of the plugin's classes. */
public interface Failure {
    /** {@return the name of the provider, or of the plugin if none could be loaded} */
    String provider();

    /** {@return the jar or module that it came from} */
    String origin();

    /** {@return what went wrong and, where known, what to do} */
    String message();

    /**
     * {@return the whole stack trace, if something was thrown} A saved summary does not keep it.
     *
     * @since 1.1
     */
    default Optional<String> stackTrace() {
        return Optional.empty();
    }
}
