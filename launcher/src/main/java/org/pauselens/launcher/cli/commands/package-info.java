/** The built-in commands. One that needs classes of its own has a package below this one. */
package org.pauselens.launcher.cli.commands;
