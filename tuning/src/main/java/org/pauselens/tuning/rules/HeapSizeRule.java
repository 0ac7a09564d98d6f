package org.pauselens.tuning.rules;

import java.util.List;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.Event;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.Rule;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.liveset.HeapLimit;
import org.pauselens.tuning.work.HeapPressure;

/** A heap that leaves the collector too little room beside the live set, or far more than it can use. */
public final class HeapSizeRule implements Rule {
    public static final String NAME = "heap-size";

    private static final Threshold LIVE = Threshold.of(
            "live",
            Quantity.SHARE,
            "50%",
            "the live set, as a share of the heap, from which trouble is blamed on the heap's size");
    private static final Threshold FULLS = Threshold.of(
            "fulls", Quantity.SHARE, "10%", "with Serial and Parallel, the share of full collections that is trouble");
    private static final Threshold SPARE = Threshold.of(
            "spare",
            Quantity.BYTES,
            "1g",
            "a note says that the heap is too large if half of it, and this much, can go");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "the heap is too small for the live set, or much too large";
    }

    @Override
    public List<Threshold> thresholds() {
        return List.of(LIVE, FULLS, SPARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new HeapSizeCheck(context, new HeapPressure());
    }

    private record HeapSizeCheck(RuleContext context, HeapPressure pressure) implements Check {
        @Override
        public void onEvent(Event event) {
            pressure.onEvent(event);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            LiveSet live = summary.liveSet().orElse(null);
            if (live == null
                    || HeapLimit.bytes(summary) == 0
                    || CollectorFamily.of(summary.run()) == CollectorFamily.OTHER) {
                return Verdict.clear();
            }
            return new SmallHeap(summary, live, pressure)
                    .finding(context.value(LIVE), context.value(FULLS), context.goalNanos())
                    .or(() -> LargeHeap.note(summary, live, pressure, context.value(SPARE)))
                    .map(Verdict::found)
                    .orElse(Verdict.clear());
        }
    }
}
