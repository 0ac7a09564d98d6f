package org.pauselens.sources.unified.messages;

import static org.pauselens.sources.text.ByteCursor.NONE;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Token;
import org.pauselens.sources.unified.run.RunState;
import org.pauselens.sources.unified.syntax.MessageTitle;
import org.pauselens.sources.unified.syntax.TitledLine;

/** Reads the concurrent phases of every collector, and G1's cycles. */
public final class ConcurrentLines {
    private static final Token CONCURRENT = Token.of("Concurrent ");
    private static final Token COALESCING = Token.of("Coalescing and filling");

    private final RunState run;
    private final TitledLine figures = new TitledLine();

    public ConcurrentLines(RunState run) {
        this.run = run;
    }

    /** Reads the line if it opens or closes a concurrent phase; else the cursor stays. */
    public boolean read(ByteCursor cursor, long id, @Nullable String generation) {
        int start = cursor.position();
        if (!(cursor.startsWith(CONCURRENT) || cursor.startsWith(COALESCING))
                || cursor.indexOfEither(':', '=') >= 0
                || !figures.read(cursor)) {
            cursor.moveTo(start);
            return false;
        }
        run.underWay.noteConcurrent(id);
        MessageTitle title = run.titles.of(cursor, figures.titleStart, figures.titleEnd, generation);
        if (title.thread() == null) {
            learnFrom(title.name());
            run.cycles.enter(id);
            if (figures.durationNanos != NONE) {
                send(title, id);
            }
        }
        return true;
    }

    private void learnFrom(String name) {
        switch (name) {
            case "Concurrent Cycle", "Concurrent Mark Cycle", "Concurrent Undo Cycle" ->
                run.facts.collectorEvident(Names.Collector.G1);
            case "Concurrent Sweep", "Concurrent Abortable Preclean" -> run.facts.collectorEvident(Names.Collector.CMS);
            case "Concurrent reset", "Concurrent marking", "Concurrent cleanup", "Concurrent evacuation" ->
                run.facts.collectorEvident(Names.Collector.SHENANDOAH);
            default -> {}
        }
    }

    private void send(MessageTitle title, long id) {
        String name = title.generation() == null ? title.name() : title.name() + " (" + title.generation() + ")";
        ConcurrentPhase.Builder phase = ConcurrentPhase.builder(name)
                .id(id)
                .durationNanos(figures.durationNanos)
                .isCycle(name.endsWith(" Cycle"))
                .youngOnly("Young".equals(title.generation()));
        Timestamp start = run.clock.startOf(figures.durationNanos);
        if (start != null) {
            phase.start(start);
        }
        if (figures.heap != null) {
            phase.heap(figures.heap);
        }
        run.events.send(phase.build());
        run.cycles.notePhase(title, start);
    }
}
