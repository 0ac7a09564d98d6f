package org.pauselens.sources.legacy;

import java.util.List;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Limits;
import org.pauselens.sources.text.RowStack;

/** Builds a tree of phases from rows that come parents first, each with its level of indentation. */
final class IndentedPhases {
    private static final int NO_LEVEL = Integer.MAX_VALUE;

    private final RowStack rows = new RowStack();
    private int size;
    private int skippedLevel = NO_LEVEL;

    /** How many phases and items it has been given. Past the limit they are not kept. */
    int size() {
        return size;
    }

    void add(int level, Phase phase) {
        if (admits(level)) {
            rows.add(level, phase);
        }
    }

    void add(int level, WorkItem item) {
        if (admits(level)) {
            rows.add(level, item);
        }
    }

    /** Learns that a row at a level is missing. The rows inside it are left out, lest its elder sibling get them. */
    void skipInside(int level) {
        skippedLevel = Math.min(skippedLevel, level);
    }

    private boolean admits(int level) {
        if (level > skippedLevel || size == Limits.PHASES_PER_PAUSE) {
            return false;
        }
        skippedLevel = NO_LEVEL;
        size++;
        return true;
    }

    /** Returns the top-level phases, in a list that is good until the next row, and is empty again. */
    List<Phase> finish() {
        size = 0;
        skippedLevel = NO_LEVEL;
        return rows.finish();
    }
}
