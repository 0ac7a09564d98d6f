package org.pauselens.diagnoses;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Objects of half a region or more, which G1 allocates in the old generation. */
public final class HumongousAllocation extends BuiltInRule {
    private static final Threshold SHARE = share("share", "10%", "collections that a humongous allocation set off");
    private static final Threshold COUNT = number("count", "3", "the least number of such collections");
    private static final Threshold HEAP_SHARE =
            share("heap-share", "20%", "heap in humongous regions after a collection");

    private static final long LARGEST_PORTABLE_REGION_BYTES = 32 << 20;

    public HumongousAllocation() {
        super(RuleNames.HUMONGOUS_ALLOCATION, "large objects drive G1's collections", SHARE, COUNT, HEAP_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits triggered = new Culprits();
        private long mostBeforeBytes;
        private long mostAfterBytes;
        private @Nullable Pause fullest;

        State(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            if (Causes.of(pause).equals(Causes.HUMONGOUS) && (pause.isYoung() || pause.isFull())) {
                triggered.add(pause);
            }
            Occupancy humongous = pause.spaces().get(Names.Space.HUMONGOUS);
            if (humongous != null) {
                mostBeforeBytes = Math.max(mostBeforeBytes, humongous.beforeBytes());
                if (humongous.afterBytes() > mostAfterBytes) {
                    mostAfterBytes = humongous.afterBytes();
                    fullest = pause;
                }
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            long collections = Runs.collections(summary);
            double heapShare = Runs.ratio(mostAfterBytes, Runs.heapBytes(summary));
            boolean drives = triggered.atLeast(context.value(COUNT))
                    && Runs.ratio(triggered.count(), collections) > context.value(SHARE);
            String filling = fullest == null
                    ? ""
                    : "Humongous objects still held " + Words.size(mostAfterBytes) + ", " + Words.percent(heapShare)
                            + " of the heap, after " + Words.name(fullest) + ".";
            Draft draft;
            if (drives) {
                String message =
                        "Humongous allocations set off " + Words.countOf(triggered.count(), collections, "collection")
                                + ", which took " + Words.cost(triggered) + ".";
                draft = draft(summary, message).blame(triggered).explains(RuleNames.GC_OVERHEAD);
                if (heapShare > 0) {
                    draft.evidence(filling);
                }
            } else if (fullest != null && heapShare > context.value(HEAP_SHARE)) {
                draft = draft(summary, filling)
                        .ids(fullest.id().isPresent() ? List.of(fullest.id().getAsLong()) : List.of());
            } else {
                return Verdict.clear();
            }
            if (mostBeforeBytes > mostAfterBytes) {
                draft.evidence(
                        "Before a collection, humongous regions held up to " + Words.size(mostBeforeBytes) + ".");
            }
            return draft.verdict();
        }

        private Draft draft(RunSummary summary, String message) {
            long regionBytes = summary.run().regionBytes().orElse(0);
            boolean canGrow = regionBytes < LARGEST_PORTABLE_REGION_BYTES
                    || summary.run().jdkFeature().orElse(0) >= 21;
            return new Draft(RuleNames.HUMONGOUS_ALLOCATION, context, summary, Severity.WARNING, message)
                    .explains(RuleNames.FULL_GC, RuleNames.EVACUATION_FAILURE, RuleNames.CONTINUOUS_MARKING)
                    .advise("Split or reuse the large arrays: an object is humongous from half a region"
                            + (regionBytes > 0 ? ", here " + Words.size(regionBytes / 2.0) + "." : " up."))
                    .adviseIf(
                            canGrow,
                            "Raise -XX:G1HeapRegionSize"
                                    + (regionBytes > 0 ? " (now " + Words.size(regionBytes) + ")" : "")
                                    + " to more than twice the size of those objects.");
        }
    }
}
