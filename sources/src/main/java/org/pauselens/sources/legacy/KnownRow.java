package org.pauselens.sources.legacy;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.WorkItem;
import org.pauselens.api.event.WorkerValues;
import org.pauselens.sources.text.Figure;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Outline;
import org.pauselens.sources.text.WorkerSummary;

/** A G1 row that filled a line and has been parsed, for reading any other line of the same outline. */
final class KnownRow {
    final int level;
    private final Outline outline;
    private final G1Heading heading;

    /** Of these two, one holds the places of its figures. */
    private final @Nullable Figure time;

    private final WorkerSummary.@Nullable Places summary;

    /** Whether its summary is of counts. */
    final boolean isItem;

    /** How many workers it names for its children, or 0. */
    final int workers;

    final boolean beginsOther;

    /** Many rows take no time, pause after pause, and are then one object. */
    private @Nullable Phase idle;

    private int idleWorkers;

    KnownRow(Outline outline, G1Heading heading, Figure time, int workers) {
        this(outline, heading, time, null, false, workers);
    }

    KnownRow(Outline outline, G1Heading heading, WorkerSummary.Places summary, boolean isItem) {
        this(outline, heading, null, summary, isItem, 0);
    }

    private KnownRow(
            Outline outline,
            G1Heading heading,
            @Nullable Figure time,
            WorkerSummary.@Nullable Places summary,
            boolean isItem,
            int workers) {
        this.outline = outline;
        this.heading = heading;
        level = heading.level();
        this.time = time;
        this.summary = summary;
        this.isItem = isItem;
        this.workers = workers;
        beginsOther = time != null && heading.beginsOther(level);
    }

    /** The line's phase under a parent with so many workers; or null, if the line must be parsed. */
    @Nullable
    Phase phase(Line line, int parentsWorkers) {
        Outline.Match match = outline.match(line);
        if (match == Outline.Match.NONE) {
            return null;
        } else if (match == Outline.Match.ZEROS && idle != null && idleWorkers == parentsWorkers) {
            return idle;
        }
        Phase phase;
        if (time != null) {
            phase = Phase.serial(heading.name(), time.in(line.bytes(), line.start()));
        } else {
            WorkerValues each = values(line, parentsWorkers);
            phase = each == null ? null : heading.parallelPhase(each);
        }
        if (match == Outline.Match.ZEROS) {
            idle = phase;
            idleWorkers = parentsWorkers;
        }
        return phase;
    }

    /** As {@link #phase}, for a row of counts. */
    @Nullable
    WorkItem item(Line line, int parentsWorkers) {
        WorkerValues each = outline.match(line) == Outline.Match.NONE ? null : values(line, parentsWorkers);
        return each == null ? null : WorkItem.of(heading.name(), each);
    }

    private @Nullable WorkerValues values(Line line, int parentsWorkers) {
        return summary == null || parentsWorkers == 0 ? null : summary.in(line.bytes(), line.start(), parentsWorkers);
    }
}
