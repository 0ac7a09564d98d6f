package org.pauselens.diagnoses.rules.phases;

import java.util.OptionalDouble;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.PhaseFinder;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** CMS remarks that are long because they scan a full young generation. */
public final class CmsRemarkRule extends BuiltInRule {
    private static final Threshold RESCAN = share("rescan", "50%", "the rescan, in a remark that is over the goal");
    private static final Threshold YOUNG = share("young", "30%", "how full the young generation is in such a remark");
    private static final Threshold COUNT =
            number("count", "2", "the least number of such remarks, unless one is the longest pause");
    private static final Set<String> RESCANS = Set.of("Rescan (parallel)", "Rescan (non-parallel)");

    public CmsRemarkRule() {
        super(RuleNames.CMS_REMARK, "CMS's remark scans a full young generation", RESCAN, YOUNG, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new CmsRemarkCheck(context);
    }

    private final class CmsRemarkCheck extends RunCheck {
        private final PhaseFinder rescans = new PhaseFinder(RESCANS);
        private final CostTally slow = new CostTally();
        private long remarks;
        private long rescanNanos;

        CmsRemarkCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (!pause.kind().equals(Names.Kind.REMARK) || pause.marks().contains(Names.Mark.INCLUDES_YOUNG)) {
                return;
            }
            long nanos = rescans.sumNanos(pause.phaseTable(), 1);
            remarks++;
            rescanNanos += nanos;
            boolean isYoungFull = youngShare(pause).orElse(1) >= value(YOUNG);
            if (nanos > 0
                    && isYoungFull
                    && pause.durationNanos() > goal(run()).nanos()
                    && nanos >= value(RESCAN) * pause.durationNanos()) {
                slow.add(pause, nanos);
            }
        }

        private static OptionalDouble youngShare(Pause pause) {
            Occupancy young = pause.spaces().get(Names.Space.YOUNG);
            return young == null || young.capacityBytes().isEmpty()
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(
                            Ratio.of(young.beforeBytes(), young.capacityBytes().getAsLong()));
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean isLongest = !slow.isEmpty() && slow.longestPauseNanos() >= RunLookup.longestNanos(summary);
            if (!slow.atLeast(value(COUNT)) && !isLongest) {
                return Verdict.clear();
            }
            String message = "CMS's remark is slow because it rescans the young generation: "
                    + FindingText.countOf(slow.count(), remarks, "remark") + " exceeded "
                    + goal(summary.run()).phrase()
                    + ", the longest taking " + Amounts.duration(slow.longestPauseNanos()) + ".";
            FindingBuilder finding = finding(summary, Severity.WARNING, message)
                    .blame(slow)
                    .atStake(rescanNanos)
                    .evidence("Rescans took " + Amounts.duration(rescanNanos) + " in all.");
            youngShare(slow.worst())
                    .ifPresent(share -> finding.evidence("In " + FindingText.name(slow.worst())
                            + " the young generation was " + Amounts.percent(share) + " full."));
            return finding.advise(Action.of("Empty the young generation just before each remark.")
                            .adding("-XX:+CMSScavengeBeforeRemark"))
                    .verdict();
        }
    }
}
