package org.pauselens.sources.unified.phases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.Indents;
import org.pauselens.sources.text.ParserLimits;

/** The rows of one pause after another, each a phase with nothing in it or a work item, and each before those inside it. */
public final class RowStack {
    private final PhaseTable.Builder table = PhaseTable.builder();
    private final Indents indents = new Indents();
    private final ArrayList<Phase> outermost = new ArrayList<>();
    private Object[] rows = new Object[16];
    private int[] depths = new int[rows.length];
    private int size;

    /** Whether the last row that it was given is its last. */
    private boolean keptLatest;

    /** Opens a row, unless that would nest too many. */
    boolean add(int indent, Phase row) {
        int depth = indents.open(indent);
        keptLatest = depth >= 0;
        if (keptLatest) {
            append(depth, row);
        }
        if (depth == 0) {
            outermost.add(row);
        }
        return keptLatest;
    }

    /** Adds to the innermost row that is indented less, if there is one. */
    void add(int indent, WorkItem item) {
        int depth = indents.closeFrom(indent);
        keptLatest = depth > 0;
        if (keptLatest) {
            append(depth, item);
        }
    }

    private void append(int depth, Object row) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
            depths = Arrays.copyOf(depths, 2 * size);
        }
        rows[size] = row;
        depths[size++] = depth;
    }

    /** Gives the latest row each worker's value. */
    void addSlots(List<OptionalLong> slots) {
        Object latest = keptLatest ? rows[size - 1] : null;
        if (latest instanceof WorkItem item && item.workers().isPresent()) {
            rows[size - 1] = WorkItem.of(item.name(), item.workers().get().withSlots(slots));
        } else if (latest instanceof Phase row && row.workers().isPresent()) {
            WorkerValues values = row.workers().get().withSlots(slots);
            Phase phase = row.isTimestamp() ? Phase.timestamps(row.name(), values) : Phase.parallel(row.name(), values);
            rows[size - 1] = row.countsTowardParent() ? phase : phase.notCountingTowardParent();
        }
    }

    /** Ends the rows that are indented this far or further. */
    void closeFrom(int indent) {
        indents.closeFrom(indent);
    }

    /** Ends all rows. */
    void closeAll() {
        indents.closeAll();
        keptLatest = false;
    }

    List<Phase> outermost() {
        return outermost;
    }

    /** Puts a phase over the outermost rows from one on, which have ended; unless that would nest too many. */
    boolean enclose(int firstOutermost, Phase parent) {
        int start = startOf(firstOutermost);
        for (int i = start; i < size; i++) {
            if (depths[i] >= ParserLimits.PHASE_DEPTH - 1 && rows[i] instanceof Phase) {
                return false;
            }
        }
        append(0, parent);
        for (int i = size - 1; i > start; i--) {
            rows[i] = rows[i - 1];
            depths[i] = depths[i - 1] + 1;
        }
        rows[start] = parent;
        depths[start] = 0;
        outermost.subList(firstOutermost, outermost.size()).clear();
        outermost.add(parent);
        return true;
    }

    /** Puts a phase in the place of the last outermost row, over what is inside that. */
    void replaceLastOutermost(Phase phase) {
        rows[startOf(outermost.size() - 1)] = phase;
        outermost.set(outermost.size() - 1, phase);
    }

    private int startOf(int nthOutermost) {
        int index = size;
        for (int left = outermost.size() - nthOutermost; left > 0; ) {
            left -= depths[--index] == 0 ? 1 : 0;
        }
        return index;
    }

    /** Gives up all rows, and is empty again. */
    PhaseTable finish() {
        for (int i = 0; i < size; i++) {
            if (rows[i] instanceof Phase phase) {
                table.add(depths[i], phase);
            } else {
                table.add(depths[i], (WorkItem) rows[i]);
            }
        }
        size = 0;
        outermost.clear();
        closeAll();
        return table.build();
    }
}
