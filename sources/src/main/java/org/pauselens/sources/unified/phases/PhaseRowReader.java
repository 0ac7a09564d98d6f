package org.pauselens.sources.unified.phases;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.WorkItem;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.text.WorkerSummary;

/** Reads the lines that are nested by their indentation, each before its children, into a pause's tree. */
public final class PhaseRowReader {
    /** Places in a pause whose rows are remembered; a power of two. */
    private static final int REMEMBERED = 512;

    /** A line of workers' values is indented by the width of the title above it. */
    private static final int TITLE_WIDTH = 25;

    private final NameTable names;
    private final RunOutput output;
    private final @Nullable ParsedRow[] rows = new ParsedRow[REMEMBERED];
    private final WorkerSummary summary = new WorkerSummary();
    private int place;
    private @Nullable ParsedRow previous;
    private @Nullable ParsedRow heading;

    public PhaseRowReader(NameTable names, RunOutput output) {
        this.names = names;
        this.output = output;
    }

    /** Learns that the next row is the first of a pause. */
    public void rewind() {
        place = 0;
    }

    /** Learns of a line that is no row. */
    public void interrupt() {
        previous = null;
    }

    /** Reads from the start of the indentation. */
    public void read(ByteCursor cursor, Line line, PhaseTree tree) {
        int index = place++ & (REMEMBERED - 1);
        ParsedRow row = rows[index];
        if (row == null) {
            row = new ParsedRow(summary);
            rows[index] = row;
        }
        int start = cursor.position();
        row.read(cursor, names);
        if (row.kind == ParsedRow.Kind.PHASE) {
            tree.open(row.indent, row.phase);
        } else if (row.kind == ParsedRow.Kind.WORKER_COUNT) {
            tree.addItem(row.indent, row.item);
        } else {
            cursor.moveTo(start);
            readRarer(row, cursor, line, tree);
            return;
        }
        previous = row;
    }

    private void readRarer(ParsedRow row, ByteCursor cursor, Line line, PhaseTree tree) {
        ParsedRow above = previous;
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
                } else if (above.kind == ParsedRow.Kind.PHASE) {
                    tree.addSlots(WorkerSlots.read(cursor, ByteCursor.NANOS_PER_MILLI));
                } else if (above.kind == ParsedRow.Kind.WORKER_COUNT) {
                    tree.addSlots(WorkerSlots.read(cursor, 1));
                }
            }
        }
    }

    /** Statistics under other tags have this form too, so a count must follow a row. */
    private void addCounts(ParsedRow row, @Nullable ParsedRow above, PhaseTree tree) {
        if (above == null) {
            previous = null;
            return;
        }
        boolean isListed = above.kind == ParsedRow.Kind.HEADING || above.kind == ParsedRow.Kind.COUNTS;
        ParsedRow over = isListed && heading != null && heading.indent < row.indent ? heading : null;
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
