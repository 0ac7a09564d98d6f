package org.pauselens.api.spi;

/**
 * A plugin's optional callback for its own start and stop, provided like any service. The host calls it on one thread
 * at a time, whose context class loader is the plugin's, and calls {@link #stop()} only after a start that returned.
 * The plugins that it requires are started before it and stopped after it; others may start at the same time.
 */
public interface PluginActivator {
    /**
     * Runs before any of the plugin's providers is made. Unless overridden, it calls {@link #start()}. It is interrupted
     * after a minute, or as soon as the plugin is no longer wanted.
     *
     * @throws Exception to keep the plugin from starting; the message becomes the reason
     * @since 1.1
     */
    default void start(PluginContext context) throws Exception {
        start();
    }

    /**
     * Is the start of a plugin that needs no {@linkplain #start(PluginContext) context}.
     *
     * @throws Exception to keep the plugin from starting; the message becomes the reason
     */
    default void start() throws Exception {}

    /**
     * Runs after the last run that used the plugin has ended. End the plugin's threads here, or its classes can never be
     * unloaded. The host waits five seconds for it.
     *
     * @throws Exception which is reported; the plugin stops all the same
     */
    default void stop() throws Exception {}
}
