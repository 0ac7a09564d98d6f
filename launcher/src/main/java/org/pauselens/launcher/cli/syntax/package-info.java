/** Which words a command takes: its own options, those it shares with report, and those that every command has. */
package org.pauselens.launcher.cli.syntax;
