package org.pauselens.diagnoses;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;

/** Sorts HotSpot's causes of a collection by who wanted it. */
final class Causes {
    static final String SYSTEM_GC = "System.gc()";
    static final String HUMONGOUS = "G1 Humongous Allocation";
    static final String GC_LOCKER = "GCLocker Initiated GC";

    private Causes() {}

    static String of(Pause pause) {
        return pause.cause().orElse("");
    }

    /** Whether the program or a tool asked for the collection. */
    static boolean isRequest(String cause) {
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

    static boolean isMetaspace(String cause) {
        return cause.equals("Metadata GC Threshold") || isMetaspaceLimit(cause);
    }

    /** The JVM's last try before it runs out of metaspace, which JDK 8 calls a last ditch collection. */
    static boolean isMetaspaceLimit(String cause) {
        return cause.equals("Metadata GC Clear Soft References") || cause.equals("Last ditch collection");
    }

    /** Whether a lack of heap space is behind the pause, as is assumed where the input names no cause. */
    static boolean isHeapPressure(Pause pause) {
        String cause = of(pause);
        return !isRequest(cause)
                && !isMetaspace(cause)
                && !pause.marks().contains(Names.Mark.CONCURRENT_MODE_INTERRUPTED)
                && !cause.equals("G1 Periodic Collection")
                && !cause.equals("Permanent Generation Full")
                && !cause.startsWith("CodeCache")
                && !cause.startsWith("WhiteBox");
    }
}
