package org.pauselens.diagnoses.rules.heap;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.CycleAdvice;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Threads that had to wait for ZGC to free memory. */
public final class AllocationStallRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "allocation and relocation stalls");
    private static final Threshold CRITICAL_STALL =
            duration("critical-stall", "100ms", "critical if one stall is longer");
    private static final Threshold CRITICAL_SHARE =
            share("critical-share", "1%", "critical if the stalls add up to more than this share of the run");

    public AllocationStallRule() {
        super(
                RuleNames.ALLOCATION_STALL,
                "threads waited for ZGC to free memory",
                COUNT,
                CRITICAL_STALL,
                CRITICAL_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new AllocationStallCheck(context);
    }

    private final class AllocationStallCheck extends RunCheck {
        private final CostTally stalls = new CostTally();
        private @Nullable ThreadDelay longest;
        private long relocations;
        private @Nullable Pause lastPause;

        AllocationStallCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            lastPause = pause;
        }

        @Override
        public void onAllocationStall(AllocationStall stall) {
            add(ThreadDelay.of(stall));
        }

        @Override
        public void onThreadDelay(ThreadDelay delay) {
            if (delay.kind().equals(ThreadDelay.RELOCATION_STALL)) {
                relocations++;
                add(delay);
            }
        }

        private void add(ThreadDelay stall) {
            if (longest == null || stall.durationNanos() > longest.durationNanos()) {
                longest = stall;
            }
            stalls.add(lastPause == null ? OptionalLong.empty() : lastPause.id(), stall.durationNanos());
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (longest == null || !stalls.atLeast(value(COUNT))) {
                return RunLookup.uses(summary, Names.Collector.ZGC)
                                && summary.cost().stalledNanos().isEmpty()
                        ? cannotTell(summary, LogDetail.STALLS)
                        : Verdict.clear();
            }
            double share = Ratio.of(stalls.nanos(), summary.elapsedNanos().orElse(0));
            boolean critical = stalls.worstNanos() > value(CRITICAL_STALL) || share > value(CRITICAL_SHARE);
            // A thread that meets an object while it is being moved waits a moment, however much room there is.
            boolean onlyRelocations = relocations == stalls.count();
            Severity unlessCritical = onlyRelocations ? Severity.NOTE : Severity.WARNING;
            String what = onlyRelocations
                    ? "Threads waited for the collector to move objects: they stalled "
                    : "The program allocated faster than the collector could free: threads stalled ";
            FindingBuilder finding = finding(
                    summary,
                    critical ? Severity.CRITICAL : unlessCritical,
                    what
                            + Amounts.count(stalls.count(), "time") + ", for " + FindingText.cost(stalls)
                            + ". The pause figures do not include this.");
            String when = FindingText.when(longest);
            longest.thread()
                    .ifPresent(thread -> finding.evidence("The longest stall hit thread " + thread + when + "."));
            if (relocations > 0 && !onlyRelocations) {
                finding.evidence(FindingText.countOf(relocations, stalls.count(), "stall")
                        + " waited for an object to be moved, not for memory.");
            }
            if (share > 0) {
                finding.evidence(
                        "Added up over all threads, the stalls equal " + Amounts.percent(share) + " of the run.");
            }
            return CycleAdvice.keepUp(finding.blame(stalls), summary).verdict();
        }
    }
}
