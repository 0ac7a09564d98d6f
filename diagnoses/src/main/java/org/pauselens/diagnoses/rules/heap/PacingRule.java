package org.pauselens.diagnoses.rules.heap;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.CycleAdvice;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Threads that Shenandoah slowed down so that a cycle could finish before the heap was full. */
public final class PacingRule extends BuiltInRule {
    private static final Threshold SHARE = share("share", "1%", "pacing adds up to more than this share of the run");
    private static final Threshold LONG_PACING = duration("long-pacing", "1s", "or to more than this in one cycle");
    private static final Threshold CRITICAL_SHARE =
            share("critical-share", "10%", "critical if it adds up to more than this share of the run");

    public PacingRule() {
        super(RuleNames.PACING, "Shenandoah slowed the threads that allocate", SHARE, LONG_PACING, CRITICAL_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new PacingCheck(context);
    }

    private final class PacingCheck extends RunCheck {
        private final CostTally paced = new CostTally();
        private @Nullable ThreadDelay worst;
        private OptionalLong lastId = OptionalLong.empty();
        private long cycles;

        PacingCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            lastId = pause.id();
        }

        @Override
        public void onThreadDelay(ThreadDelay delay) {
            if (!delay.kind().equals(ThreadDelay.PACING)) {
                return;
            }
            cycles++;
            if (delay.durationNanos() > 0) {
                worst = delay.durationNanos() > paced.worstNanos() ? delay : worst;
                paced.add(lastId, delay.durationNanos());
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (worst == null) {
                boolean unseen = RunLookup.uses(summary, Names.Collector.SHENANDOAH)
                        && summary.cost().stalledNanos().isEmpty()
                        && RunLookup.pauses(summary) > 0;
                return unseen ? cannotTell(summary, LogDetail.PACING) : Verdict.clear();
            }
            double share = Ratio.of(paced.nanos(), summary.elapsedNanos().orElse(0));
            if (share <= value(SHARE) && paced.worstNanos() <= value(LONG_PACING)) {
                return summary.elapsedNanos().isEmpty() ? cannotTell(summary, LogDetail.TIMESTAMPS) : Verdict.clear();
            }
            FindingBuilder finding = finding(
                    summary,
                    share > value(CRITICAL_SHARE) ? Severity.CRITICAL : Severity.WARNING,
                    "The program allocated faster than Shenandoah could free, so its threads were slowed in "
                            + FindingText.countOf(paced.count(), cycles, "cycle") + ", for " + FindingText.cost(paced)
                            + ". The pause figures do not include this.");
            String when = FindingText.when(worst);
            worst.thread()
                    .ifPresent(thread ->
                            finding.evidence("In the worst cycle" + when + ", thread " + thread + " was slowed most."));
            if (share > 0) {
                finding.evidence(
                        "Added up over all threads, the pacing equals " + Amounts.percent(share) + " of the run.");
            }
            // Without pacing the same shortage ends in degenerated collections, so turning it off is never advised.
            return CycleAdvice.keepUp(finding.blame(paced), summary).verdict();
        }
    }
}
