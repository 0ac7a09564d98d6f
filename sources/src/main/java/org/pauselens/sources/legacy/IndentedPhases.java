package org.pauselens.sources.legacy;

import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Indents;
import org.pauselens.sources.text.Limits;

/** Builds a table of phases from rows that come parents first, each with its level of indentation. */
final class IndentedPhases {
    private static final int NO_LEVEL = Integer.MAX_VALUE;

    private final PhaseTable.Builder table = PhaseTable.builder();
    private final Indents levels = new Indents();
    private int size;
    private int skippedLevel = NO_LEVEL;

    /** How many phases and items it has been given. Past the limit they are not kept. */
    int size() {
        return size;
    }

    /** Returns its depth, or -1 if it is left out. */
    int add(int level, Phase phase) {
        int depth = admits(level) ? levels.open(level) : -1;
        if (depth >= 0) {
            table.add(depth, phase);
        }
        return depth;
    }

    /** Returns its depth, or -1 if it is left out. */
    int add(int level, WorkItem item) {
        int depth = admits(level) ? levels.closeFrom(level) : 0;
        if (depth == 0) {
            return -1;
        }
        table.add(depth, item);
        return depth;
    }

    /** How many phases are open, if their levels are 1, 2 and so on and no rows are being left out; or else -1. */
    int regularDepth() {
        return skippedLevel == NO_LEVEL ? levels.regularDepth() : -1;
    }

    /** The table, for adding rows whose levels go on in that way. {@link #addedRegularly} must follow. */
    PhaseTable.Builder table() {
        return table;
    }

    /** Learns how many such rows were added, and how many phases are now open. */
    void addedRegularly(int count, int depth) {
        size += count;
        levels.reset(depth);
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

    /** Returns the table, and is empty again. */
    PhaseTable finish() {
        size = 0;
        skippedLevel = NO_LEVEL;
        levels.reset(0);
        return table.build();
    }
}
