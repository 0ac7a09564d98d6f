package org.pauselens.openj9.run;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.openj9.xml.Tag;

/** The sizes in one {@code mem-info} element. */
final class MemorySnapshot {
    private static final String HEAP = "heap";
    private static final String NURSERY = "nursery";
    private static final String SURVIVOR = "survivor";

    private record Area(long freeBytes, long totalBytes) {}

    private final Map<String, Area> areas = new HashMap<>();
    private boolean isUsable = true;

    void read(Tag tag) {
        String type = tag.name().equals("mem-info") ? HEAP : tag.text("type");
        Area area = new Area(tag.number("free"), tag.number("total"));
        switch (type) {
            case HEAP, NURSERY, SURVIVOR, "tenure", "eden" -> {
                isUsable &= area.freeBytes >= 0 && area.freeBytes <= area.totalBytes;
                areas.put(type, area);
            }
            // During a concurrent scavenge both halves hold objects, and say nothing of live data.
            case "evacuate", "allocate/survivor" -> isUsable = false;
            default -> {}
        }
    }

    boolean hasNursery() {
        return areas.containsKey(NURSERY);
    }

    /** Gives a pause the sizes from this snapshot to a later one. */
    void describe(Pause.Builder pause, MemorySnapshot after) {
        until(after, HEAP).ifPresent(pause::heap);
        until(after, NURSERY).ifPresent(sizes -> pause.space(Names.Space.YOUNG, sizes));
        until(after, "eden").ifPresent(sizes -> pause.space(Names.Space.EDEN, sizes));
        until(after, "tenure").ifPresent(sizes -> pause.space(Names.Space.OLD, sizes));
    }

    private Optional<Occupancy> until(MemorySnapshot after, String type) {
        Area last = after.areas.get(type);
        if (last == null || usedBytes(type) < 0 || after.usedBytes(type) < 0) {
            return Optional.empty();
        }
        // As with HotSpot, the young generation's capacity is what the program can fill.
        long capacityBytes = last.totalBytes - (type.equals(NURSERY) ? after.reservedBytes() : 0);
        return Optional.of(Occupancy.of(usedBytes(type), after.usedBytes(type), capacityBytes));
    }

    private long usedBytes(String type) {
        Area area = areas.get(type);
        if (area == null || !isUsable) {
            return Tag.NONE;
        }
        return area.totalBytes - area.freeBytes - (type.equals(HEAP) || type.equals(NURSERY) ? reservedBytes() : 0);
    }

    /** The survivor half is empty, but is printed as having nothing free. */
    private long reservedBytes() {
        Area survivor = areas.get(SURVIVOR);
        return survivor == null ? 0 : survivor.totalBytes - survivor.freeBytes;
    }
}
