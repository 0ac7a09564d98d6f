package org.pauselens.diagnoses.rules.phases;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PauseGoal;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** G1's mixed pauses, where they are much longer than its young ones. */
public final class MixedPausesRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "3", "the least number of mixed pauses");
    private static final Threshold RATIO =
            number("ratio", "2", "the median mixed pause divided by the median young pause");

    public MixedPausesRule() {
        super(RuleNames.MIXED_PAUSES, "G1's mixed pauses miss the goal and dwarf the young ones", COUNT, RATIO);
    }

    @Override
    public Check start(RuleContext context) {
        return new MixedPausesCheck(context);
    }

    private final class MixedPausesCheck extends RunCheck {
        private final CostTally mixed = new CostTally();

        MixedPausesCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
                mixed.add(pause);
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!mixed.atLeast(value(COUNT))) {
                return Verdict.clear();
            }
            long mixedNanos = medianNanos(summary, Names.Kind.YOUNG_MIXED);
            long youngNanos =
                    Math.max(medianNanos(summary, Names.Kind.YOUNG_NORMAL), medianNanos(summary, Names.Kind.YOUNG));
            PauseGoal goal = goal(summary.run());
            if (youngNanos == 0 || mixedNanos <= goal.nanos() || mixedNanos <= value(RATIO) * youngNanos) {
                return Verdict.clear();
            }
            String message = "The median mixed pause took " + Amounts.duration(mixedNanos) + ", "
                    + Amounts.fixed((double) mixedNanos / youngNanos, 1) + " times the median young pause ("
                    + Amounts.duration(youngNanos) + ") and over " + goal.phrase() + ".";
            return finding(summary, Severity.WARNING, message)
                    .blame(mixed)
                    .atStake(Math.max(0, mixed.nanos() - mixed.count() * youngNanos))
                    .evidence(Amounts.count(mixed.count(), "mixed pause") + " took " + FindingText.cost(mixed) + ".")
                    .advise(spread(summary.run(), goal, mixedNanos))
                    .advise("Keep less data that lives just long enough to be promoted.")
                    .verdict();
        }

        /** The count sets only the least that a pause takes on. G1 adds regions up to its own goal, so it must know ours. */
        private static Action spread(Run run, PauseGoal goal, long mixedNanos) {
            List<String> add = new ArrayList<>();
            add.add("-XX:G1MixedGCCountTarget=" + Math.min(64, 8 * (2 + mixedNanos / Math.max(1, goal.nanos()))));
            if (goal.isStricterThanTheJvms(run)) {
                add.add(goal.argument());
            }
            return Action.of("Spread the old regions over more pauses.").adding(add);
        }

        private static long medianNanos(RunSummary summary, String kindName) {
            for (PauseKind kind : summary.kinds()) {
                if (kind.name().equals(kindName)) {
                    return kind.durations().quantile(0.5);
                }
            }
            return 0;
        }
    }
}
