package org.pauselens.diagnoses;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.api.summary.Tenuring;

/** Survivors that are copied from one age to the next although hardly any of them die. */
public final class SurvivorCopying extends BuiltInRule {
    private static final Threshold SURVIVAL = share("survival", "90%", "an age at which more survive frees too little");
    private static final Threshold COHORTS =
            number("cohorts", "10", "cohorts that must have been followed through that age");
    private static final Threshold SIZE = size("size", "512k", "needless copying in an average young pause");
    private static final Threshold SHARE =
            share("share", "30%", "a warning if it is estimated at more of all pause time");
    private static final Threshold TIME = duration("time", "5ms", "and at more than this in an average young pause");

    /** An age that holds less of the table than this is a few objects, whose fate says nothing. */
    private static final double NEGLIGIBLE = 0.01;

    public SurvivorCopying() {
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
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits young = new Culprits();

        State(RuleContext context) {
            this.context = context;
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
                boolean hasTables = Runs.youngPauses(summary) > 0 && !Runs.uses(summary, Names.Collector.PARALLEL);
                return hasTables ? Runs.cannotTell(summary, LogDetail.AGES) : Verdict.clear();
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
            if (needlessBytes == 0 || needlessBytes < context.value(SIZE)) {
                return Verdict.clear();
            }
            double share = Runs.ratio(
                    needlessBytes * tenuring.tables(),
                    tenuring.copiedBytes() + summary.heap().promotedBytes().orElse(0));
            long copyNanos = Phases.totalNanos(Phases.inYoungPauses(summary, Phases.OBJECT_COPY));
            long savedNanos = (long) (share * (copyNanos > 0 ? copyNanos : young.nanos()));
            boolean costly = savedNanos > context.value(SHARE) * Runs.pausedNanos(summary)
                    && savedNanos > context.value(TIME) * young.count();
            String message = "Objects that reach age " + settled.age() + " hardly die, yet are copied on to age "
                    + tenuring.ages().get(tenuring.ages().size() - 1).age() + ": " + Words.size(needlessBytes)
                    + " of needless copying in an average young pause, " + Words.percent(share)
                    + " of all that is copied.";
            return new Draft(
                            RuleNames.SURVIVOR_COPYING,
                            context,
                            summary,
                            costly ? Severity.WARNING : Severity.NOTE,
                            message)
                    .blame(young)
                    .atStake(savedNanos)
                    .evidence("Of " + Words.count(settled.cohorts(), "cohort") + " followed from age " + settled.age()
                            + ", "
                            + Words.percent(settled.survival().orElseThrow()) + " survived; at each later age over "
                            + Words.percent(context.value(SURVIVAL)) + " did.")
                    .evidence("The time at stake is an estimate, from that share of the copying.")
                    .advise("Set -XX:MaxTenuringThreshold=" + threshold
                            + " to promote them sooner, which would have saved about "
                            + Words.size((double) needlessBytes * tenuring.tables()) + " of copying.")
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
                if (row.survival().getAsDouble() <= context.value(SURVIVAL)) {
                    first = null;
                } else if (first == null && row.cohorts() >= context.value(COHORTS)) {
                    first = row;
                }
            }
            return first;
        }
    }
}
