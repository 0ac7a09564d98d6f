package org.pauselens.tuning.liveset;

import java.util.OptionalLong;

/**
 * The heap's size at a moment when it held little but live data.
 *
 * @param runningNanos the same moment on a clock that stands still during pauses
 */
public record HeapFloor(long atNanos, long runningNanos, long bytes, OptionalLong id) {}
