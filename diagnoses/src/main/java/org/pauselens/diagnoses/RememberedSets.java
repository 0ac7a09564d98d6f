package org.pauselens.diagnoses;

import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;

/** Pauses that go to finding references from old objects into the regions being collected. */
public final class RememberedSets extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "40%", "merging and scanning cards, in the pause");
    private static final Threshold TIME = duration("time", "5ms", "the least such time");

    private static final Set<String> PHASES = Set.of("Update RS", "Scan RS", "Merge Heap Roots", "Scan Heap Roots");
    /** Merge Heap Roots is logged without the rest, so it does not show that the detail is there. */
    private static final Set<String> SCANS = Set.of("Scan RS", "Scan Heap Roots");

    public RememberedSets() {
        super(RuleNames.REMEMBERED_SETS, "cards and remembered sets dominate the pause", PHASES, SHARE, TIME);
    }

    @Override
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        return phases.sumNanos(table, 1);
    }

    @Override
    Verdict found(Culprits slow, RuleContext context, RunSummary summary) {
        Draft draft = draft("Finding references from old objects (cards and remembered sets)", slow, context, summary);
        Phase largest = Objects.requireNonNull(Phases.longest(slow.worst(), PHASES));
        OptionalLong cards = Phases.item(largest, "Scanned Cards");
        return draft.evidence("The larger part was " + largest.name() + ", at " + Words.time(largest.durationNanos())
                        + (cards.isPresent() ? " for " + Words.count(cards.getAsLong(), "card") + "." : "."))
                .advise("Write fewer references into old objects, such as large long-lived maps, caches and arrays.")
                .advise("Check that -XX:G1ConcRefinementThreads has not been cut, and lower"
                        + " -XX:G1RSetUpdatingPauseTimePercent (default 10) to do more of this work outside the pause.")
                .advise("Raise -XX:G1HeapRegionSize: larger regions have fewer references between them.")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        return clearIfG1Logs(summary, SCANS);
    }
}
