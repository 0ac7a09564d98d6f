package org.pauselens.launcher.plugin;

import org.pauselens.api.summary.Failure;

/**
 * Learns what happens to a host's plugins. Calls come in order and never overlap, on the thread that caused the change.
 * Other changes wait meanwhile, so do not block. What a listener throws goes to that thread's uncaught-exception handler
 * and changes nothing.
 */
public interface PluginListener {
    /** Learns a plugin's new state and the reason for it. An update shows as {@link Plugin.State#ACTIVE} again. */
    default void onState(Plugin plugin, Plugin.State state, String reason) {}

    /**
     * Learns of a problem that leaves no provider missing: an update that was refused, a bundled copy of the API, a stop
     * callback that threw, a thread left running, a watched folder that cannot be read, an older version that is
     * left out, or what an activator warns of.
     */
    default void onWarning(Failure problem) {}

    /**
     * Learns what a plugin's activator tells the user, on the thread that tells it.
     *
     * @since 1.1
     */
    default void onMessage(String plugin, String message) {}
}
