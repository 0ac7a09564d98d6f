/** What a command implements, and what it is given: its options, its arguments and the terminal. */
package org.pauselens.launcher.cli.spi;
