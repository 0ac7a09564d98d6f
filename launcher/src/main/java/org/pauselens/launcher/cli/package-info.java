/** The command line. */
package org.pauselens.launcher.cli;
