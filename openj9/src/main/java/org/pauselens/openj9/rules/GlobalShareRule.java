package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.openj9.run.OpenJ9Names;

/** A heap with so little room that global collections, though none fails, take much of the time. */
public final class GlobalShareRule extends OpenJ9Rule {
    static final String NAME = "openj9-heap-size";

    private static final Threshold SHARE =
            Threshold.of("share", Quantity.SHARE, "5%", "time in global collections for room, over the run");
    private static final Threshold COUNT = Threshold.of("count", Quantity.NUMBER, "5", "the least number of them");

    public GlobalShareRule() {
        super(NAME, "OpenJ9's heap is so small that global collections are frequent", SHARE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        CitedPauses global = new CitedPauses();
        return new Check() {
            @Override
            public void onPause(Pause pause) {
                if (isGlobal(pause) && !OpenJ9Names.isRequest(Causes.of(pause))) {
                    global.add(pause);
                }
            }

            @Override
            public Verdict conclude(RunSummary summary) {
                double share = summary.pausedShare().orElse(0) * global.shareOfPauseTime(summary);
                if (global.count() < Math.max(1, context.value(COUNT)) || share <= context.value(SHARE)) {
                    return Verdict.clear();
                }
                String message = "The heap is too small: " + Amounts.count(global.count(), "global collection")
                        + " took " + Amounts.percent(share) + " of the time.";
                List<Action> actions = new ArrayList<>();
                actions.add(
                        SizeAdvice.moreHeap(summary, "Give the heap more room, so that it is collected less often."));
                if (summary.run().collector().orElse("").startsWith("opt")) {
                    actions.add(
                            Action.of("Try the default policy, gencon, which collects short-lived objects cheaply."));
                }
                return Verdict.found(finding(Severity.WARNING, message, global)
                        .explains(Set.of(GC_OVERHEAD))
                        .actions(actions)
                        .build());
            }
        };
    }
}
