package org.pauselens.diagnoses;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** G1 starting a marking cycle as soon as the last has ended. */
public final class ContinuousMarking extends BuiltInRule {
    private static final Threshold SHARE = share("share", "25%", "young pauses that start a marking cycle");
    private static final Threshold COUNT = number("count", "5", "the least number of cycles");

    public ContinuousMarking() {
        super(RuleNames.CONTINUOUS_MARKING, "G1 marks without rest", SHARE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits starts = new Culprits();
        private long leastBytes = Long.MAX_VALUE;

        State(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            // Only humongous allocations start the cycles that G1 then undoes.
            if (pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START)
                    && Causes.isHeapPressure(pause)
                    && !Causes.of(pause).equals(Causes.HUMONGOUS)) {
                starts.add(pause);
                if (pause.heap().isPresent()) {
                    leastBytes = Math.min(leastBytes, pause.heap().get().afterBytes());
                }
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            long young = Runs.youngPauses(summary);
            if (!starts.atLeast(context.value(COUNT)) || Runs.ratio(starts.count(), young) <= context.value(SHARE)) {
                return Verdict.clear();
            }
            long markingNanos =
                    Runs.pausedNanos(summary, Names.Kind.REMARK) + Runs.pausedNanos(summary, Names.Kind.CLEANUP);
            String message = Words.countOf(starts.count(), young, "young pause")
                    + " started a marking cycle: the old generation stays above the occupancy at which marking starts.";
            Draft draft = new Draft(RuleNames.CONTINUOUS_MARKING, context, summary, Severity.WARNING, message)
                    .cite(starts)
                    .atStake(markingNanos)
                    .evidence("Remark and Cleanup pauses took " + Words.time(markingNanos)
                            + ", and marking takes CPU time from the program in between.");
            double occupancy = leastBytes == Long.MAX_VALUE ? 0 : Runs.ratio(leastBytes, Runs.heapBytes(summary));
            if (occupancy > 0) {
                draft.evidence("Cycles started with as little as " + Words.size(leastBytes) + " in use, "
                        + Words.percent(occupancy) + " of the heap.");
            }
            return draft.advise(
                            "Put -XX:InitiatingHeapOccupancyPercent (default 45) above the live set, if that leaves room.")
                    .advise("If adaptive marking was turned off, return to -XX:+G1UseAdaptiveIHOP.")
                    .advise(Runs.moreHeap(summary) + ", so that the live set is a smaller part of it.")
                    .verdict();
        }
    }
}
