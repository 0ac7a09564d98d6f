package org.pauselens.diagnoses.rules.causes;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Causes;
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
import org.pauselens.diagnoses.advice.RegionAdvice;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Objects of half a region or more, which G1 allocates in the old generation. */
public final class HumongousAllocationRule extends BuiltInRule {
    private static final Threshold SHARE = share("share", "10%", "collections that a humongous allocation set off");
    private static final Threshold COUNT = number("count", "3", "the least number of such collections");
    private static final Threshold HEAP_SHARE =
            share("heap-share", "20%", "heap in humongous regions after a collection");

    public HumongousAllocationRule() {
        super(RuleNames.HUMONGOUS_ALLOCATION, "large objects drive G1's collections", SHARE, COUNT, HEAP_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new HumongousAllocationCheck(context);
    }

    private final class HumongousAllocationCheck extends RunCheck {
        private final CostTally triggered = new CostTally();
        private final RegionAdvice regions = new RegionAdvice();
        private long mostBeforeBytes;
        private long mostAfterBytes;
        private @Nullable Pause fullest;

        HumongousAllocationCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (Causes.of(pause).equals(Causes.HUMONGOUS) && (pause.isYoung() || pause.isFull())) {
                triggered.add(pause);
            }
            Occupancy humongous = pause.spaces().get(Names.Space.HUMONGOUS);
            if (humongous != null) {
                regions.add(humongous);
                mostBeforeBytes = Math.max(mostBeforeBytes, humongous.beforeBytes());
                if (humongous.afterBytes() > mostAfterBytes) {
                    mostAfterBytes = humongous.afterBytes();
                    fullest = pause;
                }
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            long collections = RunLookup.collections(summary);
            double heapShare = Ratio.of(mostAfterBytes, RunLookup.heapBytes(summary));
            boolean drives = triggered.atLeast(value(COUNT)) && Ratio.of(triggered.count(), collections) > value(SHARE);
            String filling = fullest == null
                    ? ""
                    : "Humongous objects still held " + Amounts.size(mostAfterBytes) + ", " + Amounts.percent(heapShare)
                            + " of the heap, after " + FindingText.name(fullest) + ".";
            FindingBuilder finding;
            if (drives) {
                String message = "Humongous allocations set off "
                        + FindingText.countOf(triggered.count(), collections, "collection") + ", which took "
                        + FindingText.cost(triggered) + ".";
                finding = startFinding(summary, message, true).blame(triggered).explains(RuleNames.GC_OVERHEAD);
                if (heapShare > 0) {
                    finding.evidence(filling);
                }
            } else if (fullest != null && heapShare > value(HEAP_SHARE)) {
                finding = startFinding(summary, filling, false).id(fullest.id());
            } else {
                return Verdict.clear();
            }
            if (mostBeforeBytes > mostAfterBytes) {
                finding.evidence(
                        "Before a collection, humongous regions held up to " + Amounts.size(mostBeforeBytes) + ".");
            }
            return finding.verdict();
        }

        private FindingBuilder startFinding(RunSummary summary, String message, boolean drives) {
            long regionBytes = summary.run().regionBytes().orElse(0);
            FindingBuilder finding = finding(summary, Severity.WARNING, message);
            if (drives) {
                finding.explains(RuleNames.FULL_GC, RuleNames.EVACUATION_FAILURE, RuleNames.CONTINUOUS_MARKING)
                        .undo(regions.larger(summary))
                        .advise(HeapAdvice.moreHeap(
                                summary,
                                2,
                                "a large object starts a collection only when the old generation is filling."));
            }
            return finding.advise("Split or reuse the large arrays: an object is humongous from half a region"
                    + (regionBytes > 0 ? ", here " + Amounts.size(regionBytes / 2.0) + "." : " up."));
        }
    }
}
