package org.pauselens.diagnoses.rules.heap;

import org.pauselens.api.advice.Action;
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
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.flags.HotSpotFlags;
import org.pauselens.diagnoses.flags.ReleaseSpan;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** G1 starting a marking cycle as soon as the last has ended. */
public final class ContinuousMarkingRule extends BuiltInRule {
    private static final Threshold SHARE = share("share", "25%", "young pauses that start a marking cycle");
    private static final Threshold COUNT = number("count", "5", "the least number of cycles");

    public ContinuousMarkingRule() {
        super(RuleNames.CONTINUOUS_MARKING, "G1 marks without rest", SHARE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new ContinuousMarkingCheck(context);
    }

    private final class ContinuousMarkingCheck extends RunCheck {
        private final CostTally starts = new CostTally();
        private long leastBytes = Long.MAX_VALUE;
        private long mostBytes;

        ContinuousMarkingCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            // Cycles that a humongous allocation starts are left out: G1 often cancels them at once.
            if (pause.kind().equals(Names.Kind.YOUNG_CONCURRENT_START)
                    && Causes.isHeapPressure(pause)
                    && !Causes.of(pause).equals(Causes.HUMONGOUS)) {
                starts.add(pause);
                pause.heap().ifPresent(heap -> {
                    leastBytes = Math.min(leastBytes, heap.afterBytes());
                    mostBytes = Math.max(mostBytes, heap.afterBytes());
                });
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            long young = RunLookup.youngPauses(summary);
            if (!starts.atLeast(value(COUNT)) || Ratio.of(starts.count(), young) <= value(SHARE)) {
                return Verdict.clear();
            }
            long markingNanos = RunLookup.pausedNanos(summary, Names.Kind.REMARK)
                    + RunLookup.pausedNanos(summary, Names.Kind.CLEANUP);
            String message = FindingText.countOf(starts.count(), young, "young pause")
                    + " started a marking cycle: the old generation stays above the occupancy at which marking starts.";
            FindingBuilder finding = finding(summary, Severity.WARNING, message)
                    .cite(starts)
                    .atStake(markingNanos)
                    .evidence("Remark and Cleanup pauses took " + Amounts.duration(markingNanos)
                            + ", and marking takes CPU time from the program in between.");
            double occupancy = leastBytes == Long.MAX_VALUE ? 0 : Ratio.of(leastBytes, RunLookup.heapBytes(summary));
            if (occupancy > 0) {
                finding.evidence("Cycles started with as little as " + Amounts.size(leastBytes) + " in use, "
                        + Amounts.percent(occupancy) + " of the heap.");
            }
            finding.until(starts).undo(MarkingAdvice.letG1Choose(summary));
            // From JDK 9 G1 soon finds its own start, unless that was switched off; a log does not say which.
            long percent = (long) Math.ceil(20 * Ratio.of(mostBytes, RunLookup.heapBytes(summary))) * 5 + 10;
            String flag = new HotSpotFlags(summary).markingStartFlag();
            boolean startsBelowDefault = occupancy > 0 && occupancy < 0.4;
            if (startsBelowDefault) {
                finding.explains(RuleNames.PREMATURE_PROMOTION, RuleNames.GC_OVERHEAD);
            }
            if (startsBelowDefault
                    || (occupancy > 0
                            && percent <= 70
                            && ReleaseSpan.of(summary).last() <= 8)) {
                finding.blameFlags(flag)
                        .advise(Action.of("Start marking above what stays in use.")
                                .adding("-XX:" + flag + "=" + Math.max(50, Math.min(70, percent))));
            }
            return finding.advise(HeapAdvice.moreHeap(summary, "the live set is then a smaller part of it."))
                    .verdict();
        }
    }
}
