package org.pauselens.diagnoses;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.AllocationStall;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Threads that had to wait for ZGC to free memory. */
public final class AllocationStalls extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "allocation stalls");
    private static final Threshold CRITICAL_STALL =
            duration("critical-stall", "100ms", "critical if one stall is longer");
    private static final Threshold CRITICAL_SHARE =
            share("critical-share", "1%", "critical if the stalls add up to more of the run");

    public AllocationStalls() {
        super(
                RuleNames.ALLOCATION_STALL,
                "threads waited for ZGC to free memory",
                COUNT,
                CRITICAL_STALL,
                CRITICAL_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    /** The flight recorder has an event for stalls only from JDK 15. */
    private static boolean mayHideStalls(Run run) {
        return Runs.uses(run, Names.Collector.ZGC)
                && Runs.isFormat(run, Names.Format.JFR)
                && !run.generational().orElse(false)
                && run.jdkFeature().orElse(0) < 15;
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits stalls = new Culprits();
        private @Nullable AllocationStall longest;
        private @Nullable Pause lastPause;

        State(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            lastPause = pause;
        }

        @Override
        public void onAllocationStall(AllocationStall stall) {
            if (longest == null || stall.durationNanos() > longest.durationNanos()) {
                longest = stall;
            }
            stalls.add(lastPause == null ? OptionalLong.empty() : lastPause.id(), stall.durationNanos());
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (longest == null || !stalls.atLeast(context.value(COUNT))) {
                return longest == null && mayHideStalls(summary.run())
                        ? Verdict.cannotTell(MissingDetail.of("allocation stalls", "-Xlog:gc"))
                        : Verdict.clear();
            }
            double share = Runs.ratio(stalls.nanos(), summary.elapsedNanos().orElse(0));
            boolean critical =
                    stalls.worstNanos() > context.value(CRITICAL_STALL) || share > context.value(CRITICAL_SHARE);
            Draft draft = new Draft(
                    RuleNames.ALLOCATION_STALL,
                    context,
                    summary,
                    critical ? Severity.CRITICAL : Severity.WARNING,
                    "The program allocated faster than the collector could free: threads stalled "
                            + Words.count(stalls.count(), "time") + ", for " + Words.cost(stalls)
                            + ". The pause figures do not include this.");
            if (longest.thread().isPresent()) {
                draft.evidence(
                        "The longest stall hit thread " + longest.thread().get() + Words.when(longest) + ".");
            }
            if (share > 0) {
                draft.evidence("Added up over all threads, the stalls equal " + Words.percent(share) + " of the run.");
            }
            return draft.blame(stalls)
                    .advise(Runs.moreHeap(summary) + ": the heap must hold what is allocated while a cycle runs.")
                    .adviseIf(
                            !summary.run().generational().orElse(false),
                            "Add -XX:+ZGenerational, which frees short-lived objects at far less cost.")
                    .advise("Raise -XX:ConcGCThreads if there are idle CPUs, so that cycles end sooner.")
                    .advise("Start cycles sooner: set -XX:SoftMaxHeapSize below -Xmx.")
                    .advise("If allocation comes in bursts, raise -XX:ZAllocationSpikeTolerance (default 2).")
                    .verdict();
        }
    }
}
