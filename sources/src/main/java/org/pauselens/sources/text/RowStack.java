package org.pauselens.sources.text;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;

/** The rows whose children may still come, with the children and work items that they have so far. */
public final class RowStack {
    private final Phase[] rows = new Phase[Limits.PHASE_DEPTH];
    private final int[] indents = new int[Limits.PHASE_DEPTH];
    private final int[] firstChild = new int[Limits.PHASE_DEPTH];
    private final int[] firstItem = new int[Limits.PHASE_DEPTH];
    private final List<Phase> top;
    private Phase[] children = new Phase[32];
    private WorkItem[] items = new WorkItem[16];
    private int depth;
    private int childCount;
    private int itemCount;

    /** Takes the list to which each finished outermost row is added. */
    public RowStack(List<Phase> top) {
        this.top = top;
    }

    public int depth() {
        return depth;
    }

    public void push(int indent, Phase row) {
        rows[depth] = row;
        indents[depth] = indent;
        firstChild[depth] = childCount;
        firstItem[depth] = itemCount;
        depth++;
    }

    /** Adds to the innermost row. */
    public void addItem(WorkItem item) {
        if (itemCount == items.length) {
            items = Arrays.copyOf(items, 2 * itemCount);
        }
        items[itemCount++] = item;
    }

    /** Ends the rows that are indented this far or further. */
    public void closeFrom(int indent) {
        while (depth > 0 && indents[depth - 1] >= indent) {
            pop();
        }
    }

    private void pop() {
        Phase phase = rows[--depth];
        if (childCount > firstChild[depth]) {
            phase = phase.withChildren(listOf(children, firstChild[depth], childCount));
            childCount = firstChild[depth];
        }
        if (itemCount > firstItem[depth]) {
            phase = phase.withItems(listOf(items, firstItem[depth], itemCount));
            itemCount = firstItem[depth];
        }
        if (depth == 0) {
            top.add(phase);
            return;
        }
        if (childCount == children.length) {
            children = Arrays.copyOf(children, 2 * childCount);
        }
        children[childCount++] = phase;
    }

    private static <T> List<T> listOf(T[] array, int from, int to) {
        return switch (to - from) {
            case 1 -> List.of(array[from]);
            case 2 -> List.of(array[from], array[from + 1]);
            case 3 -> List.of(array[from], array[from + 1], array[from + 2]);
            case 4 -> List.of(array[from], array[from + 1], array[from + 2], array[from + 3]);
            default -> List.of(Arrays.copyOfRange(array, from, to));
        };
    }

    /** Gives the innermost row each worker's time. */
    public void addTimesOfWorkers(List<OptionalLong> slots) {
        if (depth > 0 && rows[depth - 1].workers().isPresent()) {
            Phase row = rows[depth - 1];
            WorkerValues values = row.workers().orElseThrow().withSlots(slots);
            Phase phase = row.isTimestamp() ? Phase.timestamps(row.name(), values) : Phase.parallel(row.name(), values);
            rows[depth - 1] = row.countsTowardParent() ? phase : phase.notCountingTowardParent();
        }
    }

    /** Gives the innermost row's latest work item each worker's count. */
    public void addCountsOfWorkers(List<OptionalLong> slots) {
        if (depth > 0
                && itemCount > firstItem[depth - 1]
                && items[itemCount - 1].workers().isPresent()) {
            WorkItem item = items[itemCount - 1];
            items[itemCount - 1] =
                    WorkItem.of(item.name(), item.workers().orElseThrow().withSlots(slots));
        }
    }
}
