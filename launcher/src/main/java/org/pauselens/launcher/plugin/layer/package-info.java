/** Resolves a plugin's modules, and gives them a module layer and a class loader. */
package org.pauselens.launcher.plugin.layer;
