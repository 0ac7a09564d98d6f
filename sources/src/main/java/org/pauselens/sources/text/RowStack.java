package org.pauselens.sources.text;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

/**
 * Nests rows by their indentation. Each row lies in one array before its children, and gathers them when it ends. Most have
 * none, so the latest row joins the stack of parents only when something comes that is indented further.
 */
public final class RowStack {
    private static final int NO_ROW = Integer.MAX_VALUE;

    private Phase[] rows = new Phase[32];
    private WorkItem[] items = new WorkItem[8];
    private final Slice<Phase> someRows = new Slice<>(rows);
    private final Slice<WorkItem> someItems = new Slice<>(items);
    private int rowCount;
    private int itemCount;

    private final int[] indents = new int[Limits.PHASE_DEPTH];
    private final int[] places = new int[Limits.PHASE_DEPTH];
    private final int[] firstItems = new int[Limits.PHASE_DEPTH];
    private int parents;

    /** The indentation of the latest row, while it is open and is no parent. */
    private int latestIndent = NO_ROW;

    /** Opens a row, unless that would nest more than {@link Limits#PHASE_DEPTH}. */
    public boolean add(int indent, Phase row) {
        if (indent != latestIndent && closeFrom(indent) == Limits.PHASE_DEPTH) {
            return false;
        }
        if (rowCount == rows.length) {
            rows = Arrays.copyOf(rows, 2 * rowCount);
        }
        rows[rowCount++] = row;
        latestIndent = indent;
        return true;
    }

    /** Adds to the innermost row that is indented less, if there is one. */
    public boolean add(int indent, WorkItem item) {
        if (closeFrom(indent) == 0) {
            return false;
        }
        if (itemCount == items.length) {
            items = Arrays.copyOf(items, 2 * itemCount);
        }
        items[itemCount++] = item;
        return true;
    }

    /** Ends the rows that are indented this far or further, and returns how many are still open. */
    public int closeFrom(int indent) {
        if (indent > latestIndent) {
            indents[parents] = latestIndent;
            places[parents] = rowCount - 1;
            firstItems[parents++] = itemCount;
        }
        latestIndent = NO_ROW;
        while (parents > 0 && indents[parents - 1] >= indent) {
            int place = places[--parents];
            int firstItem = firstItems[parents];
            if (rowCount > place + 1) {
                rows[place] = rows[place].withChildren(someRows.of(rows, place + 1, rowCount));
                rowCount = place + 1;
            }
            if (itemCount > firstItem) {
                rows[place] = rows[place].withItems(someItems.of(items, firstItem, itemCount));
                itemCount = firstItem;
            }
        }
        return parents;
    }

    /** How many outermost rows it holds. */
    public int outermost() {
        return parents == 0 ? rowCount : places[0] + 1;
    }

    /** Ends all rows and gives up the outermost. The list is good until the next row is added. */
    public List<Phase> finish() {
        closeFrom(Integer.MIN_VALUE);
        List<Phase> outermost = someRows.of(rows, 0, rowCount);
        rowCount = 0;
        return outermost;
    }

    /** Gives the innermost row each worker's time. */
    public void addTimesOfWorkers(List<OptionalLong> slots) {
        int place = latestIndent != NO_ROW ? rowCount - 1 : parents > 0 ? places[parents - 1] : -1;
        if (place >= 0 && rows[place].workers().isPresent()) {
            Phase row = rows[place];
            WorkerValues values = row.workers().orElseThrow().withSlots(slots);
            Phase phase = row.isTimestamp() ? Phase.timestamps(row.name(), values) : Phase.parallel(row.name(), values);
            rows[place] = row.countsTowardParent() ? phase : phase.notCountingTowardParent();
        }
    }

    /** Gives the innermost row's latest work item each worker's count. */
    public void addCountsOfWorkers(List<OptionalLong> slots) {
        if (latestIndent == NO_ROW && parents > 0 && itemCount > firstItems[parents - 1]) {
            WorkItem item = items[itemCount - 1];
            items[itemCount - 1] = item.workers()
                    .map(values -> WorkItem.of(item.name(), values.withSlots(slots)))
                    .orElse(item);
        }
    }
}
