/** {@code pauselens run}: starting the program, its logging options and its signals. */
package org.pauselens.launcher.cli.commands.run;
