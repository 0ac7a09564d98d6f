package org.pauselens.sources.legacy.g1;

import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Indents;
import org.pauselens.sources.text.ParserLimits;

/** Builds a table of phases from rows that come parents first, each with its level of indentation. */
public final class IndentedPhases {
    private static final int NO_LEVEL = Integer.MAX_VALUE;

    private final PhaseTable.Builder table = PhaseTable.builder();
    private final Indents levels = new Indents();
    private int size;
    private int skippedLevel = NO_LEVEL;

    /** How many phases and items it has been given. Past the limit they are not kept. */
    int size() {
        return size;
    }

    public void add(int level, Phase phase) {
        int depth = admits(level) ? levels.open(level) : -1;
        if (depth >= 0) {
            table.add(depth, phase);
        }
    }

    /** An item that is in no phase is left out. */
    public void add(int level, WorkItem item) {
        int depth = admits(level) ? levels.closeFrom(level) : 0;
        if (depth > 0) {
            table.add(depth, item);
        }
    }

    /** Learns that a row at a level is missing. The rows inside it are left out, lest its elder sibling get them. */
    void skipInside(int level) {
        skippedLevel = Math.min(skippedLevel, level);
    }

    private boolean admits(int level) {
        if (level > skippedLevel || size == ParserLimits.PHASES_PER_PAUSE) {
            return false;
        }
        skippedLevel = NO_LEVEL;
        size++;
        return true;
    }

    /** Returns the table, and is empty again. */
    public PhaseTable finish() {
        size = 0;
        skippedLevel = NO_LEVEL;
        levels.closeAll();
        return table.build();
    }
}
