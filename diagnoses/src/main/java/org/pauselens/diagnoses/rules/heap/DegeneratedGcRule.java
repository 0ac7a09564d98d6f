package org.pauselens.diagnoses.rules.heap;

import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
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

/** Shenandoah cycles that had to be finished with the program stopped. */
public final class DegeneratedGcRule extends BuiltInRule {
    private static final Threshold COUNT = number("count", "1", "degenerated or full pauses");
    private static final Threshold CRITICAL_SHARE =
            share("critical-share", "5%", "critical if more than this share of cycles, and at least two, degenerate");

    public DegeneratedGcRule() {
        super(RuleNames.DEGENERATED_GC, "Shenandoah could not keep up and stopped the program", COUNT, CRITICAL_SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new DegeneratedGcCheck(context);
    }

    private final class DegeneratedGcCheck extends RunCheck {
        private final CostTally stops = new CostTally();
        private long fulls;
        private long upgraded;
        private long outsideCycle;

        DegeneratedGcCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.kind().startsWith(Names.Kind.DEGENERATED)) {
                stops.add(pause);
                upgraded += pause.marks().contains(Names.Mark.UPGRADED_TO_FULL) ? 1 : 0;
                outsideCycle += Causes.of(pause).contains("Outside of Cycle") ? 1 : 0;
            } else if (pause.isFull() && Causes.isHeapPressure(pause)) {
                stops.add(pause);
                fulls++;
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!RunLookup.uses(summary, Names.Collector.SHENANDOAH) || !stops.atLeast(value(COUNT))) {
                return Verdict.clear();
            }
            long degenerated = stops.count() - fulls;
            long cycles = Math.max(degenerated, RunLookup.pauses(summary, "Init Mark") + outsideCycle);
            boolean critical =
                    fulls + upgraded > 0 || (degenerated > 1 && Ratio.of(degenerated, cycles) > value(CRITICAL_SHARE));
            String what = (degenerated == 0
                            ? ""
                            : FindingText.countOf(degenerated, cycles, "cycle") + " degenerated into a pause")
                    + (degenerated > 0 && fulls > 0 ? " and " : "")
                    + (fulls == 0 ? "" : "it ran " + Amounts.count(fulls, "full collection"));
            FindingBuilder finding = finding(
                    summary,
                    critical ? Severity.CRITICAL : Severity.WARNING,
                    "Shenandoah could not keep up with allocation: " + what + ", taking " + FindingText.cost(stops)
                            + ".");
            finding.blame(stops).evidence("The longest was " + FindingText.name(stops.worst()) + ".");
            if (upgraded > 0) {
                finding.evidence(
                        Amounts.count(upgraded) + " of them freed too little and went on as a full collection.");
            }
            if (outsideCycle > 0) {
                finding.evidence(
                        "The heap filled " + Amounts.count(outsideCycle, "time") + " before a cycle had even begun.");
            }
            return CycleAdvice.keepUp(finding.explains(RuleNames.PACING), summary)
                    .verdict();
        }
    }
}
