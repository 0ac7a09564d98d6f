package org.pauselens.serializers;

import java.util.List;
import org.pauselens.api.spi.PoolField;
import org.pauselens.serializers.FieldDeclaration.FieldUnit;

/**
 * Event types for everything in a run's events, as the JDK's types hold only a part. The source {@code jfr} reads a run back
 * from these alone, in file order, so a field may be added but never changed.
 */
final class LosslessTypes {
    /** Names repeat in every pause, so they are pooled. */
    private static final String TEXT = "org.pauselens.Text";

    /** Written after its settings. */
    static final JfrEventType RUN = instant("Run", "Run")
            .addString("name", "Name")
            .addString("format", "Read From")
            .addBoolean("pausesLogged", "Pauses Logged")
            .addBoolean("ended", "Ended")
            .add(moment("first", "First Moment"))
            .add(moment("last", "Last Moment"))
            .build();

    static final JfrEventType SETTING = instant("Setting", "Run Setting")
            .addBoolean("flag", "JVM Flag")
            .addString("name", "Name")
            .addString("value", "Value")
            .build();
    static final JfrEventType MARK =
            part("Mark", "Pause Mark").addPooled("name", "Name", TEXT).build();
    static final JfrEventType SPACE = part("Space", "Pause Space")
            .addPooled("name", "Name", TEXT)
            .add(occupancy("occupancy", "Occupancy"))
            .build();

    /** Written after its marks, spaces and phases. */
    static final JfrEventType PAUSE = event("Pause", "Pause")
            .addInt("gcId", "GC Identifier")
            .addLong("statedId", "Identifier in the Input")
            .addPooled("kind", "Kind", TEXT)
            .addPooled("cause", "Cause", TEXT)
            .add(occupancy("heap", "Heap"))
            .addNanos("userTime", "User Time")
            .addNanos("systemTime", "System Time")
            .addNanos("realTime", "Real Time")
            .addInt("workers", "Workers")
            .addInt("phaseCount", "Phases")
            .addBoolean("hasAges", "Has Ages")
            .addString("bytesByAge", "Bytes by Age, from 0")
            .addInt("threshold", "Tenuring Threshold")
            .addInt("maxThreshold", "Maximum Threshold")
            .addBytes("desiredSurvivorSize", "Desired Survivor Size")
            .addBoolean("thresholdApplied", "Threshold Applied")
            .build();

    /** Written parents first, each after its work items. */
    static final JfrEventType PHASE = withWorkers(
            part("Phase", "Pause Phase")
                    .addPooled("path", "Path", TEXT)
                    .addPooled("name", "Name", TEXT)
                    .addInt("depth", "Depth")
                    .addNanos("time", "Share of the Pause")
                    .addBoolean("countsTowardParent", "Counts Toward Parent")
                    .addBoolean("timestamps", "Values Are Moments"),
            FieldUnit.NANOSECONDS);

    static final JfrEventType ITEM = withWorkers(
            part("WorkItem", "Work Item")
                    .addPooled("path", "Phase", TEXT)
                    .addPooled("name", "Name", TEXT)
                    .addLong("count", "Count"),
            FieldUnit.NONE);

    static final JfrEventType CONCURRENT = event("ConcurrentPhase", "Concurrent Phase")
            .addBoolean("hasDuration", "Has Duration")
            .addLong("statedId", "Identifier in the Input")
            .addPooled("name", "Name", TEXT)
            .addPooled("cause", "Cause", TEXT)
            .addBoolean("cycle", "Whole Cycle")
            .addBoolean("youngOnly", "Young Generation Only")
            .add(occupancy("heap", "Heap"))
            .addBytes("reclaimed", "Reclaimed")
            .build();
    static final JfrEventType SAFEPOINT = event("Safepoint", "Safepoint")
            .addNanos("reaching", "Time to Safepoint")
            .addPooled("operation", "Operation", TEXT)
            .build();
    static final JfrEventType STALL = event("AllocationStall", "Allocation Stall")
            .addString("threadName", "Thread")
            .build();
    static final JfrEventType DELAY = event("ThreadDelay", "Thread Delay")
            .addPooled("kind", "Kind", TEXT)
            .addString("threadName", "Thread")
            .build();

    static final JfrEventType ALLOCATION_COUNT = event("AllocationCount", "Allocation Count")
            .addBytes("allocated", "Allocated")
            .addBoolean("lowerBound", "Lower Bound")
            .build();

    static final JfrEventType HEAP_SAMPLE = event("HeapSample", "Heap Sample")
            .addBytes("used", "Used")
            .addBytes("capacity", "Capacity")
            .build();

    static final JfrEventType NOTICE =
            event("Notice", "JVM Notice").addString("message", "Message").build();
    static final JfrEventType GAP = event("Gap", "Gap in the Input")
            .addBoolean("hasDuration", "Has Duration")
            .addLong("missingCollections", "Missing Collections")
            .build();
    static final JfrEventType WARNING =
            instant("Warning", "Input Warning").addString("message", "Message").build();

    static final JfrEventType INCOMPLETE = instant("Incomplete", "Pauses Missing from the Input")
            .addString("reason", "Reason")
            .build();

    static final List<JfrEventType> ALL = List.of(
            RUN,
            SETTING,
            PAUSE,
            MARK,
            SPACE,
            PHASE,
            ITEM,
            CONCURRENT,
            SAFEPOINT,
            STALL,
            NOTICE,
            GAP,
            WARNING,
            INCOMPLETE,
            HEAP_SAMPLE,
            DELAY,
            ALLOCATION_COUNT);

    private LosslessTypes() {}

    static void declarePools(JfrTypeManager types) {
        types.declareType(TEXT, List.of(PoolField.ofString("text")));
    }

    private static JfrEventType.Builder instant(String name, String label) {
        return JfrEventType.instant("org.pauselens." + name, label).category("pauselens");
    }

    private static JfrEventType.Builder event(String name, String label) {
        return JfrEventType.timed("org.pauselens." + name, label)
                .category("pauselens")
                .add(moment("start", "Start in the Input"));
    }

    /** A timestamp on the input's own clocks. */
    private static FieldDeclaration moment(String name, String label) {
        return FieldDeclaration.ofStruct(
                name,
                label,
                "org.pauselens.Moment",
                FieldDeclaration.ofLong("uptime", "Uptime", FieldUnit.NANOSECONDS),
                FieldDeclaration.ofLong("epochNanos", "Wall Clock", FieldUnit.NONE),
                FieldDeclaration.ofLong("offsetSeconds", "Offset from UTC", FieldUnit.NONE),
                FieldDeclaration.ofLong("tickNanos", "Other Clock", FieldUnit.NONE));
    }

    private static FieldDeclaration occupancy(String name, String label) {
        return FieldDeclaration.ofStruct(
                name,
                label,
                "org.pauselens.Occupancy",
                FieldDeclaration.ofLong("before", "Before", FieldUnit.BYTES),
                FieldDeclaration.ofLong("after", "After", FieldUnit.BYTES),
                FieldDeclaration.ofLong("capacity", "Capacity", FieldUnit.BYTES));
    }

    /** A part of a pause, written at the pause's start. */
    private static JfrEventType.Builder part(String name, String label) {
        return instant(name, label).addInt("gcId", "GC Identifier");
    }

    /** A list of numbers is text, as there are no arrays: spaces between them, and a dash for a worker that took no part. */
    private static JfrEventType withWorkers(JfrEventType.Builder type, FieldUnit unit) {
        return type.addInt("workers", "Workers")
                .add(FieldDeclaration.ofLong("min", "Minimum", unit))
                .add(FieldDeclaration.ofLong("max", "Maximum", unit))
                .add(FieldDeclaration.ofLong("sum", "Sum", unit))
                .addString("byWorker", "By Worker")
                .build();
    }
}
