package org.pauselens.summary;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;

/** Adds pauses' tables to a tree of totals. Where each row goes is worked out only when the rows change. */
final class RowTargets {
    private final PhaseTotals root;
    private List<PhaseRow> rows = List.of();

    /** By row, the totals of a phase; null for an item, and for a row that is left out. */
    private @Nullable PhaseTotals[] phases = {};

    private ItemTotals.@Nullable Sum[] items = {};

    /** By row, whether no later row goes to the same phase. */
    private boolean[] isLast = {};

    RowTargets(PhaseTotals root) {
        this.root = root;
    }

    void add(PhaseTable table, int slot) {
        if (!table.hasRows(rows)) {
            aim(table.rows());
        }
        rows = table.rows();
        for (int row = 0; row < phases.length; row++) {
            PhaseTotals phase = phases[row];
            if (phase != null) {
                phase.add(table, row, isLast[row], slot);
            } else if (items[row] != null) {
                items[row].count += table.value(row);
            }
        }
    }

    private void aim(List<PhaseRow> next) {
        phases = new PhaseTotals[next.size()];
        items = new ItemTotals.Sum[next.size()];
        @Nullable PhaseTotals[] parents = new PhaseTotals[next.size() + 1];
        parents[0] = root;
        for (int i = 0; i < phases.length; i++) {
            PhaseRow row = next.get(i);
            PhaseTotals parent = parents[row.depth()];
            if (row.isItem()) {
                items[i] = parent == null ? null : parent.item(row.name());
            } else {
                phases[i] = parent == null ? null : parent.childFor(row);
                parents[row.depth() + 1] = phases[i];
            }
        }
        isLast = new boolean[phases.length];
        Set<@Nullable PhaseTotals> seen = new HashSet<>();
        for (int i = phases.length - 1; i >= 0; i--) {
            isLast[i] = seen.add(phases[i]);
        }
    }
}
