package org.pauselens.sources.unified;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.WorkerSummary;

/** Reads the lines that are nested by their indentation, each before its children, into a pause's tree. */
final class PhaseRows {
    /** Places in a pause whose rows are remembered; a power of two. */
    private static final int REMEMBERED = 512;

    /** A line of workers' values is indented by the width of the title above it. */
    private static final int TITLE_WIDTH = 25;

    private final NameTable names;
    private final RunOutput output;
    private final @Nullable Row[] rows = new Row[REMEMBERED];
    private final WorkerSummary summary = new WorkerSummary();
    private int place;
    private @Nullable Row previous;
    private @Nullable Row heading;

    PhaseRows(NameTable names, RunOutput output) {
        this.names = names;
        this.output = output;
    }

    /** Learns that the next row is the first of a pause. */
    void rewind() {
        place = 0;
    }

    /** Learns of a line that is no row. */
    void interrupt() {
        previous = null;
    }

    /** Reads from the start of the indentation. */
    void read(ByteCursor cursor, Line line, PhaseTree tree) {
        int index = place++ & (REMEMBERED - 1);
        Row row = rows[index];
        if (row == null) {
            row = new Row(summary);
            rows[index] = row;
        }
        int start = cursor.position();
        row.read(cursor, names);
        if (row.kind == Row.Kind.PHASE) {
            tree.open(row.indent, row.phase);
        } else if (row.kind == Row.Kind.WORKER_COUNT) {
            tree.addItem(row.indent, row.item);
        } else {
            cursor.moveTo(start);
            readRarer(row, cursor, line, tree);
            return;
        }
        previous = row;
    }

    private void readRarer(Row row, ByteCursor cursor, Line line, PhaseTree tree) {
        Row above = previous;
        previous = row;
        switch (row.kind) {
            case DROPPED -> tree.closeFrom(row.indent);
            case HEADING -> heading = row;
            case COUNTS -> addCounts(row, above, tree);
            case UNREADABLE -> {
                if (line.terminated()) {
                    output.warn(line, "cannot read this phase");
                }
            }
            default -> {
                if (above == null || row.indent < TITLE_WIDTH) {
                    previous = null;
                } else if (above.kind == Row.Kind.PHASE) {
                    tree.addSlots(WorkerSlots.read(cursor, ByteCursor.NANOS_PER_MILLI));
                } else if (above.kind == Row.Kind.WORKER_COUNT) {
                    tree.addSlots(WorkerSlots.read(cursor, 1));
                }
            }
        }
    }

    /** Statistics under other tags have this form too, so a count must follow a row. */
    private void addCounts(Row row, @Nullable Row above, PhaseTree tree) {
        if (above == null) {
            previous = null;
            return;
        }
        boolean isListed = above.kind == Row.Kind.HEADING || above.kind == Row.Kind.COUNTS;
        Row over = isListed && heading != null && heading.indent < row.indent ? heading : null;
        heading = over;
        for (WorkItem item : row.items) {
            if (over == null) {
                tree.addItem(row.indent, item);
            } else {
                tree.addItem(over.indent, WorkItem.of(over.name + " " + item.name(), item.count()));
            }
        }
    }
}
