package org.pauselens.diagnoses;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Full collections that nobody asked for, under a collector that is meant to do without them. */
public final class FullGc extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "full collections that nobody requested");
    private static final Threshold LIVE =
            share("live", "70%", "with more of the heap in use afterwards, the advice is to add heap");

    public FullGc() {
        super(RuleNames.FULL_GC, "G1 or CMS fell back to a full collection", COUNT, LIVE);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits fulls = new Culprits();
        private long sized;
        private double afterBytes;
        private long withRoom;
        private long promotionFailures;
        private long concurrentModeFailures;

        State(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            if (!pause.isFull() || !Causes.isHeapPressure(pause)) {
                return;
            }
            fulls.add(pause);
            Occupancy heap = pause.heap().orElse(null);
            if (heap != null) {
                sized++;
                afterBytes += heap.afterBytes();
                boolean halfEmpty =
                        2 * heap.beforeBytes() < heap.capacityBytes().orElse(0);
                withRoom +=
                        halfEmpty && pause.cause().isEmpty() && pause.marks().isEmpty() ? 1 : 0;
            }
            promotionFailures += pause.marks().contains(Names.Mark.PROMOTION_FAILED) ? 1 : 0;
            concurrentModeFailures += pause.marks().contains(Names.Mark.CONCURRENT_MODE_FAILURE) ? 1 : 0;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean cms = Runs.uses(summary, Names.Collector.CMS);
            if (!(cms || Runs.uses(summary, Names.Collector.G1)) || !fulls.atLeast(context.value(COUNT))) {
                return Verdict.clear();
            }
            Draft draft = new Draft(
                    RuleNames.FULL_GC,
                    context,
                    summary,
                    Severity.WARNING,
                    (cms ? "CMS" : "G1") + " fell back to " + Words.count(fulls.count(), "full collection")
                            + ", taking " + Words.cost(fulls) + ".");
            double averageAfter = Runs.ratio(afterBytes, (double) sized);
            double live = Runs.ratio(averageAfter, (double) Runs.heapBytes(summary));
            if (live > 0) {
                draft.evidence("Afterwards " + Words.size(averageAfter) + " was still in use"
                        + (sized > 1 ? " on average, " : ", ") + Words.percent(live) + " of the heap.");
            }
            if (concurrentModeFailures > 0) {
                draft.evidence("The old generation filled before marking was done "
                        + Words.count(concurrentModeFailures, "time") + " (concurrent mode failure).");
            }
            if (promotionFailures > 0) {
                draft.evidence("The old generation was too full or too fragmented for survivors "
                        + Words.count(promotionFailures, "time") + " (promotion failed).");
            }
            draft.blame(fulls).evidence("The longest was " + Words.name(fulls.worst()) + ".");
            if (2 * withRoom > fulls.count()) {
                return draft.evidence("The log names no cause, and " + Words.whole(withRoom)
                                + " began with the heap half empty.")
                        .advise(
                                "Look for calls of System.gc(), and for a permanent generation or metaspace that has to grow.")
                        .verdict();
            }
            if (live > context.value(LIVE)) {
                return draft.advise(
                                Runs.moreHeap(summary) + ", or keep less: the live data leaves the collector no room.")
                        .verdict();
            }
            return HeapAdvice.markEarlier(draft)
                    .advise("Raise -XX:ConcGCThreads, so that marking ends sooner.")
                    .advise(Runs.moreHeap(summary) + ", to give marking more time.")
                    .verdict();
        }
    }
}
