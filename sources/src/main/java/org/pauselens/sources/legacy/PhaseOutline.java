package org.pauselens.sources.legacy;

import java.util.List;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.RowStack;

/** Builds a tree of phases from rows that come parents first, each with its level of indentation. */
final class PhaseOutline {
    private final RowStack rows = new RowStack();
    private int size;

    /** How many phases and items it has been given. Past the limit they are not kept. */
    int size() {
        return size;
    }

    void add(int level, Phase phase) {
        if (size < Limits.PHASES_PER_PAUSE) {
            size++;
            rows.add(level, phase);
        }
    }

    void add(int level, WorkItem item) {
        if (size < Limits.PHASES_PER_PAUSE) {
            size++;
            rows.add(level, item);
        }
    }

    /** Returns the top-level phases, in a list that is good until the next row, and is empty again. */
    List<Phase> finish() {
        size = 0;
        return rows.finish();
    }
}
