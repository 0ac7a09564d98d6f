package org.pauselens.diagnoses.rules.heap;

import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.advice.MarkingAdvice;
import org.pauselens.diagnoses.advice.WorkerAdvice;
import org.pauselens.diagnoses.advice.YoungSizeWatch;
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
        private final YoungSizeWatch young = new YoungSizeWatch();
        private long sized;
        private double afterBytes;
        private long promotionFailures;
        private long concurrentModeFailures;

        FullGcCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            young.add(pause);
            if (!pause.isFull() || !Causes.isHeapPressure(pause)) {
                return;
            }
            fulls.add(pause);
            pause.heap().ifPresent(heap -> {
                sized++;
                afterBytes += heap.afterBytes();
            });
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
                finding.evidence("The old generation had no place for survivors "
                        + Amounts.count(promotionFailures, "time") + " (promotion failed).");
            }
            finding.blame(fulls).evidence("The longest was " + FindingText.name(fulls.worst()) + ".");
            if (live > value(LIVE)) {
                return finding.advise(HeapAdvice.moreHeap(summary, "the live data leaves the collector none."))
                        .advise("Or keep less: a heap dump shows what is held.")
                        .verdict();
            }
            if (cms) {
                finding.advise(MarkingAdvice.startCmsEarlier(summary, fulls.worst(), "so that it ends in time."));
            }
            return finding.undo(young.unpin(summary.run()).filter(unpin -> young.pinnedShare(summary) >= 0.5))
                    .undo(MarkingAdvice.letG1Choose(summary))
                    .undo(WorkerAdvice.freeConcurrentThreads(summary.run()))
                    .advise(HeapAdvice.moreHeap(summary, "marking then has more time before the heap is full."))
                    .verdict();
        }
    }
}
