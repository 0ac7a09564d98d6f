/** {@code pauselens plugins}, and the warnings about plugins that every command prints. */
package org.pauselens.launcher.cli.commands.plugins;
