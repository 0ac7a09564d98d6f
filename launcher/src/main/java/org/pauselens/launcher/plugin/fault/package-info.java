/** Turns what went wrong with a plugin into text that names the cause and what to do. */
package org.pauselens.launcher.plugin.fault;
