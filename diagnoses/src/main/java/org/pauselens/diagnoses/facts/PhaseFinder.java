package org.pauselens.diagnoses.facts;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;

/** Finds phases by name in each pause. A match that is nested in another match is skipped. Not thread-safe. */
public final class PhaseFinder {
    public static final int NONE = -1;

    private final Set<String> names;
    private List<PhaseRow> searched = List.of();
    private int[] found = {};

    public PhaseFinder(Set<String> names) {
        this.names = names;
    }

    /** The rows that match. It searches again only if the table's rows differ from those of the previous table. */
    public int[] rowsIn(PhaseTable table) {
        if (!table.hasRows(searched)) {
            search(table.rows());
        }
        searched = table.rows();
        return found;
    }

    private void search(List<PhaseRow> rows) {
        int[] indexes = new int[rows.size()];
        int count = 0;
        int foundDepth = Integer.MAX_VALUE;
        for (int i = 0; i < indexes.length; i++) {
            PhaseRow row = rows.get(i);
            if (row.depth() <= foundDepth) {
                foundDepth = Integer.MAX_VALUE;
                if (!row.isItem() && names.contains(row.name())) {
                    indexes[count++] = i;
                    foundDepth = row.depth();
                }
            }
        }
        found = Arrays.copyOf(indexes, count);
    }

    /** The matching row whose slowest worker took longest, or {@link #NONE}. */
    public int longest(PhaseTable table) {
        int longest = NONE;
        for (int row : rowsIn(table)) {
            if (longest == NONE || table.max(row) > table.max(longest)) {
                longest = row;
            }
        }
        return longest;
    }

    /** The total time of the matching phases that each took at least {@code floorNanos}. */
    public long sumNanos(PhaseTable table, long floorNanos) {
        long nanos = 0;
        for (int row : rowsIn(table)) {
            nanos += table.value(row) >= floorNanos ? table.value(row) : 0;
        }
        return nanos;
    }
}
