package org.pauselens.sources.legacy;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Limits;

/** Builds a tree of phases from rows that come parents first, each with its level of indentation. */
final class PhaseOutline {
    private final Phase[] phases = new Phase[Limits.PHASE_DEPTH];
    private final int[] levels = new int[Limits.PHASE_DEPTH];

    /** Finished phases and items of all open levels; each level's begin at the index noted for it. */
    private final List<Phase> children = new ArrayList<>();

    private final List<WorkItem> items = new ArrayList<>();
    private final int[] childrenFrom = new int[Limits.PHASE_DEPTH];
    private final int[] itemsFrom = new int[Limits.PHASE_DEPTH];
    private int depth;
    private int size;

    /** How many phases and items it holds. */
    int size() {
        return size;
    }

    void add(int level, Phase phase) {
        closeFrom(level);
        if (depth < phases.length && size < Limits.PHASES_PER_PAUSE) {
            size++;
            phases[depth] = phase;
            levels[depth] = level;
            childrenFrom[depth] = children.size();
            itemsFrom[depth] = items.size();
            depth++;
        }
    }

    void add(int level, WorkItem item) {
        closeFrom(level);
        if (depth > 0 && size < Limits.PHASES_PER_PAUSE) {
            size++;
            items.add(item);
        }
    }

    /** Returns the top-level phases, and is empty again. */
    List<Phase> finish() {
        closeFrom(Integer.MIN_VALUE);
        size = 0;
        return takeFrom(children, 0);
    }

    private void closeFrom(int level) {
        while (depth > 0 && levels[depth - 1] >= level) {
            depth--;
            Phase phase = phases[depth];
            if (children.size() > childrenFrom[depth]) {
                phase = phase.withChildren(takeFrom(children, childrenFrom[depth]));
            }
            if (items.size() > itemsFrom[depth]) {
                phase = phase.withItems(takeFrom(items, itemsFrom[depth]));
            }
            children.add(phase);
        }
    }

    private static <T> List<T> takeFrom(List<T> list, int index) {
        List<T> tail = list.subList(index, list.size());
        List<T> taken = List.copyOf(tail);
        tail.clear();
        return taken;
    }
}
