package org.pauselens.sources.unified;

import java.util.function.Consumer;
import org.pauselens.api.event.Gap;
import org.pauselens.sources.text.GapFinder;
import org.pauselens.sources.text.NameTable;
import org.pauselens.sources.text.RunOutput;

/** What the readers of one run's lines share. */
final class RunState {
    final RunOutput output;
    final NameTable names;
    final Titles titles;
    final RunClock clock = new RunClock();
    final RunFacts facts;
    final Outbox outbox;
    final Drafts drafts;
    final ImpliedCycles cycles;
    final GapFinder gaps;
    final CollectionIds ids;

    RunState(RunOutput output, NameTable names, Consumer<Gap> onGap) {
        this.output = output;
        this.names = names;
        titles = new Titles(names);
        facts = new RunFacts(output);
        outbox = new Outbox(output, facts);
        drafts = new Drafts(output);
        cycles = new ImpliedCycles(facts, clock, outbox);
        gaps = new GapFinder(output, onGap);
        ids = new CollectionIds(gaps, facts, clock);
    }
}
