package org.pauselens.api.summary;

/** A plugin or provider that failed, kept as text so that it holds on to none of the plugin's classes. */
public interface Failure {
    /** {@return the name of the provider, or of the plugin if none could be loaded} */
    String provider();

    /** {@return the jar or module that it came from} */
    String origin();

    /** {@return what went wrong and, where known, what to do} */
    String message();
}
