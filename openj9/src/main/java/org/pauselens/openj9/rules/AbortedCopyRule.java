package org.pauselens.openj9.rules;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.openj9.run.OpenJ9Names;

/** Scavenges or partial collections that find no room for the objects that survive. */
public final class AbortedCopyRule extends OpenJ9Rule {
    static final String NAME = "openj9-aborted-copy";

    private static final Threshold COUNT = Threshold.of("count", Quantity.NUMBER, "2", "fewer such pauses are a note");
    private static final Set<String> SIGNS = Set.of(
            Names.Mark.PROMOTION_FAILED,
            Names.Mark.EVACUATION_FAILURE,
            OpenJ9Names.PERCOLATED + "failed tenure threshold reached",
            OpenJ9Names.PERCOLATED + "insufficient remaining tenure space");

    public AbortedCopyRule() {
        super(NAME, "OpenJ9's scavenges or partial collections run out of room", COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        CitedPauses aborted = new CitedPauses();
        return new Check() {
            @Override
            public void onPause(Pause pause) {
                if (!Collections.disjoint(SIGNS, pause.marks())) {
                    aborted.add(pause);
                }
            }

            @Override
            public Verdict conclude(RunSummary summary) {
                if (aborted.count() == 0) {
                    return Verdict.clear();
                }
                Severity severity = aborted.count() < context.value(COUNT) ? Severity.NOTE : Severity.WARNING;
                String message = "In " + Amounts.count(aborted.count(), "pause")
                        + " the heap had no room for the objects that survived. That took "
                        + Amounts.duration(aborted.nanos()) + ", " + Amounts.percent(aborted.shareOfPauseTime(summary))
                        + " of all pause time.";
                return Verdict.found(finding(severity, message, aborted)
                        .explains(symptoms(
                                aborted, summary, LateMarkingRule.NAME, CompactionRule.NAME, GlobalShareRule.NAME))
                        .evidence(List.of("The longest took " + Amounts.duration(aborted.worstNanos()) + "."))
                        .actions(List.of(
                                SizeAdvice.moreHeap(summary, "Leave more room for old objects."),
                                Action.of("If the heap cannot grow, a smaller -Xmn leaves more of it to old objects.")))
                        .build());
            }
        };
    }
}
