/** The run that a legacy log's records belong to: its clock, its JVM, and the way from records to events. */
package org.pauselens.sources.legacy.run;
