package org.pauselens.diagnoses.rules.heap;

import java.util.Objects;
import org.pauselens.api.advice.JvmSettings;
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
import org.pauselens.diagnoses.advice.MarkingAdvice;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Full collections that ran although there was room, because it lay in pieces. */
public final class FragmentationRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "full collections that ran although there was room");
    private static final Threshold FREE =
            share("free", "25%", "the least free space, in CMS's old generation or G1's heap");

    public FragmentationRule() {
        super(RuleNames.FRAGMENTATION, "free space lies in pieces too small to use", COUNT, FREE);
    }

    @Override
    public Check start(RuleContext context) {
        return new FragmentationCheck(context);
    }

    private final class FragmentationCheck extends RunCheck {
        private final CostTally fulls = new CostTally();
        private long mostPromotedBytes;
        private long youngPauses;

        FragmentationCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.isFull()) {
                if (failedToPromote(pause) || failedToPlaceLargeObject(pause)) {
                    fulls.add(pause);
                }
                return;
            }
            Occupancy old = pause.isYoung() ? pause.spaces().get(Names.Space.OLD) : null;
            if (old != null) {
                youngPauses++;
                mostPromotedBytes = Math.max(mostPromotedBytes, old.afterBytes() - old.beforeBytes());
            }
        }

        /** A burst of survivors could have needed the whole young generation, unless none ever came near that. */
        private boolean failedToPromote(Pause pause) {
            Occupancy old = pause.spaces().get(Names.Space.OLD);
            Occupancy young = pause.spaces().get(Names.Space.YOUNG);
            if (old == null || young == null || !pause.marks().contains(Names.Mark.PROMOTION_FAILED)) {
                return false;
            }
            // What the full collection left is the most that can have survived.
            long survivorBytes = Math.min(young.beforeBytes(), old.afterBytes() + young.afterBytes());
            long neededBytes = youngPauses >= 20 ? Math.min(survivorBytes, 4 * mostPromotedBytes) : survivorBytes;
            return RunLookup.uses(run(), Names.Collector.CMS) && hasRoom(old) && freeBytes(old) > neededBytes;
        }

        /** A heap that can still grow is not short of regions. */
        private boolean failedToPlaceLargeObject(Pause pause) {
            return Causes.of(pause).equals(Causes.HUMONGOUS)
                    && pause.heap()
                            .filter(heap -> hasRoom(heap)
                                    && heap.capacityBytes().getAsLong()
                                            >= run().maxHeapBytes().orElse(0))
                            .isPresent();
        }

        private boolean hasRoom(Occupancy space) {
            return freeBytes(space) > 0
                    && freeBytes(space) >= value(FREE) * space.capacityBytes().orElse(0);
        }

        private static long freeBytes(Occupancy space) {
            return space.capacityBytes().orElse(0) - space.beforeBytes();
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!fulls.atLeast(value(COUNT))) {
                return Verdict.clear();
            }
            Pause worst = fulls.worst();
            boolean cms = worst.marks().contains(Names.Mark.PROMOTION_FAILED);
            Occupancy space = Objects.requireNonNull(
                    cms ? worst.spaces().get(Names.Space.OLD) : worst.heap().orElse(null));
            String message = (cms
                            ? "The old generation is fragmented: survivors found no place in it"
                            : "The heap is fragmented: a large object found no run of free regions")
                    + ", although " + Amounts.size(freeBytes(space)) + " was free. That cost "
                    + Amounts.count(fulls.count(), "full collection") + ", taking " + FindingText.cost(fulls) + ".";
            FindingBuilder finding = finding(summary, Severity.WARNING, message)
                    .blame(fulls)
                    .evidence("Before " + FindingText.name(worst) + " it was only "
                            + Amounts.percent(Ratio.of(
                                    space.beforeBytes(), space.capacityBytes().orElse(0))) + " full.")
                    .explainsIfMostOf(RuleNames.FULL_GC, RunLookup.pausesForHeapSpace(summary), fulls.count());
            if (!cms) {
                return finding.advise(
                                HeapAdvice.moreHeap(summary, "a long run of free regions is then easier to find."))
                        .advise("Split the largest arrays, or allocate them once and reuse them.")
                        .verdict();
            }
            return finding.advise(MarkingAdvice.startCmsEarlier(
                            summary, worst, "so that it joins free pieces while large ones are left."))
                    .advise(JvmSettings.of(summary.run())
                            .changeCollector("Use G1, which compacts as it goes; CMS never does.", Names.Collector.G1))
                    .verdict();
        }
    }
}
