package org.pauselens.serializers;

import java.util.List;
import org.pauselens.api.spi.PoolField;
import org.pauselens.serializers.Field.Unit;

/**
 * The event types that hold all that a run's events do, which the JDK's cannot. The source {@code jfr} reads a run back
 * from these alone, in file order, so a field may be added but never changed.
 */
final class OwnTypes {
    /** Names repeat in every pause, so they are pooled. */
    private static final String TEXT = "org.pauselens.Text";

    static final JfrEventType RUN = instant("Run", "Run")
            .addString("name", "Name")
            .addString("format", "Read From")
            .addBoolean("pausesLogged", "Pauses Logged")
            .addBoolean("ended", "Ended")
            .add(moment("first", "First Moment"))
            .add(moment("last", "Last Moment"))
            .add(settings("properties", "Properties"))
            .add(settings("flags", "Flags"))
            .build();

    /** Written after its phases. */
    static final JfrEventType PAUSE = event("Pause", "Pause")
            .addInt("gcId", "GC Identifier")
            .addLong("statedId", "Identifier in the Input")
            .addPooled("kind", "Kind", TEXT)
            .addPooled("cause", "Cause", TEXT)
            .add(Field.ofStructs("marks", "Marks", "org.pauselens.Mark", Field.ofKey("name", "Name", TEXT)))
            .add(occupancy("heap", "Heap"))
            .add(Field.ofStructs(
                    "spaces",
                    "Spaces",
                    "org.pauselens.Space",
                    Field.ofKey("name", "Name", TEXT),
                    occupancy("occupancy", "Occupancy")))
            .addNanos("userTime", "User Time")
            .addNanos("systemTime", "System Time")
            .addNanos("realTime", "Real Time")
            .addInt("workers", "Workers")
            .addInt("phaseCount", "Phases")
            .add(Field.ofStructs(
                    "ages",
                    "Ages",
                    "org.pauselens.Ages",
                    Field.ofBoolean("hasTable", "Has Table"),
                    Field.ofLongs("sizes", "Sizes by Age", "org.pauselens.AgeSize", Unit.BYTES),
                    Field.ofInt("threshold", "Tenuring Threshold"),
                    Field.ofInt("maxThreshold", "Maximum Threshold"),
                    Field.ofLong("desiredSurvivorSize", "Desired Survivor Size", Unit.BYTES),
                    Field.ofBoolean("thresholdApplied", "Threshold Applied")))
            .build();

    /** Written at its pause's start, parents first. */
    static final JfrEventType PHASE = instant("Phase", "Pause Phase")
            .addInt("gcId", "GC Identifier")
            .addPooled("path", "Path", TEXT)
            .addPooled("name", "Name", TEXT)
            .addInt("depth", "Depth")
            .addNanos("time", "Share of the Pause")
            .addBoolean("countsTowardParent", "Counts Toward Parent")
            .addBoolean("timestamps", "Values Are Moments")
            .add(workers("org.pauselens.WorkerTimes", Unit.NANOSECONDS))
            .add(Field.ofStructs(
                    "items",
                    "Work Items",
                    "org.pauselens.WorkItem",
                    Field.ofKey("name", "Name", TEXT),
                    Field.ofLong("count", "Count", Unit.NONE),
                    workers("org.pauselens.WorkerCounts", Unit.NONE)))
            .build();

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
    static final JfrEventType NOTICE =
            event("Notice", "JVM Notice").addString("message", "Message").build();
    static final JfrEventType GAP = event("Gap", "Gap in the Input")
            .addBoolean("hasDuration", "Has Duration")
            .build();
    static final JfrEventType WARNING =
            instant("Warning", "Input Warning").addString("message", "Message").build();

    static final List<JfrEventType> ALL =
            List.of(RUN, PAUSE, PHASE, CONCURRENT, SAFEPOINT, STALL, NOTICE, GAP, WARNING);

    private OwnTypes() {}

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
    private static Field moment(String name, String label) {
        return Field.ofStruct(
                name,
                label,
                "org.pauselens.Moment",
                Field.ofLong("uptime", "Uptime", Unit.NANOSECONDS),
                Field.ofLong("epochNanos", "Wall Clock", Unit.NONE),
                Field.ofLong("offsetSeconds", "Offset from UTC", Unit.NONE),
                Field.ofLong("tickNanos", "Other Clock", Unit.NONE));
    }

    private static Field occupancy(String name, String label) {
        return Field.ofStruct(
                name,
                label,
                "org.pauselens.Occupancy",
                Field.ofLong("before", "Before", Unit.BYTES),
                Field.ofLong("after", "After", Unit.BYTES),
                Field.ofLong("capacity", "Capacity", Unit.BYTES));
    }

    private static Field settings(String name, String label) {
        return Field.ofStructs(
                name, label, "org.pauselens.Setting", Field.ofString("name", "Name"), Field.ofString("value", "Value"));
    }

    /** One summary or none: JFR has no optional value, and an empty array takes one byte. */
    private static Field workers(String type, Unit unit) {
        return Field.ofStructs(
                "workers",
                "Workers",
                type,
                Field.ofInt("count", "Workers"),
                Field.ofLong("min", "Minimum", unit),
                Field.ofLong("max", "Maximum", unit),
                Field.ofLong("sum", "Sum", unit),
                Field.ofLongs("byWorker", "By Worker", type + "Slot", unit));
    }
}
