package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.spi.SequenceProvider;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.api.summary.Tail;
import org.pauselens.summary.attribution.PhaseLoad;
import org.pauselens.summary.attribution.WaitAttribution;
import org.pauselens.summary.codec.Decoder;

/** What is derived from totals that no longer change: the kinds in order, and everything over all of them. */
public final class DerivedFigures {
    public final Totals totals;
    public final Sequence pauses;
    public final List<PauseKind> kinds;
    public final Map<String, Distribution> causes;
    public final List<PhaseSummary> phases;
    public final List<Tail> tails;
    public final List<SlowPause> slowest;
    public final List<ConcurrentSummary> concurrent;
    private final PhaseTotals allPhases;

    public DerivedFigures(Totals totals) {
        this.totals = totals;
        List<KindTotals> sorted = new ArrayList<>(totals.kinds.values());
        sorted.sort((a, b) -> NamedSequences.byTotal(a.durations.sum(), a.name, b.durations.sum(), b.name));

        NameLimits limits = new NameLimits(totals.limits.sequences());
        NamedSequences allCauses = new NamedSequences(limits);
        List<PauseKind> kindViews = new ArrayList<>();
        pauses = limits.sequences().create();
        allPhases = new PhaseTotals("", limits);
        for (KindTotals kind : sorted) {
            pauses.merge(kind.durations);
            allCauses.merge(kind.causes);
            allPhases.merge(kind.phases, new int[0]);
            kindViews.add(kind.view());
        }
        kinds = List.copyOf(kindViews);
        causes = allCauses.view();
        phases = allPhases.viewChildren(List.of());
        tails = TailFinder.of(sorted);
        slowest = totals.slowest.view();

        List<ConcurrentSummary> concurrentViews = new ArrayList<>();
        totals.cycles.addViewsTo(concurrentViews);
        totals.cycleParts.addViewsTo(concurrentViews);
        concurrent = List.copyOf(concurrentViews);
    }

    public static DerivedFigures read(Decoder in, SequenceProvider sequences) throws IOException {
        Totals totals = new Totals(sequences);
        totals.read(in);
        return new DerivedFigures(totals);
    }

    /** The average of the pauses of a kind that are close to its median. */
    public Optional<Breakdown> typicalPause(String kind) {
        return Optional.ofNullable(totals.kinds.get(kind)).map(TailFinder::typical);
    }

    /** The average of all pauses, of which there must be one. */
    public Breakdown averagePause() {
        return WaitAttribution.of(
                PhaseLoad.root("Pause", pauses.sum() / pauses.count(), allPhases.loads(pauses.count())));
    }
}
