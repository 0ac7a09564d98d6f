package org.pauselens.api.event;

import org.jspecify.annotations.Nullable;

/**
 * Tells why a JVM ran a collection: on request, for metaspace, or for room in the heap.
 *
 * @since 1.1
 */
public final class Causes {
    /** The program called {@code System.gc()}. */
    public static final String SYSTEM_GC = "System.gc()";

    /** G1 needed room for an object of half a region or more. */
    public static final String HUMONGOUS = "G1 Humongous Allocation";

    /** A collection that had to wait for native code. */
    public static final String GC_LOCKER = "GCLocker Initiated GC";

    /** The JVM had nothing to do, and collected to give memory back. */
    public static final String IDLE = "vm idle";

    private Causes() {}

    /** {@return a pause's cause, or an empty string if the input names none} */
    public static String of(Pause pause) {
        return pause.cause().orElse("");
    }

    /** {@return whether the program or a tool asked for the collection} */
    public static boolean isRequest(String cause) {
        return switch (cause) {
            case SYSTEM_GC,
                    "System",
                    "Diagnostic Command",
                    "Heap Inspection Initiated GC",
                    "Heap Dump Initiated GC",
                    "JvmtiEnv ForceGarbageCollection" -> true;
            default -> false;
        };
    }

    /** {@return whether class metadata needed room} */
    public static boolean isMetaspace(String cause) {
        return cause.equals("Metadata GC Threshold") || isMetaspaceLimit(cause);
    }

    /** {@return whether it was the JVM's last try before it runs out of metaspace} */
    public static boolean isMetaspaceLimit(String cause) {
        return cause.equals("Metadata GC Clear Soft References") || cause.equals("Last ditch collection");
    }

    /**
     * {@return whether a lack of heap space caused the pause} That is assumed if the input names no cause, except of a
     * full collection that {@linkplain #isUnexplainedFull had no need to run}.
     */
    public static boolean isHeapPressure(Pause pause) {
        String cause = of(pause);
        return !isRequest(cause)
                && !isMetaspace(cause)
                && !isUnexplainedFull(pause)
                && !pause.marks().contains(Names.Mark.CONCURRENT_MODE_INTERRUPTED)
                && !cause.equals("G1 Periodic Collection")
                && !cause.equals("Permanent Generation Full")
                && !cause.startsWith("CodeCache")
                && !cause.startsWith("WhiteBox");
    }

    /** {@return whether it is a full collection without a logged cause or failure, with half the old generation free} */
    public static boolean isUnexplainedFull(Pause pause) {
        if (!pause.isFull() || pause.cause().isPresent() || !pause.marks().isEmpty()) {
            return false;
        }
        return pause.spaces().containsKey(Names.Space.OLD)
                ? isHalfFree(pause.spaces().get(Names.Space.OLD))
                : pause.heap().filter(Causes::isHalfFree).isPresent();
    }

    private static boolean isHalfFree(@Nullable Occupancy space) {
        return space != null && 2 * space.beforeBytes() < space.capacityBytes().orElse(0);
    }
}
