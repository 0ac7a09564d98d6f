/** Finds a plugin's jars, takes private copies of them and reads their descriptors. */
package org.pauselens.launcher.plugin.jar;
