/** The first step of a reading: finds the source for each input, through folders and archives. */
package org.pauselens.launcher.engine.inputs;
