package org.pauselens.api.spi;

/**
 * A plugin's optional callback for its own start and stop, provided like any service. The host calls it on one thread
 * at a time, and calls {@link #stop()} only after a start that returned.
 */
public interface PluginActivator {
    /**
     * Runs before any of the plugin's providers is used.
     *
     * @throws Exception to keep the plugin from starting; the message becomes the reason
     */
    default void start() throws Exception {}

    /**
     * Runs after the last run that used the plugin has ended. End the plugin's threads here, or its classes can never be
     * unloaded.
     *
     * @throws Exception which is reported; the plugin stops all the same
     */
    default void stop() throws Exception {}
}
