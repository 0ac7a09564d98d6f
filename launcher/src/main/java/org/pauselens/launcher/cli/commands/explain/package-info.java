/** {@code pauselens explain}: one pause or moment against the run's normal. */
package org.pauselens.launcher.cli.commands.explain;
