package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.PhaseRow;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Outline;
import org.pauselens.sources.text.WorkerSummary;

/** A G1 row that filled a line, and was indented one level for each phase that it is inside, and one more. */
final class KnownRow extends KnownLine {
    final PhaseRow row;
    final int depth;

    /** How many phases are open after it. */
    final int openAfter;

    /** Of these two, one holds the places of its figures. */
    final @Nullable Figure time;

    final WorkerSummary.@Nullable Places summary;

    /** How many workers it names for its children, or 0. */
    final int workers;

    final boolean beginsOther;

    KnownRow(Outline outline, PhaseRow row, G1Heading heading, Figure time, int workers) {
        this(outline, row, heading, time, null, workers);
    }

    KnownRow(Outline outline, PhaseRow row, G1Heading heading, WorkerSummary.Places summary) {
        this(outline, row, heading, null, summary, 0);
    }

    private KnownRow(
            Outline outline,
            PhaseRow row,
            G1Heading heading,
            @Nullable Figure time,
            WorkerSummary.@Nullable Places summary,
            int workers) {
        super(outline);
        this.row = row;
        depth = row.depth();
        openAfter = row.isItem() ? depth : depth + 1;
        this.time = time;
        this.summary = summary;
        this.workers = workers;
        beginsOther = time != null && heading.beginsOther(heading.level());
    }
}
