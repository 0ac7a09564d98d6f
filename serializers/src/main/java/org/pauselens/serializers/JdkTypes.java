package org.pauselens.serializers;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.spi.PoolField;
import org.pauselens.serializers.FieldDeclaration.FieldUnit;

/** The JVM's own event types. Names and labels are the JVM's: tools find the events by them. */
final class JdkTypes {
    private static final String NAME = "jdk.types.GCName";
    private static final String CAUSE = "jdk.types.GCCause";
    private static final String WHEN = "jdk.types.GCWhen";
    private static final String G1_TYPE = "jdk.types.G1YCType";

    static final JfrEventType COLLECTION = timed("GarbageCollection", "Garbage Collection")
            .addPooled("name", "Name", NAME)
            .addPooled("cause", "Cause", CAUSE)
            .add(FieldDeclaration.ofLong("sumOfPauses", "Sum of Pauses", FieldUnit.TIMESPAN))
            .add(FieldDeclaration.ofLong("longestPause", "Longest Pause", FieldUnit.TIMESPAN))
            .build();
    static final JfrEventType YOUNG = timed("YoungGarbageCollection", "Young Garbage Collection")
            .addInt("tenuringThreshold", "Tenuring Threshold")
            .build();
    static final JfrEventType OLD =
            timed("OldGarbageCollection", "Old Garbage Collection").build();
    static final JfrEventType G1 = timed("G1GarbageCollection", "G1 Garbage Collection")
            .addPooled("type", "Type", G1_TYPE)
            .build();

    /** A pause, then the phases of each level. {@code jfr view} needs all five declared. */
    static final List<JfrEventType> LEVELS = List.of(
            named(phase("GCPhasePause", "GC Phase Pause")),
            named(phase("GCPhasePauseLevel1", "GC Phase Pause Level 1")),
            named(phase("GCPhasePauseLevel2", "GC Phase Pause Level 2")),
            named(phase("GCPhasePauseLevel3", "GC Phase Pause Level 3")),
            named(phase("GCPhasePauseLevel4", "GC Phase Pause Level 4")));

    static final JfrEventType PARALLEL =
            named(phase("GCPhaseParallel", "GC Phase Parallel").addInt("gcWorkerId", "GC Worker Identifier"));
    static final JfrEventType CONCURRENT = named(phase("GCPhaseConcurrent", "GC Phase Concurrent"));
    /** It has no events, but {@code jfr view} needs it declared. */
    private static final JfrEventType CONCURRENT_LEVEL =
            named(phase("GCPhaseConcurrentLevel1", "GC Phase Concurrent Level 1"));

    static final JfrEventType SAFEPOINT_BEGIN = safepoint("SafepointBegin", "Safepoint Begin")
            .addInt("totalThreadCount", "Total Threads")
            .addInt("jniCriticalThreadCount", "JNI Critical Threads")
            .build();
    static final JfrEventType SAFEPOINT_REACHED = safepoint(
                    "SafepointStateSynchronization", "Safepoint State Synchronization")
            .build();
    static final JfrEventType SAFEPOINT_END =
            safepoint("SafepointEnd", "Safepoint End").build();

    /** It has no events, but JDK 21's {@code jfr view} needs it declared. */
    private static final JfrEventType SAFEPOINT_CLEANUP =
            safepoint("SafepointCleanup", "Safepoint Cleanup").build();

    static final JfrEventType HEAP = instant("GCHeapSummary", "Heap Summary", "Heap")
            .addPooled("when", "When", WHEN)
            .add(FieldDeclaration.ofStruct(
                    "heapSpace",
                    "Heap Space",
                    "jdk.types.VirtualSpace",
                    FieldDeclaration.ofLong("start", "Start Address", FieldUnit.ADDRESS),
                    FieldDeclaration.ofLong("committedEnd", "Committed End Address", FieldUnit.ADDRESS),
                    FieldDeclaration.ofLong("committedSize", "Committed Size", FieldUnit.BYTES),
                    FieldDeclaration.ofLong("reservedEnd", "Reserved End Address", FieldUnit.ADDRESS),
                    FieldDeclaration.ofLong("reservedSize", "Reserved Size", FieldUnit.BYTES)))
            .addBytes("heapUsed", "Heap Used")
            .build();
    static final JfrEventType METASPACE = instant("MetaspaceSummary", "Metaspace Summary", "Heap")
            .addPooled("when", "When", WHEN)
            .add(FieldDeclaration.ofStruct(
                    "metaspace",
                    "Total",
                    "jdk.types.MetaspaceSizes",
                    FieldDeclaration.ofLong("committed", "Committed", FieldUnit.BYTES),
                    FieldDeclaration.ofLong("used", "Used", FieldUnit.BYTES),
                    FieldDeclaration.ofLong("reserved", "Reserved", FieldUnit.BYTES)))
            .build();
    static final JfrEventType CPU = instant("GCCPUTime", "GC CPU Time", "Detailed")
            .addNanos("userTime", "User Time")
            .addNanos("systemTime", "System Time")
            .addNanos("realTime", "Real Time")
            .build();
    static final JfrEventType AGE = instant("TenuringDistribution", "Tenuring Distribution", "Detailed")
            .addInt("age", "Age")
            .addBytes("size", "Size")
            .build();
    static final JfrEventType MODE_FAILURE = instant("ConcurrentModeFailure", "Concurrent Mode Failure", "Detailed")
            .build();
    static final JfrEventType STALL = filed(
                    JfrEventType.timed("jdk.ZAllocationStall", "ZGC Allocation Stall"), "Detailed")
            .addThread()
            .build();
    // The JVM's switches are text here, because a boolean cannot be unknown.
    static final JfrEventType CONFIGURATION = configuration("GCConfiguration", "GC Configuration")
            .addPooled("youngCollector", "Young Garbage Collector", NAME)
            .addPooled("oldCollector", "Old Garbage Collector", NAME)
            .addInt("parallelGCThreads", "Parallel GC Threads")
            .addInt("concurrentGCThreads", "Concurrent GC Threads")
            .add(FieldDeclaration.ofLong("pauseTarget", "Pause Target", FieldUnit.MILLISECONDS))
            .addString("usesDynamicGCThreads", "Uses Dynamic GC Threads")
            .addString("isExplicitGCConcurrent", "Concurrent Explicit GC")
            .addString("isExplicitGCDisabled", "Disabled Explicit GC")
            .addInt("gcTimeRatio", "GC Time Ratio")
            .build();
    static final JfrEventType HEAP_CONFIGURATION = configuration("GCHeapConfiguration", "GC Heap Configuration")
            .addBytes("minSize", "Minimum Heap Size")
            .addBytes("maxSize", "Maximum Heap Size")
            .addBytes("initialSize", "Initial Heap Size")
            .addString("usesCompressedOops", "If Compressed Oops Are Used")
            .addString("compressedOopsMode", "Compressed Oops Mode")
            .build();

    static final List<JfrEventType> ALL = all();

    private JdkTypes() {}

    /** Declares the pools that the events use, so that they work whichever serializers are present. */
    static void declarePools(JfrTypeManager types) {
        types.declareType(NAME, List.of(PoolField.ofString("name")));
        types.declareType(CAUSE, List.of(PoolField.ofString("cause")));
        types.declareType(WHEN, List.of(PoolField.ofString("when")));
        types.declareType(G1_TYPE, List.of(PoolField.ofString("type")));
    }

    private static List<JfrEventType> all() {
        List<JfrEventType> all = new ArrayList<>(LEVELS);
        all.addAll(List.of(COLLECTION, YOUNG, OLD, G1, PARALLEL, CONCURRENT, HEAP, METASPACE, CPU, AGE));
        all.addAll(List.of(MODE_FAILURE, STALL, CONFIGURATION, HEAP_CONFIGURATION));
        all.addAll(List.of(CONCURRENT_LEVEL, SAFEPOINT_BEGIN, SAFEPOINT_REACHED, SAFEPOINT_CLEANUP, SAFEPOINT_END));
        return List.copyOf(all);
    }

    private static JfrEventType.Builder timed(String name, String label) {
        return withId(filed(JfrEventType.timed("jdk." + name, label), "Collector"));
    }

    private static JfrEventType.Builder phase(String name, String label) {
        return withId(filed(JfrEventType.timed("jdk." + name, label), "Phases").addThread());
    }

    private static JfrEventType.Builder safepoint(String name, String label) {
        return JfrEventType.timed("jdk." + name, label)
                .category("Java Virtual Machine", "Runtime", "Safepoint")
                .addThread()
                .addLong("safepointId", "Safepoint Identifier");
    }

    private static JfrEventType named(JfrEventType.Builder phase) {
        return phase.addString("name", "Name").build();
    }

    private static JfrEventType.Builder instant(String name, String label, String folder) {
        return withId(filed(JfrEventType.instant("jdk." + name, label), folder));
    }

    private static JfrEventType.Builder configuration(String name, String label) {
        return filed(JfrEventType.instant("jdk." + name, label), "Configuration");
    }

    private static JfrEventType.Builder withId(JfrEventType.Builder type) {
        return type.addInt("gcId", "GC Identifier");
    }

    private static JfrEventType.Builder filed(JfrEventType.Builder type, String folder) {
        return type.category("Java Virtual Machine", "GC", folder);
    }
}
