package org.pauselens.diagnoses;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Full collections that no longer free memory, or that leave the program no time to run. */
public final class Thrashing extends BuiltInRule {
    private static final Threshold IN_A_ROW = number("in-a-row", "3", "full collections in a row that make an episode");
    private static final Threshold FREED = share("freed", "2%", "a collection that frees less of the heap is futile");
    private static final Threshold PAUSED = share("paused", "50%", "time in pauses during a run of full collections");
    private static final Threshold WINDOW = duration("window", "10s", "how long such a run must last");

    public Thrashing() {
        super(RuleNames.THRASHING, "full collections no longer free memory", IN_A_ROW, FREED, PAUSED, WINDOW);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        /** A full old generation is two thirds of a default heap; with less in use, something else is wrong. */
        private static final double MIN_OCCUPANCY = 0.6;

        private final RuleContext context;
        private final double inARow;
        private final double freedShare;
        private final double pausedShare;
        private final double windowNanos;
        private Culprits futile = new Culprits();
        private Culprits mostFutile = futile;
        private @Nullable Burst burst;
        private @Nullable Burst worstBurst;
        private long pausedSinceFullNanos;

        State(RuleContext context) {
            this.context = context;
            inARow = context.value(IN_A_ROW);
            freedShare = context.value(FREED);
            pausedShare = context.value(PAUSED);
            windowNanos = context.value(WINDOW);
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
                futile = futile.isEmpty() ? futile : new Culprits();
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
        public void onGap(Gap gap) {
            futile = new Culprits();
            burst = null;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean isFutile = mostFutile.atLeast(inARow);
            Burst worst = worstBurst;
            if (!isFutile && worst == null) {
                return Verdict.clear();
            }
            String futility = Words.count(mostFutile.count(), "full collection") + " in a row each freed under "
                    + Words.percent(freedShare) + " of the heap.";
            Culprits fulls = worst == null ? mostFutile : worst.fulls;
            Draft draft = new Draft(
                    RuleNames.THRASHING,
                    context,
                    summary,
                    Severity.CRITICAL,
                    "The heap is exhausted: " + (worst == null ? futility : worst.describe()));
            if (worst != null && isFutile) {
                draft.evidence(futility);
            }
            Occupancy heap = fulls.worst().heap().orElse(null);
            if (heap != null) {
                draft.evidence("The longest, " + Words.name(fulls.worst()) + ", took " + Words.time(fulls.worstNanos())
                        + " to go from " + Words.size(heap.beforeBytes()) + " to " + Words.size(heap.afterBytes())
                        + ".");
            }
            return draft.blame(fulls)
                    .explains(RuleNames.FULL_GC, RuleNames.EVACUATION_FAILURE, RuleNames.DEGENERATED_GC)
                    .explains(RuleNames.CONTINUOUS_MARKING, RuleNames.GC_OVERHEAD)
                    .advise("Find what holds the memory: take a heap dump, or add -XX:+HeapDumpOnOutOfMemoryError.")
                    .advise(Runs.moreHeap(summary) + " if the program needs all that it holds.")
                    .advise("Add -XX:+ExitOnOutOfMemoryError, so that a slow death becomes a restart.")
                    .verdict();
        }
    }

    /** Full collections with more pause than work between each and the next, and none that made room. */
    private static final class Burst {
        private final Culprits fulls = new Culprits();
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
            return Words.count(fulls.count(), "full collection")
                    + " in quick succession left it nearly full, and pauses took "
                    + Words.percent(Math.min(1, Runs.ratio(pausedNanos, lengthNanos()))) + " of "
                    + Words.time(lengthNanos()) + ".";
        }
    }
}
