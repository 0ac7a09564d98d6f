/** Sets up an analysis from the arguments, and waits for it. */
package org.pauselens.launcher.cli.reading;
