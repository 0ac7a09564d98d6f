package org.pauselens.sources.legacy;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.RowStack;

/** Builds a tree of phases from rows that come parents first, each with its level of indentation. */
final class PhaseOutline {
    private final List<Phase> top = new ArrayList<>();
    private final RowStack rows = new RowStack(top);
    private int size;

    /** How many phases and items it holds. */
    int size() {
        return size;
    }

    void add(int level, Phase phase) {
        rows.closeFrom(level);
        if (rows.depth() < Limits.PHASE_DEPTH && size < Limits.PHASES_PER_PAUSE) {
            size++;
            rows.push(level, phase);
        }
    }

    void add(int level, WorkItem item) {
        rows.closeFrom(level);
        if (rows.depth() > 0 && size < Limits.PHASES_PER_PAUSE) {
            size++;
            rows.addItem(item);
        }
    }

    /** Returns the top-level phases, and is empty again. */
    List<Phase> finish() {
        rows.closeFrom(Integer.MIN_VALUE);
        size = 0;
        List<Phase> finished = List.copyOf(top);
        top.clear();
        return finished;
    }
}
