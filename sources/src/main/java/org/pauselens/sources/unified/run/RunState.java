package org.pauselens.sources.unified.run;

import java.util.function.Consumer;
import org.pauselens.api.event.Gap;
import org.pauselens.sources.text.GapFinder;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;
import org.pauselens.sources.unified.syntax.TitleCache;

/** What the readers of one run's lines share. */
public final class RunState {
    public final RunOutput output;
    public final NameTable names;
    public final TitleCache titles;
    public final UnifiedClock clock = new UnifiedClock();
    public final RunFacts facts;
    public final EventQueue events;
    public final PausesUnderWay underWay;
    public final ImpliedCycles cycles;
    public final GapFinder gaps;
    public final CollectionIds ids;

    public RunState(RunOutput output, NameTable names, Consumer<Gap> onGap) {
        this.output = output;
        this.names = names;
        titles = new TitleCache(names);
        facts = new RunFacts(output);
        events = new EventQueue(output, facts);
        underWay = new PausesUnderWay(output);
        cycles = new ImpliedCycles(facts, clock, events);
        gaps = new GapFinder(output, onGap);
        ids = new CollectionIds(gaps, facts, clock);
    }
}
