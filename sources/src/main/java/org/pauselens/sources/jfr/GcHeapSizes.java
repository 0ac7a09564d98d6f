package org.pauselens.sources.jfr;

import static org.pauselens.sources.jfr.RecordedFields.size;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import jdk.jfr.consumer.RecordedEvent;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;

/** The heap and its spaces, before and after one collection. Each side comes in events of its own. */
final class GcHeapSizes {
    private static final String HEAP = "";
    private static final long UNKNOWN = -1;

    private static final class Sides {
        long beforeBytes = UNKNOWN;
        long afterBytes = UNKNOWN;
        long capacityBytes = UNKNOWN;
    }

    private final Map<String, Sides> bySpace = new TreeMap<>();

    void accept(String type, RecordedEvent event) {
        boolean isAfter = "After GC".equals(event.getString("when"));
        switch (type) {
            case "GCHeapSummary" ->
                put(HEAP, isAfter, bytes(event, "heapUsed"), bytes(event, "heapSpace.committedSize"));
            case "MetaspaceSummary" ->
                put(
                        Names.Space.METASPACE,
                        isAfter,
                        bytes(event, "metaspace.used"),
                        bytes(event, "metaspace.committed"));
            case "G1HeapSummary" -> {
                // Its old generation includes humongous regions, so it is not the one that logs give.
                putYoung(isAfter, bytes(event, "edenUsedSize"), bytes(event, "survivorUsedSize"), UNKNOWN);
                put(Names.Space.EDEN, isAfter, bytes(event, "edenUsedSize"), bytes(event, "edenTotalSize"));
                put(Names.Space.SURVIVOR, isAfter, bytes(event, "survivorUsedSize"), UNKNOWN);
            }
            case "PSHeapSummary" -> {
                long capacityBytes = bytes(event, "edenSpace.size") + bytes(event, "fromSpace.size");
                putYoung(isAfter, bytes(event, "edenSpace.used"), bytes(event, "fromSpace.used"), capacityBytes);
                put(Names.Space.EDEN, isAfter, bytes(event, "edenSpace.used"), bytes(event, "edenSpace.size"));
                put(Names.Space.SURVIVOR, isAfter, bytes(event, "fromSpace.used"), bytes(event, "fromSpace.size"));
                put(Names.Space.OLD, isAfter, bytes(event, "oldObjectSpace.used"), bytes(event, "oldObjectSpace.size"));
            }
            default -> throw new IllegalArgumentException(type);
        }
    }

    Optional<Occupancy> heap() {
        return occupancy(HEAP);
    }

    Map<String, Occupancy> spaces() {
        Map<String, Occupancy> spaces = new LinkedHashMap<>();
        for (String space : bySpace.keySet()) {
            occupancy(space).ifPresent(sizes -> spaces.put(space, sizes));
        }
        spaces.remove(HEAP);
        return spaces;
    }

    private Optional<Occupancy> occupancy(String space) {
        Sides sides = bySpace.get(space);
        if (sides == null || sides.beforeBytes < 0 || sides.afterBytes < 0) {
            return Optional.empty();
        }
        return Optional.of(
                sides.capacityBytes < 0
                        ? Occupancy.of(sides.beforeBytes, sides.afterBytes)
                        : Occupancy.of(sides.beforeBytes, sides.afterBytes, sides.capacityBytes));
    }

    private void putYoung(boolean isAfter, long edenBytes, long survivorBytes, long capacityBytes) {
        if (edenBytes >= 0 && survivorBytes >= 0) {
            put(Names.Space.YOUNG, isAfter, edenBytes + survivorBytes, capacityBytes);
        }
    }

    private void put(String space, boolean isAfter, long usedBytes, long capacityBytes) {
        Sides sides = bySpace.computeIfAbsent(space, unused -> new Sides());
        if (isAfter) {
            sides.afterBytes = usedBytes;
            sides.capacityBytes = capacityBytes;
        } else if (sides.beforeBytes == UNKNOWN) {
            sides.beforeBytes = usedBytes;
        }
    }

    private static long bytes(RecordedEvent event, String field) {
        return size(event, field).orElse(UNKNOWN);
    }
}
