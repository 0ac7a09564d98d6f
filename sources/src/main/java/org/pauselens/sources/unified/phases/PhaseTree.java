package org.pauselens.sources.unified.phases;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.ParserLimits;

/**
 * Builds one pause's phases from the three ways in which they are logged: rows, which come before their indented
 * children; closing lines, which come after theirs; and one line for each thread.
 */
public final class PhaseTree {
    private static final int MOST_STARTS = 64;

    private final RowStack rows;
    private int size;
    private boolean overflowed;
    private boolean hasRows;
    private int closedCount;
    private @Nullable ThreadTimes threadTimes;
    private @Nullable Map<Integer, Integer> starts;

    /** Takes an empty stack, which is empty again once it has finished. */
    public PhaseTree(RowStack rows) {
        this.rows = rows;
    }

    public void open(int indent, Phase phase) {
        if (threadTimes != null) {
            settle();
        }
        hasRows = true;
        if (!hasRoom() || !rows.add(indent, phase)) {
            overflowed = true;
        }
    }

    void addItem(int indent, WorkItem item) {
        if (hasRoom()) {
            rows.add(indent, item);
        }
    }

    /** Ends the rows that are indented this far or further. */
    void closeFrom(int indent) {
        rows.closeFrom(indent);
    }

    /** Gives the latest row each worker's time or count. */
    void addSlots(List<OptionalLong> slots) {
        if (hasRoomFor(slots)) {
            rows.addSlots(slots);
        }
    }

    public void addThreadTime(String name, String thread, long nanos) {
        if (threadTimes == null) {
            threadTimes = new ThreadTimes();
        }
        if (hasRoom()) {
            threadTimes.add(name, thread, nanos);
        }
    }

    /** Notes a line that may be the start of a phase, by the hash of its text. */
    public void noteStart(int nameHash) {
        if (starts == null) {
            starts = new HashMap<>();
        }
        if (starts.size() < MOST_STARTS) {
            starts.put(nameHash, rows.outermost().size() + (threadTimes == null ? 0 : threadTimes.size()));
        }
    }

    /** Adds a phase that has just ended, over those that were logged while it ran. */
    public void close(String name, int nameHash, long nanos) {
        settle();
        Integer start = starts == null ? null : starts.remove(nameHash);
        if (!hasRoom()) {
            return;
        }
        List<Phase> top = rows.outermost();
        int from = start == null ? PhaseNesting.firstChild(name, nanos, top, closedCount) : Math.min(start, top.size());
        Phase phase = Phase.serial(name, nanos);
        if (from == top.size() - 1 && PhaseNesting.repeats(name, top.get(from))) {
            rows.replaceLastOutermost(phase);
        } else if (!rows.enclose(from, phase)) {
            overflowed = true;
            return;
        }
        closedCount = top.size();
    }

    public PhaseTable finish() {
        settle();
        return rows.finish();
    }

    public boolean hasRows() {
        return hasRows;
    }

    public boolean overflowed() {
        return overflowed;
    }

    private void settle() {
        rows.closeAll();
        if (threadTimes != null) {
            for (Phase phase : threadTimes.phases()) {
                rows.add(0, phase.withChildren(List.of()));
                for (Phase child : phase.children()) {
                    rows.add(1, child);
                }
            }
            rows.closeAll();
            threadTimes = null;
            closedCount = rows.outermost().size();
        }
    }

    private boolean hasRoom() {
        overflowed |= ++size > ParserLimits.PHASES_PER_PAUSE;
        return !overflowed;
    }

    /** A phase takes about the memory of this many workers' values. */
    private boolean hasRoomFor(List<OptionalLong> slots) {
        size += slots.size() / 16;
        return !slots.isEmpty() && hasRoom();
    }
}
