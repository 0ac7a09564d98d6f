/** What is known of the run so far: its clock, its JVM, the pauses under way and the events that wait. */
package org.pauselens.sources.unified.run;
