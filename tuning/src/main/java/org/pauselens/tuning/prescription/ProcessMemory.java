package org.pauselens.tuning.prescription;

import java.util.OptionalLong;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.work.RunRecord;

/**
 * The memory of a JVM's process: the heap, a tenth more for the collector's tables, and the rest.
 *
 * @param otherBytes the rest
 */
public record ProcessMemory(double otherBytes) {
    private static final double PER_HEAP = 1.1;
    private static final long BASE_BYTES = 64 << 20;
    private static final long USUAL_METASPACE_BYTES = 64 << 20;

    /** Compiled code, symbols and thread stacks grow with the classes that metaspace holds. */
    private static final double PER_METASPACE = 2.5;

    /** The rest as it was measured, or else by a rule of thumb, which leaves out the memory of native libraries. */
    public static ProcessMemory of(RunRecord record) {
        OptionalLong measuredBytes = record.besideHeap().measuredBytes();
        long metaspaceBytes = record.trace().metaspaceBytes();
        return new ProcessMemory(
                measuredBytes.isPresent()
                        ? (double) measuredBytes.getAsLong()
                        : BASE_BYTES
                                + PER_METASPACE * (metaspaceBytes > 0 ? metaspaceBytes : USUAL_METASPACE_BYTES)
                                + record.besideHeap().directBytes());
    }

    long neededFor(long heapBytes) {
        return (long) (PER_HEAP * heapBytes + otherBytes);
    }

    long largestHeapIn(long limitBytes) {
        return HeapSizes.roundDown((limitBytes - otherBytes) / PER_HEAP);
    }
}
