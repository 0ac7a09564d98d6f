package org.pauselens.diagnoses.rules.phases;

import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.event.Phase;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;

/** Pauses that go to finding references from old objects into the regions being collected. */
public final class RememberedSetsRule extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "40%", "merging and scanning cards, in the pause");
    private static final Threshold TIME = duration("time", "5ms", "the least such time");

    private static final Set<String> PHASES = Set.of("Update RS", "Scan RS", "Merge Heap Roots", "Scan Heap Roots");
    /** The phases that prove debug logging. Merge Heap Roots does not, as it is logged at info level too. */
    private static final Set<String> SCANS = Set.of("Scan RS", "Scan Heap Roots");

    public RememberedSetsRule() {
        super(RuleNames.REMEMBERED_SETS, "cards and remembered sets dominate the pause", PHASES, SHARE, TIME);
    }

    @Override
    Verdict found(CostTally slow, RuleContext context, RunSummary summary) {
        FindingBuilder finding =
                startFinding("Finding references from old objects (cards and remembered sets)", slow, context, summary);
        Phase largest = Objects.requireNonNull(PhaseLookup.longest(slow.worst(), PHASES));
        OptionalLong cards = PhaseLookup.item(largest, "Scanned Cards");
        return finding.evidence(
                        "The larger part was " + largest.name() + ", at " + Amounts.duration(largest.durationNanos())
                                + (cards.isPresent() ? " for " + Amounts.count(cards.getAsLong(), "card") + "." : "."))
                .advise("Write fewer references into old objects, such as large long-lived maps, caches and arrays.")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        return clearIfG1Logs(summary, SCANS);
    }
}
