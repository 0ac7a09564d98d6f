package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.openj9.run.OpenJ9Names;

/** Concurrent marking that has not finished when the heap is full. */
public final class LateMarkingRule extends OpenJ9Rule {
    static final String NAME = "openj9-late-marking";

    private static final Threshold COUNT =
            Threshold.of("count", Quantity.NUMBER, "2", "cycles that finished too late; with balanced, one is enough");

    public LateMarkingRule() {
        super(NAME, "OpenJ9's concurrent marking finishes too late", COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        CitedPauses late = new CitedPauses();
        return new Check() {
            @Override
            public void onPause(Pause pause) {
                if (pause.marks().contains(Names.Mark.CONCURRENT_MODE_FAILURE)) {
                    late.add(pause);
                }
            }

            @Override
            public Verdict conclude(RunSummary summary) {
                boolean isBalanced = summary.run().collector().orElse("").equals(OpenJ9Names.BALANCED);
                if (late.count() < (isBalanced ? 1 : Math.max(1, context.value(COUNT)))) {
                    return Verdict.clear();
                }
                String message = "The heap filled before concurrent marking had finished, so "
                        + Amounts.count(late.count(), "global collection") + " stopped the program for "
                        + Amounts.duration(late.nanos()) + ".";
                return Verdict.found(finding(Severity.WARNING, message, late)
                        .explains(symptoms(late, summary, CompactionRule.NAME, GlobalShareRule.NAME))
                        .actions(advice(summary))
                        .build());
            }
        };
    }

    private static List<Action> advice(RunSummary summary) {
        Run run = summary.run();
        List<Action> actions = new ArrayList<>();
        actions.add(SizeAdvice.moreHeap(summary, "Give marking more time, with a larger heap."));
        int helpers = run.concurrentWorkers().orElse(1);
        if (2L * helpers < run.availableCpus().orElse(0)) {
            actions.add(Action.of("Mark with more background threads.")
                    .adding("-Xconcurrentbackground" + 2 * helpers)
                    .removing(JvmSettings.of(run).argumentsFor("Xconcurrentbackground")));
        }
        if (run.collector().orElse("").equals(OpenJ9Names.GENCON)) {
            actions.add(Action.of(
                    "Recent builds start marking earlier with a larger -Xgc:concurrentKickoffTenuringHeadroom."));
        }
        return actions;
    }
}
