package org.pauselens.sources.text;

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
    private final Pile<Phase> children = new Pile<>();
    private final Pile<WorkItem> items = new Pile<>();
    private int depth;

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
        firstChild[depth] = children.height();
        firstItem[depth] = items.height();
        depth++;
    }

    /** Adds to the innermost row. */
    public void addItem(WorkItem item) {
        items.push(item);
    }

    /** Ends the rows that are indented this far or further. */
    public void closeFrom(int indent) {
        while (depth > 0 && indents[depth - 1] >= indent) {
            pop();
        }
    }

    private void pop() {
        Phase phase = rows[--depth];
        if (children.height() > firstChild[depth]) {
            phase = phase.withChildren(children.popTo(firstChild[depth]));
        }
        if (items.height() > firstItem[depth]) {
            phase = phase.withItems(items.popTo(firstItem[depth]));
        }
        if (depth == 0) {
            top.add(phase);
        } else {
            children.push(phase);
        }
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
        if (depth > 0 && items.height() > firstItem[depth - 1]) {
            WorkItem item = items.popTo(items.height() - 1).get(0);
            items.push(item.workers()
                    .map(values -> WorkItem.of(item.name(), values.withSlots(slots)))
                    .orElse(item));
        }
    }
}
