package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;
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

    /** Returns the phase's row, unless it is left out. */
    @Nullable
    PhaseRow add(int level, Phase phase) {
        return admits(level) && rows.add(level, phase) ? PhaseRow.of(rows.closeFrom(level + 1) - 1, phase) : null;
    }

    @Nullable
    PhaseRow add(int level, WorkItem item) {
        return admits(level) && rows.add(level, item) ? PhaseRow.of(rows.closeFrom(level), item) : null;
    }

    /** How many phases are open, if their levels are 1, 2 and so on and no rows are being left out; or else -1. */
    int regularDepth() {
        return skippedLevel == NO_LEVEL ? rows.regularDepth() : -1;
    }

    /** The table, for adding rows whose levels go on in that way. {@link #addedRegularly} must follow. */
    PhaseTable.Builder table() {
        return rows.table();
    }

    void addedRegularly(int count, int depth) {
        size += count;
        rows.setRegularDepth(depth);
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
        return rows.finish();
    }
}
