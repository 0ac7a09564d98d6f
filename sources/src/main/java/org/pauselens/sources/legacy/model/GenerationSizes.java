package org.pauselens.sources.legacy.model;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;

/** Reads a pause's sizes off its tree. The log gives the heap and one generation; the other is their difference. */
final class GenerationSizes {
    private GenerationSizes() {}

    static void addTo(Pause.Builder pause, PauseRecord record) {
        Bracket root = record.root;
        Bracket collection = record.scavenge == null ? root : record.scavenge.root;
        Occupancy heap = heap(root, collection);
        put(pause, Names.Space.EDEN, record.eden);
        put(pause, Names.Space.SURVIVOR, record.survivors);
        if (heap != null) {
            pause.heap(heap);
        }
        if (root.children.isEmpty() && collection == root) {
            return;
        }
        Occupancy young = collection.occupancyOf(BracketRole.YOUNG);
        Occupancy old = old(root);
        if (heap != null) {
            if (young == null || old == null) {
                young = young == null ? rest(heap, old) : young;
                old = old == null ? rest(heap, young) : old;
            } else if (Objects.requireNonNull(collection.child(BracketRole.YOUNG))
                    .label
                    .timed()) {
                // They were collected in turn, so the young one's "after" and the old one's "before" are halfway.
                Occupancy youngAtEnds =
                        of(young.beforeBytes(), heap.afterBytes() - old.afterBytes(), young.capacityBytes());
                old = of(heap.beforeBytes() - young.beforeBytes(), old.afterBytes(), old.capacityBytes());
                young = youngAtEnds;
            }
        }
        put(pause, Names.Space.YOUNG, young);
        put(pause, Names.Space.OLD, old);
        put(pause, Names.Space.METASPACE, root.occupancyOf(BracketRole.PERMANENT));
        Occupancy metaspace = root.occupancyOf(BracketRole.METASPACE);
        if (metaspace != null) { // Its third size is the address space reserved, not a capacity.
            pause.space(Names.Space.METASPACE, Occupancy.of(metaspace.beforeBytes(), metaspace.afterBytes()));
        }
    }

    private static @Nullable Occupancy heap(Bracket root, Bracket collection) {
        if (root.sizes == null) {
            return null;
        }
        Occupancy heap = root.sizes.occupancy();
        return collection == root || collection.sizes == null
                ? heap
                : of(collection.sizes.occupancy().beforeBytes(), heap.afterBytes(), heap.capacityBytes());
    }

    private static @Nullable Occupancy old(Bracket root) {
        Occupancy old = root.occupancyOf(BracketRole.OLD);
        if (old == null) {
            old = root.occupancyOf(BracketRole.CMS_REMARK);
        }
        return old == null ? root.occupancyOf(BracketRole.CMS_INITIAL_MARK) : old;
    }

    private static @Nullable Occupancy rest(Occupancy heap, @Nullable Occupancy part) {
        if (part == null) {
            return null;
        }
        long capacity = heap.capacityBytes().orElse(-1) - part.capacityBytes().orElse(Long.MAX_VALUE);
        return of(
                heap.beforeBytes() - part.beforeBytes(),
                heap.afterBytes() - part.afterBytes(),
                capacity < 0 ? OptionalLong.empty() : OptionalLong.of(capacity));
    }

    /** Null if a difference came out negative, as the sizes then contradict each other. */
    private static @Nullable Occupancy of(long beforeBytes, long afterBytes, OptionalLong capacityBytes) {
        if (beforeBytes < 0 || afterBytes < 0) {
            return null;
        }
        return capacityBytes.isPresent()
                ? Occupancy.of(beforeBytes, afterBytes, capacityBytes.getAsLong())
                : Occupancy.of(beforeBytes, afterBytes);
    }

    private static void put(Pause.Builder pause, String name, @Nullable Occupancy occupancy) {
        if (occupancy != null) {
            pause.space(name, occupancy);
        }
    }
}
