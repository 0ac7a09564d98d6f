package org.pauselens.diagnoses.facts;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;

/** Classifies the causes that HotSpot gives for a collection: a request, metaspace or a full heap. */
public final class CauseClassifier {
    public static final String SYSTEM_GC = "System.gc()";
    public static final String HUMONGOUS = "G1 Humongous Allocation";
    public static final String GC_LOCKER = "GCLocker Initiated GC";

    private CauseClassifier() {}

    public static String of(Pause pause) {
        return pause.cause().orElse("");
    }

    /** Whether the program or a tool asked for the collection. */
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

    public static boolean isMetaspace(String cause) {
        return cause.equals("Metadata GC Threshold") || isMetaspaceLimit(cause);
    }

    /** The JVM's last try before it runs out of metaspace, which JDK 8 calls a last ditch collection. */
    public static boolean isMetaspaceLimit(String cause) {
        return cause.equals("Metadata GC Clear Soft References") || cause.equals("Last ditch collection");
    }

    /** Whether a lack of heap space caused the pause. That is assumed if the input names no cause. */
    public static boolean isHeapPressure(Pause pause) {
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
