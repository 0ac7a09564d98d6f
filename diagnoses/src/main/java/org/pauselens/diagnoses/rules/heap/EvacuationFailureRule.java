package org.pauselens.diagnoses.rules.heap;

import java.util.Optional;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.advice.MarkingAdvice;
import org.pauselens.diagnoses.advice.YoungSizeWatch;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** G1 pauses that found no free region to copy survivors into. */
public final class EvacuationFailureRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "pauses with an evacuation failure");
    private static final Threshold FULL_WITHIN =
            number("full-within", "3", "critical if a full collection follows within so many collections");

    public EvacuationFailureRule() {
        super(RuleNames.EVACUATION_FAILURE, "G1 had no room to copy survivors into", COUNT, FULL_WITHIN);
    }

    @Override
    public Check start(RuleContext context) {
        return new EvacuationFailureCheck(context);
    }

    private final class EvacuationFailureCheck extends RunCheck {
        private final CostTally failures = new CostTally();
        private final CostTally fulls = new CostTally();
        private final YoungSizeWatch young = new YoungSizeWatch();
        /** A full collection within this many more collections is blamed on the last failure. */
        private double following;

        EvacuationFailureCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            young.add(pause);
            if (pause.marks().contains(Names.Mark.EVACUATION_FAILURE)) {
                failures.add(pause);
                following = value(FULL_WITHIN);
            } else if (following >= 1 && (pause.isYoung() || pause.isFull())) {
                following--;
                if (pause.isFull() && Causes.isHeapPressure(pause)) {
                    fulls.add(pause);
                }
            }
        }

        @Override
        public void onGap(Gap gap) {
            following = 0;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!failures.atLeast(value(COUNT))) {
                return Verdict.clear();
            }
            // A smaller pin leaves as much room as G1 would by itself.
            boolean isPinned = young.pinnedShare(summary) >= 0.3;
            String message = (isPinned
                            ? "The young generation is pinned at " + Amounts.percent(young.pinnedShare(summary))
                                    + " of the heap, so "
                            : "")
                    + "G1 ran out of free regions to copy into during "
                    + FindingText.countOf(failures.count(), RunLookup.youngPauses(summary), "young pause")
                    + ", which took " + FindingText.cost(failures) + "."
                    + (fulls.isEmpty()
                            ? ""
                            : " " + Amounts.count(fulls.count(), "full collection") + " followed, taking another "
                                    + Amounts.duration(fulls.nanos()) + ".");
            FindingBuilder finding = finding(summary, fulls.isEmpty() ? Severity.WARNING : Severity.CRITICAL, message);
            Occupancy heap = failures.worst().heap().orElse(null);
            if (heap != null && RunLookup.heapBytes(summary) > 0) {
                finding.evidence("The longest, " + FindingText.name(failures.worst()) + ", began with "
                        + Amounts.size(heap.beforeBytes()) + " of " + Amounts.size(RunLookup.heapBytes(summary))
                        + " in use and ended with " + Amounts.size(heap.afterBytes()) + ".");
            }
            // A heap that is this short of room leaves none for survivor space either.
            if (!fulls.isEmpty() || 10 * failures.count() >= RunLookup.youngPauses(summary)) {
                finding.explains(RuleNames.PREMATURE_PROMOTION);
            }
            Optional<Action> unpin = young.unpin(summary.run()).filter(action -> isPinned);
            Action moreHeap = HeapAdvice.moreHeap(summary, "what survives a pause must fit beside what is there.");
            if (summary.liveSet()
                    .filter(live -> !live.isUpperBound() && 2 * live.bytes() > RunLookup.heapBytes(summary))
                    .isPresent()) {
                // With over half the heap live, no young size leaves room enough.
                finding.advise(moreHeap.removing(Stream.concat(
                                moreHeap.remove().stream(), unpin.stream().flatMap(action -> action.remove().stream()))
                        .toList()));
            } else {
                finding.undo(unpin).undo(MarkingAdvice.letG1Choose(summary)).adviseUnless(isPinned, moreHeap);
            }
            return finding.blame(failures)
                    .atStake(failures.nanos() + fulls.nanos())
                    .explains(RuleNames.FULL_GC, RuleNames.CONTINUOUS_MARKING, RuleNames.WORKER_IMBALANCE)
                    .explains(RuleNames.REMEMBERED_SETS, RuleNames.MIXED_PAUSES)
                    .verdict();
        }
    }
}
