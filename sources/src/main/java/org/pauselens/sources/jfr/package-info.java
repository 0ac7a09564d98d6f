/**
 * Reads flight recordings, one chunk at a time. A JVM's events are joined by {@code gcId} and put in order; a file that
 * the sink {@code jfr} wrote is read from the events that it has for the purpose.
 */
package org.pauselens.sources.jfr;
