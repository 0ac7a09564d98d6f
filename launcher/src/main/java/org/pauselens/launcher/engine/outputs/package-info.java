/** Decides which files the outputs of a reading may replace. */
package org.pauselens.launcher.engine.outputs;
