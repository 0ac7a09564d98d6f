package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Gap;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.openj9.run.OpenJ9Names;

/** The heap is at its maximum, and global collections free next to nothing. */
public final class HeapExhaustedRule extends OpenJ9Rule {
    private static final Threshold FREE =
            Threshold.of("free", Quantity.SHARE, "5%", "the heap is full with less than this free");
    private static final Threshold COUNT =
            Threshold.of("count", Quantity.NUMBER, "3", "global collections in a row that leave it full");

    /** The JVM rounds the heap's parts, so their sum can stay a little below the maximum. */
    private static final double AT_MAXIMUM = 0.98;

    public HeapExhaustedRule() {
        super("openj9-heap-exhausted", "OpenJ9's heap is exhausted", FREE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new ExhaustionCheck(context);
    }

    private final class ExhaustionCheck implements Check {
        private final RuleContext context;
        private final CitedPauses full = new CitedPauses();
        private long inARow;
        private long mostInARow;
        private long unsatisfied;
        private long refusedBytes;
        private boolean isExcessive;

        ExhaustionCheck(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            boolean isUnsatisfied = pause.marks().contains(OpenJ9Names.UNSATISFIED);
            unsatisfied += isUnsatisfied ? 1 : 0;
            refusedBytes = Math.max(refusedBytes, largestCount(pause, OpenJ9Names.REFUSED_BYTES));
            boolean isGlobal = isGlobal(pause);
            boolean leavesFull =
                    isGlobal && pause.heap().filter(heap -> isFull(pause, heap)).isPresent();
            if (isGlobal) {
                inARow = leavesFull ? inARow + 1 : 0;
                mostInARow = Math.max(mostInARow, inARow);
            }
            if (leavesFull || isUnsatisfied) {
                full.add(pause);
            }
        }

        private boolean isFull(Pause pause, Occupancy heap) {
            Occupancy young = pause.spaces().get(Names.Space.YOUNG);
            Occupancy old = pause.spaces().get(Names.Space.OLD);
            // The heap's capacity includes the survivor half, which the program cannot use.
            long freeBytes = young == null || old == null ? freeBytes(heap) : freeBytes(young) + freeBytes(old);
            long capacityBytes = heap.capacityBytes().orElse(0);
            return capacityBytes >= AT_MAXIMUM * SizeAdvice.reachableBytes(context.run())
                    && freeBytes < context.value(FREE) * capacityBytes;
        }

        private static long freeBytes(Occupancy space) {
            return space.capacityBytes().orElse(0) - space.afterBytes();
        }

        @Override
        public void onNotice(Notice notice) {
            isExcessive |= notice.message().startsWith("excessive gc activity detected");
        }

        @Override
        public void onGap(Gap gap) {
            inARow = 0;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            List<String> signs = new ArrayList<>();
            if (unsatisfied > 0) {
                signs.add(Amounts.count(unsatisfied, "allocation") + " failed even after collecting");
            }
            if (isExcessive) {
                signs.add("the JVM warned of excessive GC activity");
            }
            if (mostInARow >= Math.max(1, context.value(COUNT))) {
                signs.add(Amounts.count(mostInARow, "global collection") + " in a row left under "
                        + Amounts.percent(context.value(FREE)) + " free at the maximum size");
            }
            if (signs.isEmpty()) {
                return Verdict.clear();
            }
            String message = "The heap is exhausted: " + String.join(", and ", signs) + ".";
            return Verdict.found(finding(Severity.CRITICAL, message, full)
                    .explains(symptoms(
                            full,
                            summary,
                            AbortedCopyRule.NAME,
                            LateMarkingRule.NAME,
                            CompactionRule.NAME,
                            NurserySizeRule.NAME,
                            GlobalShareRule.NAME,
                            GC_OVERHEAD))
                    .actions(advice(summary))
                    .build());
        }

        private List<Action> advice(RunSummary summary) {
            if (refusedBytes > summary.run().maxHeapBytes().orElse(Long.MAX_VALUE) / 4) {
                return List.of(Action.of("Find the code that asked for one object of " + Amounts.size(refusedBytes)
                        + ". The stack trace of its OutOfMemoryError shows it."));
            }
            return List.of(
                    SizeAdvice.largerMaximum(summary, "Give the heap more room."),
                    Action.of("Find what is retained: a heap dump shows what holds the memory."));
        }
    }
}
