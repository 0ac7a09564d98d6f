package org.pauselens.summary.events;

import java.util.Arrays;
import java.util.List;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.api.event.PhaseTable;

/** Finds the longest innermost phases of one pause after another. A phase whose parts miss most of it counts itself. */
public final class LargestPhases {
    private List<PhaseRow> rows = List.of();

    /** The rows that are terms of the pause's sum, and for each the row of its parent, or -1. */
    private int[] terms = {};

    private int[] parents = {};

    /** The rows of the largest phases, the largest first. */
    public int[] of(PhaseTable table, int most) {
        if (!table.hasRows(rows)) {
            learn(table.rows());
        }
        long[] partsNanos = new long[parents.length];
        for (int row : terms) {
            if (parents[row] >= 0) {
                partsNanos[parents[row]] += table.value(row);
            }
        }
        boolean[] isSplit = new boolean[parents.length];
        int[] largest = new int[most + 1];
        int found = 0;
        for (int row : terms) {
            long nanos = table.value(row);
            if (nanos <= 0 || (parents[row] >= 0 && !isSplit[parents[row]])) {
                continue;
            }
            isSplit[row] = partsNanos[row] > nanos / 2;
            if (!isSplit[row]) {
                int place = found;
                for (; place > 0 && table.value(largest[place - 1]) < nanos; place--) {
                    largest[place] = largest[place - 1];
                }
                largest[place] = row;
                found = Math.min(most, found + 1);
            }
        }
        return Arrays.copyOf(largest, found);
    }

    private void learn(List<PhaseRow> newRows) {
        rows = newRows;
        parents = new int[rows.size()];
        terms = new int[rows.size()];
        int[] latestByDepth = new int[rows.size()];
        int count = 0;
        for (int row = 0; row < rows.size(); row++) {
            int depth = rows.get(row).depth();
            latestByDepth[depth] = row;
            parents[row] = depth == 0 ? -1 : latestByDepth[depth - 1];
            if (rows.get(row).countsTowardParent()) {
                terms[count++] = row;
            }
        }
        terms = Arrays.copyOf(terms, count);
    }
}
