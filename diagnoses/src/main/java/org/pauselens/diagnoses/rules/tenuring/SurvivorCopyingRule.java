package org.pauselens.diagnoses.rules.tenuring;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Survivors that are copied from one age to the next although hardly any of them die. */
public final class SurvivorCopyingRule extends BuiltInRule {
    private static final Threshold SURVIVAL =
            share("survival", "90%", "an age is not worth copying if more than this share survives it");
    private static final Threshold COHORTS =
            number("cohorts", "10", "cohorts that must have been followed through that age");
    private static final Threshold SIZE = size("size", "512k", "needless copying in an average young pause");
    private static final Threshold SHARE =
            share("share", "30%", "a warning needs the copying to exceed this share of all pause time");
    private static final Threshold TIME =
            duration("time", "5ms", "a warning also needs it to exceed this in an average young pause");

    /** An age with a smaller share of the table is ignored: it has too few objects for a survival rate. */
    private static final double NEGLIGIBLE = 0.01;

    public SurvivorCopyingRule() {
        super(
                RuleNames.SURVIVOR_COPYING,
                "survivors are copied again and again without dying",
                SURVIVAL,
                COHORTS,
                SIZE,
                SHARE,
                TIME);
    }

    @Override
    public Check start(RuleContext context) {
        return new SurvivorCopyingCheck(context);
    }

    private final class SurvivorCopyingCheck extends RunCheck {
        private final CostTally young = new CostTally();

        SurvivorCopyingCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.ages().isPresent() && pause.isYoung()) {
                young.add(pause);
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            Tenuring tenuring = summary.tenuring().orElse(null);
            if (young.isEmpty() || tenuring == null || tenuring.tables() == 0) {
                boolean hasTables =
                        RunLookup.youngPauses(summary) > 0 && !RunLookup.uses(summary, Names.Collector.PARALLEL);
                return hasTables ? cannotTell(summary, LogDetail.AGES) : Verdict.clear();
            }
            Tenuring.AgeRow settled = firstLastingAge(tenuring);
            if (settled == null) {
                return Verdict.clear();
            }
            int threshold = settled.age() + 1;
            long needlessBytes = 0;
            for (Tenuring.AgeRow row : tenuring.ages()) {
                needlessBytes += row.age() > threshold ? row.averageBytes() : 0;
            }
            if (needlessBytes == 0 || needlessBytes < value(SIZE)) {
                return Verdict.clear();
            }
            double share = Ratio.of(
                    needlessBytes * tenuring.tables(),
                    tenuring.copiedBytes() + summary.heap().promotedBytes().orElse(0));
            long copyNanos = PhaseLookup.inYoungPauses(summary, PhaseLookup.OBJECT_COPY).stream()
                    .mapToLong(PhaseSummary::totalNanos)
                    .sum();
            long savedNanos = (long) (share * (copyNanos > 0 ? copyNanos : young.nanos()));
            boolean costly = savedNanos > value(SHARE) * RunLookup.pausedNanos(summary)
                    && savedNanos > value(TIME) * young.count();
            String message = "Objects that reach age " + settled.age() + " hardly die, yet are copied on to age "
                    + tenuring.ages().get(tenuring.ages().size() - 1).age() + ": " + Amounts.size(needlessBytes)
                    + " of needless copying in an average young pause, " + Amounts.percent(share)
                    + " of all that is copied.";
            return finding(summary, costly ? Severity.WARNING : Severity.NOTE, message)
                    .blame(young)
                    .atStake(savedNanos)
                    .evidence("Of " + Amounts.count(settled.cohorts(), "cohort") + " followed from age " + settled.age()
                            + ", " + Amounts.percent(settled.survival().orElseThrow())
                            + " survived; at each later age over " + Amounts.percent(value(SURVIVAL)) + " did.")
                    .evidence("The time at stake is an estimate, from that share of the copying.")
                    .advise(Action.of("Promote them sooner, which would have saved about "
                                    + Amounts.size((double) needlessBytes * tenuring.tables()) + " of copying.")
                            .adding("-XX:MaxTenuringThreshold=" + threshold))
                    .verdict();
        }

        /** The youngest age from which nearly everything survives every step. */
        private Tenuring.@Nullable AgeRow firstLastingAge(Tenuring tenuring) {
            double negligibleBytes = NEGLIGIBLE * tenuring.copiedBytes() / tenuring.tables();
            Tenuring.AgeRow first = null;
            for (Tenuring.AgeRow row : tenuring.ages()) {
                if (row.survival().isEmpty() || row.averageBytes() < negligibleBytes) {
                    continue;
                }
                if (row.survival().getAsDouble() <= value(SURVIVAL)) {
                    first = null;
                } else if (first == null && row.cohorts() >= value(COHORTS)) {
                    first = row;
                }
            }
            return first;
        }
    }
}
