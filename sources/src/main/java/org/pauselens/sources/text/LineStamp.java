package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;

/**
 * What one line says about its place in a run, by which rotated files are put in order.
 *
 * @param time the line's own timestamp, if it has one
 * @param pid the JVM's process id, or -1
 * @param gcId the collection's number, or -1
 * @param layout the same for lines with the same kinds of decorator; 0 for none
 */
public record LineStamp(@Nullable Timestamp time, long pid, long gcId, int layout) {}
