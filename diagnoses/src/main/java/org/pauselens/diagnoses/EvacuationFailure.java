package org.pauselens.diagnoses;

import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** G1 pauses that found no free region to copy survivors into. */
public final class EvacuationFailure extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "pauses with an evacuation failure");
    private static final Threshold FULL_WITHIN =
            number("full-within", "3", "critical if a full collection follows within so many collections");

    public EvacuationFailure() {
        super(RuleNames.EVACUATION_FAILURE, "G1 had no room to copy survivors into", COUNT, FULL_WITHIN);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits failures = new Culprits();
        private final Culprits fulls = new Culprits();
        /** How many more collections count as following the last failure. */
        private double following;

        State(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.marks().contains(Names.Mark.EVACUATION_FAILURE)) {
                failures.add(pause);
                following = context.value(FULL_WITHIN);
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
            if (!failures.atLeast(context.value(COUNT))) {
                return Verdict.clear();
            }
            String message = "G1 ran out of free regions to copy into during "
                    + Words.countOf(failures.count(), Runs.youngPauses(summary), "young pause") + ", which took "
                    + Words.cost(failures) + "."
                    + (fulls.isEmpty()
                            ? ""
                            : " " + Words.count(fulls.count(), "full collection") + " followed, taking another "
                                    + Words.time(fulls.nanos()) + ".");
            Draft draft = new Draft(
                    RuleNames.EVACUATION_FAILURE,
                    context,
                    summary,
                    fulls.isEmpty() ? Severity.WARNING : Severity.CRITICAL,
                    message);
            Occupancy heap = failures.worst().heap().orElse(null);
            if (heap != null && Runs.heapBytes(summary) > 0) {
                draft.evidence("The longest, " + Words.name(failures.worst()) + ", began with "
                        + Words.size(heap.beforeBytes()) + " of " + Words.size(Runs.heapBytes(summary))
                        + " in use and ended with " + Words.size(heap.afterBytes()) + ".");
            }
            draft.blame(failures)
                    .atStake(failures.nanos() + fulls.nanos())
                    .explains(RuleNames.FULL_GC, RuleNames.CONTINUOUS_MARKING, RuleNames.WORKER_IMBALANCE)
                    .explains(RuleNames.REMEMBERED_SETS, RuleNames.MIXED_PAUSES)
                    .advise(Runs.moreHeap(summary) + ", so that there is room for what survives.");
            return HeapAdvice.freeYoungSize(HeapAdvice.markEarlier(draft), summary)
                    .verdict();
        }
    }
}
