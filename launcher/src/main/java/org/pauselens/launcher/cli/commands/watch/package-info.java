/** {@code pauselens watch} and its two displays. */
package org.pauselens.launcher.cli.commands.watch;
