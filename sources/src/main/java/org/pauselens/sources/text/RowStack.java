package org.pauselens.sources.text;

import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;

/** Nests rows by their indentation, into one table after another. */
public final class RowStack {
    private final PhaseTable.Builder table = PhaseTable.builder();

    /** The indentation of each phase that is still open. */
    private final int[] indents = new int[Limits.PHASE_DEPTH];

    private int depth;
    private int outermost;

    /** Whether the last row that it was given is the table's last. */
    private boolean keptLatest;

    /** Opens a row, unless that would nest more than {@link Limits#PHASE_DEPTH}. */
    public boolean add(int indent, Phase row) {
        keptLatest = closeFrom(indent) < Limits.PHASE_DEPTH;
        if (keptLatest) {
            table.add(depth, row);
            outermost += depth == 0 ? 1 : 0;
            indents[depth++] = indent;
        }
        return keptLatest;
    }

    /** Adds to the innermost row that is indented less, if there is one. */
    public boolean add(int indent, WorkItem item) {
        keptLatest = closeFrom(indent) > 0;
        if (keptLatest) {
            table.add(depth, item);
        }
        return keptLatest;
    }

    /** How many rows are open, if they are indented by 1, 2 and so on; or else -1. */
    public int regularDepth() {
        return depth == 0 || (indents[0] == 1 && indents[depth - 1] == depth) ? depth : -1;
    }

    public PhaseTable.Builder table() {
        return table;
    }

    /** Learns that rows have been added to its table, and that so many are now open, indented by 1, 2 and so on. */
    public void setRegularDepth(int open) {
        for (depth = 0; depth < open; depth++) {
            indents[depth] = depth + 1;
        }
    }

    /** Gives the latest row each worker's value. */
    public void addSlots(List<OptionalLong> slots) {
        if (keptLatest) {
            table.slots(slots);
        }
    }

    /** Ends the rows that are indented this far or further, and returns how many are still open. */
    public int closeFrom(int indent) {
        while (depth > 0 && indents[depth - 1] >= indent) {
            depth--;
        }
        return depth;
    }

    /** How many outermost rows it holds. */
    public int outermost() {
        return outermost;
    }

    /** Ends all rows, and is empty again. */
    public PhaseTable finish() {
        depth = 0;
        outermost = 0;
        keptLatest = false;
        return table.build();
    }
}
