package org.pauselens.diagnoses.liveset;

import java.util.ArrayList;
import java.util.List;

/**
 * The lowest floor in each of up to 64 time slots, which double in width as the run grows. With one floor to a slot,
 * the burst of collections before an OutOfMemoryError does not outweigh the rest of the run in a trend.
 */
public final class FloorHistory {
    private static final int SLOTS = 64;

    private List<HeapFloor> floors = new ArrayList<>();
    private long originNanos;
    private long slotNanos = 1_000_000;

    void add(HeapFloor floor) {
        if (floors.isEmpty()) {
            originNanos = floor.atNanos();
        }
        append(floor);
        while (floors.size() > SLOTS) {
            List<HeapFloor> finer = floors;
            floors = new ArrayList<>();
            slotNanos *= 2;
            finer.forEach(this::append);
        }
    }

    private void append(HeapFloor floor) {
        int last = floors.size() - 1;
        if (last < 0 || slot(floor) > slot(floors.get(last))) {
            floors.add(floor);
        } else if (floor.bytes() < floors.get(last).bytes()
                && floor.atNanos() >= floors.get(last).atNanos()) {
            floors.set(last, floor);
        }
    }

    private long slot(HeapFloor floor) {
        return (floor.atNanos() - originNanos) / slotNanos;
    }

    /** The floors from a moment on. A drop to under half in the last three is left out: the program was ending. */
    public List<HeapFloor> since(long nanos) {
        List<HeapFloor> found =
                floors.stream().filter(floor -> floor.atNanos() >= nanos).toList();
        for (int end = found.size() - 1; end >= Math.max(1, found.size() - 3); end--) {
            if (found.get(found.size() - 1).bytes() < found.get(end - 1).bytes() / 2
                    && found.get(end).bytes() < found.get(end - 1).bytes() / 2) {
                return found.subList(0, end);
            }
        }
        return found;
    }
}
