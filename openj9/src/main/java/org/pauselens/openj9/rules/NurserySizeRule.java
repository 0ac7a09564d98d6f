package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.Names;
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

/** A nursery so small that scavenges are frequent, or that objects are promoted before they can die. */
public final class NurserySizeRule extends OpenJ9Rule {
    static final String NAME = "openj9-nursery-size";

    private static final Threshold SHARE =
            Threshold.of("share", Quantity.SHARE, "5%", "time in scavenges, over the run");
    private static final Threshold OVERFLOWS = Threshold.of(
            "overflows", Quantity.SHARE, "50%", "scavenges that overflow the survivor space at a tenure age of 1 or 2");
    private static final Threshold COUNT =
            Threshold.of("count", Quantity.NUMBER, "10", "the least number of scavenges");

    public NurserySizeRule() {
        super(NAME, "OpenJ9's nursery is too small", SHARE, OVERFLOWS, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new NurseryCheck(context);
    }

    private final class NurseryCheck implements Check {
        private final RuleContext context;
        private final CitedPauses scavenges = new CitedPauses();
        private long overflows;
        private long nurseryBytes;
        private long oldBytes;

        NurseryCheck(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            if (!pause.isYoung()) {
                return;
            }
            scavenges.add(pause);
            int age = pause.ages()
                    .map(ages -> ages.threshold().orElse(Integer.MAX_VALUE))
                    .orElse(Integer.MAX_VALUE);
            overflows += age <= 2 && pause.marks().contains(OpenJ9Names.SURVIVOR_OVERFLOW) ? 1 : 0;
            Occupancy old = pause.spaces().get(Names.Space.OLD);
            if (old != null && pause.heap().isPresent()) {
                // The size that -Xmn sets includes the survivor half.
                long bytes = pause.heap().get().capacityBytes().orElse(0)
                        - old.capacityBytes().orElse(0);
                nurseryBytes = Math.max(nurseryBytes, bytes);
                oldBytes = Math.max(oldBytes, old.afterBytes());
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!summary.run().collector().orElse("").equals(OpenJ9Names.GENCON)
                    || scavenges.count() < Math.max(1, context.value(COUNT))) {
                return Verdict.clear();
            }
            double share = summary.pausedShare().orElse(0) * scavenges.shareOfPauseTime(summary);
            List<String> signs = new ArrayList<>();
            if (share > context.value(SHARE)) {
                signs.add("scavenges took " + Amounts.percent(share) + " of the time");
            }
            if (overflows > context.value(OVERFLOWS) * scavenges.count()) {
                signs.add(Amounts.count(overflows) + " of " + Amounts.count(scavenges.count(), "scavenge")
                        + " overflowed the survivor space at a tenure age of 1 or 2");
            }
            if (signs.isEmpty()) {
                return Verdict.clear();
            }
            String message = "The nursery is too small: " + String.join(", and ", signs) + ".";
            return Verdict.found(finding(Severity.WARNING, message, scavenges)
                    .evidence(
                            nurseryBytes == 0
                                    ? List.of()
                                    : List.of("The nursery had up to " + Amounts.size(nurseryBytes) + "."))
                    .explains(Set.of(GC_OVERHEAD))
                    .actions(List.of(advice(summary)))
                    .build());
        }

        /** Where old objects need their room, the heap grows by as much as the nursery. */
        private Action advice(RunSummary summary) {
            String text = "Make the nursery larger. By default it gets a quarter of the heap at most.";
            long heapBytes = summary.run().maxHeapBytes().orElse(0);
            if (heapBytes == 0 || nurseryBytes == 0) {
                return Action.of(text + " Raise -Xmn or -Xmnx.");
            }
            long bytes = SizeAdvice.rounded(2 * nurseryBytes);

            long liveBytes = summary.liveSet().map(LiveSet::bytes).orElse(oldBytes);
            if (bytes <= heapBytes / 2 && heapBytes - bytes >= 2 * liveBytes) {
                return SizeAdvice.withNursery(Action.of(text), summary, bytes);
            }
            long largerBytes = SizeAdvice.rounded(Math.max(2 * bytes, heapBytes + bytes - nurseryBytes));
            Action heap = JvmSettings.of(summary.run()).resizeHeap(text, largerBytes);
            return SizeAdvice.withNursery(heap, summary, bytes);
        }
    }
}
