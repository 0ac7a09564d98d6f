package org.pauselens.diagnoses.rules.tenuring;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Ages;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.advice.YoungSizeWatch;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Survivor space that overflows, so that objects reach the old generation before they have had time to die. */
public final class PrematurePromotionRule extends BuiltInRule {
    private static final Threshold AGE = number("age", "2", "a tenuring threshold of at most this is low");
    private static final Threshold SHARE =
            share("share", "50%", "young pauses with a low threshold or a full survivor space");
    private static final Threshold COUNT = number("count", "5", "the least number of such pauses");
    private static final Threshold PROMOTED = share("promoted", "5%", "promoted bytes, as a share of those allocated");

    private static final int DEFAULT_MAX_THRESHOLD = 15;
    private static final double FULL = 0.95;
    private static final int LATE_PERCENT = 85;

    public PrematurePromotionRule() {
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
        return new PrematurePromotionCheck(context);
    }

    private final class PrematurePromotionCheck extends RunCheck {
        private final double lowAge = value(AGE);
        private final CostTally overflows = new CostTally();
        private final YoungSizeWatch youngSize = new YoungSizeWatch();
        private long withThreshold;
        private long lowThresholds;

        PrematurePromotionCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (!pause.isYoung()) {
                return;
            }
            youngSize.add(pause);
            Ages ages = pause.ages().orElse(null);
            boolean hasThreshold = ages != null && ages.threshold().isPresent();
            withThreshold += hasThreshold ? 1 : 0;
            if (ages != null && isLow(ages)) {
                overflows.add(pause);
                lowThresholds++;
            } else if ((ages == null || !ages.hasTable())
                    && isFull(pause.spaces().get(Names.Space.SURVIVOR))) {
                // Parallel logs no age table and lowers its threshold slowly, so a full survivor space is the sign.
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
            long young = RunLookup.youngPauses(summary);
            List<String> hurrying = hurryingArguments(summary);
            if (!hurrying.isEmpty()) {
                return hurried(summary, hurrying);
            }
            if (!overflows.atLeast(value(COUNT)) || Ratio.of(overflows.count(), young) <= value(SHARE)) {
                return withThreshold == 0 && young > 0 ? cannotTell(summary, LogDetail.AGES) : Verdict.clear();
            }
            HeapSummary heap = summary.heap();
            if (heap.promotedBytes().isEmpty() || heap.allocatedBytes().isEmpty()) {
                return cannotTell(summary, LogDetail.BASICS);
            }
            long promotedBytes = heap.promotedBytes().getAsLong();
            double promoted =
                    Math.min(1, Ratio.of(promotedBytes, heap.allocatedBytes().getAsLong()));
            if (promoted < value(PROMOTED)) {
                return Verdict.clear();
            }
            String fell = "the tenuring threshold fell to " + Amounts.plain(lowAge) + " or less";
            String sign = lowThresholds == overflows.count()
                    ? fell
                    : "survivor space filled up" + (lowThresholds > 0 ? " or " + fell : "");
            String message = "Objects are promoted before they can die: " + sign + " in "
                    + FindingText.countOf(overflows.count(), young, "young pause") + ", and "
                    + Amounts.size(promotedBytes) + " was promoted, " + Amounts.percent(promoted)
                    + " of all allocation.";
            long oldNanos = oldCollectionNanos(summary);
            boolean isCheap = summary.pausedShare().orElse(1) < 0.01 && 10 * oldNanos < RunLookup.pausedNanos(summary);
            FindingBuilder finding = finding(summary, isCheap ? Severity.NOTE : Severity.WARNING, message)
                    .cite(overflows);
            describeOverflow(finding, overflows.worst());
            if (oldNanos > 0) {
                finding.atStake(oldNanos)
                        .evidence("Pauses that collect the old generation took " + Amounts.duration(oldNanos) + ".");
            }
            finding.until(overflows).explains(RuleNames.CONTINUOUS_MARKING, RuleNames.GC_OVERHEAD);
            if (!startsMarkingLate(summary.run())) {
                finding.explains(RuleNames.FULL_GC);
            }
            return advise(finding, summary).verdict();
        }

        /** Such a start leads to full collections however little is promoted. */
        private static boolean startsMarkingLate(Run run) {
            JvmSettings settings = JvmSettings.of(run);
            return settings.number("CMSInitiatingOccupancyFraction").orElse(0) >= LATE_PERCENT
                    || (settings.isOff("G1UseAdaptiveIHOP")
                            && settings.number("InitiatingHeapOccupancyPercent").orElse(0) >= LATE_PERCENT);
        }

        private FindingBuilder advise(FindingBuilder finding, RunSummary summary) {
            String why = "objects then have longer to die.";
            boolean g1 = RunLookup.uses(summary, Names.Collector.G1);
            finding.undo(youngSize.unpin(summary.run()).filter(unpin -> youngSize.pinnedShare(summary) < 0.4));
            // A tight goal is worth keeping while the pauses take little of the time.
            if (g1 && summary.pausedShare().orElse(0) > 0.05) {
                finding.undo(HeapAdvice.relaxG1Goal(summary.run()));
            }
            PauseGoal goal = goal(summary.run());
            if (goal.stated() && RunLookup.medianYoungNanos(summary) > goal.nanos()) {
                return finding.advise(
                        "Keep fewer objects for a while: young pauses miss the goal already, and a larger young generation can lengthen them.");
            }
            if (!g1) {
                finding.advise(HeapAdvice.moreYoung(summary, youngSize.largestBytes(), why));
            }
            return finding.advise(youngSize.growWithHeap(summary, why));
        }

        /** The arguments that promote all survivors at once, if much is promoted and collecting it costs a tenth of the pauses. */
        private List<String> hurryingArguments(RunSummary summary) {
            JvmSettings settings = JvmSettings.of(summary.run());
            HeapSummary heap = summary.heap();
            boolean doesHarm = Ratio.of(
                                    heap.promotedBytes().orElse(0),
                                    heap.allocatedBytes().orElse(0))
                            > value(PROMOTED)
                    && 10 * oldCollectionNanos(summary) > RunLookup.pausedNanos(summary);
            boolean hurries = settings.isOn("AlwaysTenure")
                    || settings.number("MaxTenuringThreshold").orElse(2) <= 1;
            return hurries && doesHarm ? settings.argumentsFor("AlwaysTenure", "MaxTenuringThreshold") : List.of();
        }

        private Verdict hurried(RunSummary summary, List<String> arguments) {
            String message = String.join(" ", arguments) + " promotes objects before they can die: "
                    + Amounts.size(summary.heap().promotedBytes().orElse(0)) + " went to the old generation.";
            return finding(summary, Severity.WARNING, message)
                    .atStake(oldCollectionNanos(summary))
                    .undo(Optional.of(Action.of("Let objects age in the young generation.")
                            .removing(arguments)))
                    .verdict();
        }

        private static void describeOverflow(FindingBuilder finding, Pause pause) {
            Ages ages = pause.ages().orElse(Ages.builder().build());
            long survivorBytes = 0;
            for (int age = 0; age < ages.tableSize(); age++) {
                survivorBytes += ages.bytesAt(age);
            }
            if (survivorBytes > ages.desiredSurvivorBytes().orElse(Long.MAX_VALUE)) {
                finding.evidence("In " + FindingText.name(pause) + " survivor space held " + Amounts.size(survivorBytes)
                        + ", where the collector aims at "
                        + Amounts.size(ages.desiredSurvivorBytes().getAsLong()) + ".");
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
