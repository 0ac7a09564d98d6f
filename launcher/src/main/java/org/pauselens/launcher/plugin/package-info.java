/**
 * The plugin host. {@link org.pauselens.launcher.plugin.PluginHost} finds the built-in providers and loads plugins, each
 * into a module layer and class loader of its own; a {@link org.pauselens.launcher.plugin.Lease} holds the providers of
 * one piece of work. A layer keeps libraries apart but is no sandbox: a plugin can do whatever the process can.
 */
package org.pauselens.launcher.plugin;
