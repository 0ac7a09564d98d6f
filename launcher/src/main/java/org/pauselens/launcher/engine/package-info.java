/** One pass from inputs to a report: routes bytes to sources, and events to the summary, the rules and the sinks. */
package org.pauselens.launcher.engine;
