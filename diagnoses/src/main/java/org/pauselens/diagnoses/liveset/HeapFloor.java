package org.pauselens.diagnoses.liveset;

import java.util.OptionalLong;

/** The bytes still in use after a collection of the whole heap, which are close to the live set. */
public record HeapFloor(long atNanos, long bytes, OptionalLong id) {}
