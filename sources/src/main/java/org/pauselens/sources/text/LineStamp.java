package org.pauselens.sources.text;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;

/**
 * What the beginning of one line says about its place in a run.
 *
 * @param time the line's own timestamp, if it has one
 * @param pid the JVM's process id, or -1
 * @param gcId the collection's number, or -1
 * @param layout the same for lines with the same kinds of decorator; 0 for none
 * @param messageIndex where the text after the stamps begins, in the line's bytes
 */
public record LineStamp(@Nullable Timestamp time, long pid, long gcId, int layout, int messageIndex) {}
