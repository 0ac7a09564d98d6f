/** The entry point: picks a command, runs it and turns the outcome into an exit status. */
package org.pauselens.launcher.cli;
