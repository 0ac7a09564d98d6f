package org.pauselens.sources.unified;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.sources.text.Line;

/** What the log has said under one GC id since the last pause with that id closed. */
final class PauseDraft {
    final long id;
    final RowStack rows;
    final PhaseTree tree;
    final Spaces spaces = new Spaces();
    final AgeRows ages = new AgeRows();
    final Set<String> marks = new LinkedHashSet<>();
    int workers;

    /** The title on the opening line, which only {@code gc+start} logs. */
    @Nullable
    String openedAs;

    String inputName;
    long lineNumber;

    /** How many pauses had closed when it opened. Any that close from then on are inside it. */
    long pausesBefore;

    PauseDraft(long id, Line line, RowStack rows) {
        this.rows = rows;
        tree = new PhaseTree(rows);
        this.id = id;
        inputName = line.inputName();
        lineNumber = line.number();
    }

    Pause.Builder complete(String kind, long durationNanos, @Nullable Occupancy heap, RunFacts facts) {
        Pause.Builder pause = Pause.builder(kind, durationNanos)
                .id(id)
                .marks(marks)
                .phaseTable(tree.finish())
                .spaces(spaces.finish(heap, facts.regionBytes()));
        if (heap != null) {
            pause.heap(heap);
        }
        if (workers > 0) {
            pause.workers(workers);
        }
        Ages table = ages.finish(facts.collectorIs(Names.Collector.G1));
        return table == null ? pause : pause.ages(table);
    }
}
