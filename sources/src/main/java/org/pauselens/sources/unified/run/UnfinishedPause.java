package org.pauselens.sources.unified.run;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.unified.phases.PhaseTree;
import org.pauselens.sources.unified.phases.RowStack;

/** What the log has said under one GC id since the last pause with that id closed. */
public final class UnfinishedPause {
    public final long id;
    final RowStack rows;
    public final PhaseTree tree;
    public final SpaceRows spaces = new SpaceRows();
    public final UnifiedAgeRows ages = new UnifiedAgeRows();
    public final Set<String> marks = new LinkedHashSet<>();
    public int workers;

    /** The title on the opening line, which only {@code gc+start} logs. */
    public @Nullable String openedAs;

    String inputName;
    long lineNumber;

    /** How many pauses had closed when it opened. Any that close from then on are inside it. */
    public long pausesBefore;

    UnfinishedPause(long id, Line line, RowStack rows) {
        this.rows = rows;
        tree = new PhaseTree(rows);
        this.id = id;
        inputName = line.inputName();
        lineNumber = line.number();
    }

    public Pause.Builder complete(String kind, long durationNanos, @Nullable Occupancy heap, RunFacts facts) {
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
