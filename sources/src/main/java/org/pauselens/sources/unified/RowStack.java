package org.pauselens.sources.unified;

import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.Indents;

/** Nests rows by their indentation, into one table after another. */
final class RowStack {
    private final PhaseTable.Builder table = PhaseTable.builder();
    private final Indents indents = new Indents();
    private int outermost;

    /** Whether the last row that it was given is the table's last. */
    private boolean keptLatest;

    /** Opens a row, unless that would nest too many. */
    boolean add(int indent, Phase row) {
        int depth = indents.open(indent);
        keptLatest = depth >= 0;
        if (keptLatest) {
            table.add(depth, row);
            outermost += depth == 0 ? 1 : 0;
        }
        return keptLatest;
    }

    /** Adds to the innermost row that is indented less, if there is one. */
    void add(int indent, WorkItem item) {
        int depth = indents.closeFrom(indent);
        keptLatest = depth > 0;
        if (keptLatest) {
            table.add(depth, item);
        }
    }

    /** Gives the latest row each worker's value. */
    void addSlots(List<OptionalLong> slots) {
        if (keptLatest) {
            table.slots(slots);
        }
    }

    /** Ends the rows that are indented this far or further. */
    void closeFrom(int indent) {
        indents.closeFrom(indent);
    }

    /** How many outermost rows it holds. */
    int outermost() {
        return outermost;
    }

    /** Ends all rows, and is empty again. */
    PhaseTable finish() {
        indents.reset(0);
        outermost = 0;
        keptLatest = false;
        return table.build();
    }
}
