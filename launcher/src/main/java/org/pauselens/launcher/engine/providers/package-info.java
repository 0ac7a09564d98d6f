/** Finds providers and calls them, so that one that fails costs only its own part of the work. */
package org.pauselens.launcher.engine.providers;
