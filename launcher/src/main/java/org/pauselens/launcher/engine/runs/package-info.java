/** The last step of a reading: gives each run's events to the summary, the rules and the sinks, and collects the report. */
package org.pauselens.launcher.engine.runs;
