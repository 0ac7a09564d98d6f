package org.pauselens.summary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.api.summary.Tail;

/** What is derived from totals that no longer change: the kinds in order, and everything over all of them. */
final class Figures {
    final Totals totals;
    final Sequence pauses;
    final List<PauseKind> kinds;
    final Map<String, Distribution> causes;
    final List<PhaseSummary> phases;
    final List<Tail> tails;
    final List<SlowPause> slowest;
    final List<ConcurrentSummary> concurrent;
    private final PhaseTotals allPhases;

    Figures(Totals totals) {
        this.totals = totals;
        List<KindTotals> sorted = new ArrayList<>(totals.kinds.values());
        sorted.sort((a, b) -> NamedSequences.byTotal(a.durations.sum(), a.name, b.durations.sum(), b.name));

        Budget budget = new Budget(totals.budget.sequences());
        NamedSequences allCauses = new NamedSequences(budget);
        List<PauseKind> kindViews = new ArrayList<>();
        pauses = budget.sequences().create();
        allPhases = new PhaseTotals("", budget);
        for (KindTotals kind : sorted) {
            pauses.merge(kind.durations);
            allCauses.merge(kind.causes);
            allPhases.merge(kind.phases, new int[0]);
            kindViews.add(kind.view());
        }
        kinds = List.copyOf(kindViews);
        causes = allCauses.view();
        phases = allPhases.viewChildren(List.of());
        tails = Tails.of(sorted);
        slowest = totals.slowest.view();

        List<ConcurrentSummary> concurrentViews = new ArrayList<>();
        totals.cycles.addViewsTo(concurrentViews);
        totals.cycleParts.addViewsTo(concurrentViews);
        concurrent = List.copyOf(concurrentViews);
    }

    static Figures read(Decoder in, SequenceProvider sequences) throws IOException {
        Totals totals = new Totals(sequences);
        totals.read(in);
        return new Figures(totals);
    }

    /** The average of all pauses, of which there must be one. */
    Breakdown averagePause() {
        return Breakdowns.of(Load.root("Pause", pauses.sum() / pauses.count(), allPhases.loads(pauses.count())));
    }
}
