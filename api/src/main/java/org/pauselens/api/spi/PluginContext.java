package org.pauselens.api.spi;

/**
 * The host, as a {@link PluginActivator} sees it. It may be kept until the plugin stops, and used on any thread.
 *
 * <p>Report through it and print nothing, as standard output may hold a JSON document.
 *
 * @since 1.1
 */
public interface PluginContext {
    /** {@return the settings that the user gave for this plugin} Ask during the start, or they count as unused. */
    Options settings();

    /** Tells the user something, such as the server that the plugin has connected to. */
    void inform(String message);

    /** Tells the user of a problem that does not keep the plugin from working. */
    void warn(String message);
}
