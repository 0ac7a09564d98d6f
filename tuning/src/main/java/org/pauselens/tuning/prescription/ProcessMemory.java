package org.pauselens.tuning.prescription;

import org.pauselens.tuning.forecast.HeapSizes;

/**
 * A rule of thumb for the memory of a JVM's process: the heap, a tenth more for the collector's tables, and the rest in
 * proportion to the program's classes. Direct buffers and the memory of native libraries are not in it.
 *
 * @param metaspaceBytes the most that metaspace held; 0 if the input does not say
 */
record ProcessMemory(long metaspaceBytes) {
    private static final double PER_HEAP = 1.1;
    private static final long BASE_BYTES = 64 << 20;
    private static final long USUAL_METASPACE_BYTES = 64 << 20;
    /** Compiled code, symbols and thread stacks grow with the classes that metaspace holds. */
    private static final double PER_METASPACE = 2.5;

    private double otherBytes() {
        return BASE_BYTES + PER_METASPACE * (metaspaceBytes > 0 ? metaspaceBytes : USUAL_METASPACE_BYTES);
    }

    long neededFor(long heapBytes) {
        return (long) (PER_HEAP * heapBytes + otherBytes());
    }

    long largestHeapIn(long limitBytes) {
        return HeapSizes.roundDown((limitBytes - otherBytes()) / PER_HEAP);
    }
}
