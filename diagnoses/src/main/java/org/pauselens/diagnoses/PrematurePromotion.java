package org.pauselens.diagnoses;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Survivor space that overflows, so that objects reach the old generation before they have had time to die. */
public final class PrematurePromotion extends BuiltInRule {
    private static final Threshold AGE = number("age", "2", "a tenuring threshold of at most this is low");
    private static final Threshold SHARE =
            share("share", "50%", "young pauses with a low threshold or a full survivor space");
    private static final Threshold COUNT = number("count", "5", "the least number of such pauses");
    private static final Threshold PROMOTED = share("promoted", "5%", "promoted bytes, as a share of those allocated");

    private static final int DEFAULT_MAX_THRESHOLD = 15;
    private static final double FULL = 0.95;

    public PrematurePromotion() {
        super(
                RuleNames.PREMATURE_PROMOTION,
                "survivor space overflows and objects are promoted early",
                AGE,
                SHARE,
                COUNT,
                PROMOTED);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final double lowAge;
        private final Culprits overflows = new Culprits();
        private long withThreshold;
        private long lowThresholds;

        State(RuleContext context) {
            this.context = context;
            this.lowAge = context.value(AGE);
        }

        @Override
        public void onPause(Pause pause) {
            if (!pause.isYoung()) {
                return;
            }
            Ages ages = pause.ages().orElse(null);
            boolean hasThreshold = ages != null && ages.threshold().isPresent();
            withThreshold += hasThreshold ? 1 : 0;
            if (ages != null && isLow(ages)) {
                overflows.add(pause);
                lowThresholds++;
            } else if ((ages == null || !ages.hasTable())
                    && isFull(pause.spaces().get(Names.Space.SURVIVOR))) {
                // Without a table the threshold is Parallel's, which falls only slowly, or there is none.
                overflows.add(pause);
            }
        }

        private boolean isLow(Ages ages) {
            int threshold = ages.threshold().orElse(Integer.MAX_VALUE);
            return threshold <= lowAge && threshold < ages.maxThreshold().orElse(DEFAULT_MAX_THRESHOLD);
        }

        private static boolean isFull(@Nullable Occupancy survivor) {
            return survivor != null
                    && survivor.afterBytes() > FULL * survivor.capacityBytes().orElse(Long.MAX_VALUE);
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            long young = Runs.youngPauses(summary);
            if (!overflows.atLeast(context.value(COUNT))
                    || Runs.ratio(overflows.count(), young) <= context.value(SHARE)) {
                return withThreshold == 0 && young > 0 ? Runs.cannotTell(summary, LogDetail.AGES) : Verdict.clear();
            }
            HeapSummary heap = summary.heap();
            if (heap.promotedBytes().isEmpty() || heap.allocatedBytes().isEmpty()) {
                return Runs.cannotTell(summary, LogDetail.BASICS);
            }
            long promotedBytes = heap.promotedBytes().getAsLong();
            double promoted =
                    Math.min(1, Runs.ratio(promotedBytes, heap.allocatedBytes().getAsLong()));
            if (promoted < context.value(PROMOTED)) {
                return Verdict.clear();
            }
            String fell = "the tenuring threshold fell to " + Words.number(lowAge) + " or less";
            String sign = lowThresholds == overflows.count()
                    ? fell
                    : "survivor space filled up" + (lowThresholds > 0 ? " or " + fell : "");
            String message = "Objects are promoted before they can die: " + sign + " in "
                    + Words.countOf(overflows.count(), young, "young pause") + ", and " + Words.size(promotedBytes)
                    + " was promoted, " + Words.percent(promoted) + " of all allocation.";
            Draft draft = new Draft(RuleNames.PREMATURE_PROMOTION, context, summary, Severity.WARNING, message)
                    .cite(overflows);
            describeOverflow(draft, overflows.worst());
            long oldNanos = oldCollectionNanos(summary);
            if (oldNanos > 0) {
                draft.atStake(oldNanos)
                        .evidence("Pauses that collect the old generation took " + Words.time(oldNanos) + ".");
            }
            return draft.explains(
                            RuleNames.FULL_GC,
                            RuleNames.MIXED_PAUSES,
                            RuleNames.CONTINUOUS_MARKING,
                            RuleNames.GC_OVERHEAD)
                    .advise(
                            Runs.uses(summary, Names.Collector.G1)
                                    ? "Give objects longer to die: let the young generation grow, with a larger -Xmx, no fixed -Xmn"
                                            + " or a higher -XX:MaxGCPauseMillis."
                                    : "Give objects longer to die: enlarge the young generation (-Xmn).")
                    .advise(
                            "Enlarge survivor space: lower -XX:SurvivorRatio (default 8), or fill more of it with a higher"
                                    + " -XX:TargetSurvivorRatio (default 50). A higher maximum threshold does nothing here.")
                    .advise("Enlarge survivor space: lower -XX:InitialSurvivorRatio (default 8).")
                    .verdict();
        }

        private static void describeOverflow(Draft draft, Pause pause) {
            Ages ages = pause.ages().orElse(Ages.builder().build());
            long survivorBytes = 0;
            for (long bytes : ages.bytesByAge().orElse(List.of())) {
                survivorBytes += bytes;
            }
            if (survivorBytes > ages.desiredSurvivorBytes().orElse(Long.MAX_VALUE)) {
                draft.evidence("In " + Words.name(pause) + " survivor space held " + Words.size(survivorBytes)
                        + ", where the collector aims at "
                        + Words.size(ages.desiredSurvivorBytes().getAsLong()) + ".");
            }
        }

        private static long oldCollectionNanos(RunSummary summary) {
            long nanos = 0;
            for (PauseKind kind : summary.kinds()) {
                if (kind.name().startsWith(Names.Kind.YOUNG) && !kind.name().equals(Names.Kind.YOUNG_MIXED)) {
                    continue;
                }
                nanos += kind.durations().sum();
                for (Map.Entry<String, Distribution> cause : kind.causes().entrySet()) {
                    if (Causes.isRequest(cause.getKey()) || Causes.isMetaspace(cause.getKey())) {
                        nanos -= cause.getValue().sum();
                    }
                }
            }
            return nanos;
        }
    }
}
