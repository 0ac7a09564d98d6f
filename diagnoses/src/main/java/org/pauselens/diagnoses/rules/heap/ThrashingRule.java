package org.pauselens.diagnoses.rules.heap;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Full collections that no longer free memory or leave the program no time to run, and ZGC's giving up. */
public final class ThrashingRule extends BuiltInRule {
    private static final Threshold IN_A_ROW = number("in-a-row", "3", "full collections in a row that make an episode");
    private static final Threshold FREED =
            share("freed", "2%", "a collection is futile if it frees less than this share of the heap");
    private static final Threshold PAUSED = share("paused", "50%", "time in pauses during a run of full collections");
    private static final Threshold WINDOW = duration("window", "10s", "how long such a run must last");

    public ThrashingRule() {
        super(RuleNames.THRASHING, "full collections no longer free memory", IN_A_ROW, FREED, PAUSED, WINDOW);
    }

    @Override
    public Check start(RuleContext context) {
        return new ThrashingCheck(context);
    }

    private final class ThrashingCheck extends RunCheck {
        /** A full old generation is two thirds of a default heap, so a heap with less in use is not exhausted. */
        private static final double MIN_OCCUPANCY = 0.6;

        private final double inARow = value(IN_A_ROW);
        private final double freedShare = value(FREED);
        private final double pausedShare = value(PAUSED);
        private final double windowNanos = value(WINDOW);
        private CostTally futile = new CostTally();
        private CostTally mostFutile = futile;
        private @Nullable Burst burst;
        private @Nullable Burst worstBurst;
        private long pausedSinceFullNanos;
        private long refusedAllocations;

        ThrashingCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            pausedSinceFullNanos += pause.durationNanos();
            Occupancy heap = pause.heap().orElse(null);
            if (heap == null || (futile.isEmpty() && !pause.isFull())) {
                return;
            }
            long capacity = heap.capacityBytes().orElse(heap.beforeBytes());
            boolean leftFull =
                    pause.isFull() && Causes.isHeapPressure(pause) && heap.afterBytes() >= MIN_OCCUPANCY * capacity;
            if (leftFull && pause.start().isPresent()) {
                followBurst(pause, pause.start().get().nanos());
            } else if (pause.isFull() && heap.afterBytes() < MIN_OCCUPANCY * capacity) {
                burst = null;
            }
            if (heap.beforeBytes() - heap.afterBytes() >= freedShare * capacity) {
                futile = futile.isEmpty() ? futile : new CostTally();
            } else if (leftFull) {
                futile.add(pause);
                mostFutile = futile.count() > mostFutile.count() ? futile : mostFutile;
            }
        }

        private void followBurst(Pause full, long startNanos) {
            long endNanos = startNanos + full.durationNanos();
            if (burst == null || pausedSinceFullNanos <= pausedShare * (endNanos - burst.endNanos)) {
                burst = new Burst(startNanos);
                pausedSinceFullNanos = full.durationNanos();
            }
            burst.fulls.add(full);
            burst.pausedNanos += pausedSinceFullNanos;
            burst.endNanos = endNanos;
            pausedSinceFullNanos = 0;
            if (burst.fulls.atLeast(inARow)
                    && burst.lengthNanos() >= windowNanos
                    && (worstBurst == null || burst.pausedNanos > worstBurst.pausedNanos)) {
                worstBurst = burst;
            }
        }

        @Override
        public void onNotice(Notice notice) {
            refusedAllocations += notice.isOutOfMemory() ? 1 : 0;
        }

        @Override
        public void onGap(Gap gap) {
            futile = new CostTally();
            burst = null;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean isFutile = mostFutile.atLeast(inARow);
            Burst worst = worstBurst;
            if (refusedAllocations > 0) {
                String message = "The heap is exhausted: " + Amounts.count(refusedAllocations, "allocation")
                        + " failed with an OutOfMemoryError.";
                return withAdvice(
                        finding(summary, Severity.CRITICAL, message).explains(RuleNames.ALLOCATION_STALL), summary);
            }
            if (!isFutile && worst == null) {
                return Verdict.clear();
            }
            String futility = Amounts.count(mostFutile.count(), "full collection") + " in a row each freed under "
                    + Amounts.percent(freedShare) + " of the heap.";
            CostTally fulls = worst == null ? mostFutile : worst.fulls;
            FindingBuilder finding = finding(
                    summary,
                    Severity.CRITICAL,
                    "The heap is exhausted: " + (worst == null ? futility : worst.describe()));
            if (worst != null && isFutile) {
                finding.evidence(futility);
            }
            Occupancy heap = fulls.worst().heap().orElse(null);
            if (heap != null) {
                finding.evidence("The longest, " + FindingText.name(fulls.worst()) + ", took "
                        + Amounts.duration(fulls.worstNanos()) + " to go from " + Amounts.size(heap.beforeBytes())
                        + " to " + Amounts.size(heap.afterBytes()) + ".");
            }
            return withAdvice(finding.blame(fulls), summary);
        }

        private static Verdict withAdvice(FindingBuilder finding, RunSummary summary) {
            return finding.explains(RuleNames.FULL_GC, RuleNames.EVACUATION_FAILURE, RuleNames.DEGENERATED_GC)
                    .explains(RuleNames.CONTINUOUS_MARKING, RuleNames.PREMATURE_PROMOTION, RuleNames.GC_OVERHEAD)
                    .advise(HeapAdvice.moreHeap(summary, "the program may need all that it holds."))
                    .advise(Action.of("Find what holds the memory, in a heap dump.")
                            .adding("-XX:+HeapDumpOnOutOfMemoryError"))
                    .advise(Action.of("Turn a slow death into a restart.").adding("-XX:+ExitOnOutOfMemoryError"))
                    .verdict();
        }
    }

    /** A series of full collections that each left the heap nearly full, with the program mostly paused between. */
    private static final class Burst {
        private final CostTally fulls = new CostTally();
        private final long startNanos;
        private long endNanos;
        private long pausedNanos;

        Burst(long startNanos) {
            this.startNanos = startNanos;
        }

        long lengthNanos() {
            return endNanos - startNanos;
        }

        String describe() {
            return Amounts.count(fulls.count(), "full collection")
                    + " in quick succession left it nearly full, and pauses took "
                    + Amounts.percent(Math.min(1, Ratio.of(pausedNanos, lengthNanos()))) + " of "
                    + Amounts.duration(lengthNanos()) + ".";
        }
    }
}
