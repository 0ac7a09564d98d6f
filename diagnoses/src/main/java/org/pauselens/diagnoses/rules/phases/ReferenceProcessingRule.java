package org.pauselens.diagnoses.rules.phases;

import java.util.Objects;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;

/** Pauses that go to soft, weak, final and phantom references. */
public final class ReferenceProcessingRule extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "20%", "reference processing, in the pause");
    private static final Threshold TIME = duration("time", "2ms", "the least such time");
    private static final Threshold LONG_TIME =
            duration("long-time", "10ms", "above this time, half of the share is enough");

    public ReferenceProcessingRule() {
        super(
                RuleNames.REFERENCE_PROCESSING,
                "java.lang.ref objects and finalizers are slow to process",
                PhaseLookup.REFERENCE_PROCESSING,
                SHARE,
                TIME,
                LONG_TIME);
    }

    /** Halves the share for long times. Many references also lengthen Object Copy, which keeps their share low. */
    @Override
    long floorNanos(long usualNanos, RuleContext context) {
        return Math.min(usualNanos, Math.max(usualNanos / 2, (long) context.value(LONG_TIME)));
    }

    @Override
    Verdict found(CostTally slow, RuleContext context, RunSummary summary) {
        FindingBuilder finding =
                startFinding("Processing soft, weak, final and phantom references", slow, context, summary);
        Phase whole = Objects.requireNonNull(PhaseLookup.longest(slow.worst(), PhaseLookup.REFERENCE_PROCESSING));
        Phase part = whole.name().endsWith("Reference") ? whole : PhaseLookup.largestPart(whole);
        describePart(finding, part);
        Run run = summary.run();
        if (JvmSettings.of(run).isChosen("ParallelRefProcEnabled")
                && JvmSettings.of(run).isOff("ParallelRefProcEnabled")) {
            finding.blameFlags("ParallelRefProcEnabled");
        }
        // Two workers lost more by sharing the work out than they gained.
        return finding.adviseUnless(
                        mostWorkers(slow.worst(), run) <= 2,
                        Action.of("Have all workers share it.").adding("-XX:+ParallelRefProcEnabled"))
                .advise("Create fewer reference objects: remove finalizers, and look at weak and soft caches.")
                .adviseIf(
                        part == null,
                        "To see which kind of reference it is, log with "
                                + LogDetail.REFERENCES.missingFrom(run).option() + " once.")
                .verdict();
    }

    private static int mostWorkers(Pause pause, Run run) {
        return run.parallelWorkers().orElse(pause.workers().orElse(Integer.MAX_VALUE));
    }

    @Override
    Verdict notFound(RunSummary summary) {
        Run run = summary.run();
        boolean legacy = RunLookup.isFormat(run, Names.Format.LEGACY);
        if (!PhaseLookup.lackedByYoungPauses(summary, PhaseLookup.REFERENCE_PROCESSING)) {
            return Verdict.clear();
        }
        if (RunLookup.uses(run, Names.Collector.G1) || (RunLookup.uses(run, Names.Collector.PARALLEL) && !legacy)) {
            return cannotTell(summary, LogDetail.SUB_PHASES);
        }
        return cannotTell(summary, LogDetail.REFERENCES);
    }
}
