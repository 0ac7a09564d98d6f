package org.pauselens.diagnoses.rules.heap;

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
import org.pauselens.diagnoses.facts.CauseClassifier;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Full collections that nobody asked for, under a collector that is meant to do without them. */
public final class FullGcRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "full collections that nobody requested");
    private static final Threshold LIVE =
            share("live", "70%", "the advice is to add heap if more than this share is still in use");

    public FullGcRule() {
        super(RuleNames.FULL_GC, "G1 or CMS fell back to a full collection", COUNT, LIVE);
    }

    @Override
    public Check start(RuleContext context) {
        return new FullGcCheck(context);
    }

    private final class FullGcCheck extends RunCheck {
        private final CostTally fulls = new CostTally();
        private long sized;
        private double afterBytes;
        private long withRoom;
        private long promotionFailures;
        private long concurrentModeFailures;

        FullGcCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (!pause.isFull() || !CauseClassifier.isHeapPressure(pause)) {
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
            boolean cms = RunLookup.uses(summary, Names.Collector.CMS);
            if (!(cms || RunLookup.uses(summary, Names.Collector.G1)) || !fulls.atLeast(value(COUNT))) {
                return Verdict.clear();
            }
            FindingBuilder finding = finding(
                    summary,
                    Severity.WARNING,
                    (cms ? "CMS" : "G1") + " fell back to " + Amounts.count(fulls.count(), "full collection")
                            + ", taking " + FindingText.cost(fulls) + ".");
            double averageAfter = Ratio.of(afterBytes, (double) sized);
            double live = Ratio.of(averageAfter, (double) RunLookup.heapBytes(summary));
            if (live > 0) {
                finding.evidence("Afterwards " + Amounts.size(averageAfter) + " was still in use"
                        + (sized > 1 ? " on average, " : ", ") + Amounts.percent(live) + " of the heap.");
            }
            if (concurrentModeFailures > 0) {
                finding.evidence("The old generation filled before marking was done "
                        + Amounts.count(concurrentModeFailures, "time") + " (concurrent mode failure).");
            }
            if (promotionFailures > 0) {
                finding.evidence("The old generation was too full or too fragmented for survivors "
                        + Amounts.count(promotionFailures, "time") + " (promotion failed).");
            }
            finding.blame(fulls).evidence("The longest was " + FindingText.name(fulls.worst()) + ".");
            if (2 * withRoom > fulls.count()) {
                return finding.evidence("The log names no cause, and " + Amounts.count(withRoom)
                                + " began with the heap half empty.")
                        .advise(
                                "Look for calls of System.gc(), and for a permanent generation or metaspace that has to grow.")
                        .verdict();
            }
            if (live > value(LIVE)) {
                return finding.advise(HeapAdvice.moreHeap(summary)
                                + ", or keep less: the live data leaves the collector no room.")
                        .verdict();
            }
            return HeapAdvice.markEarlier(finding)
                    .advise("Raise -XX:ConcGCThreads, so that marking ends sooner.")
                    .advise(HeapAdvice.moreHeap(summary) + ", to give marking more time.")
                    .verdict();
        }
    }
}
