package org.pauselens.diagnoses;

import java.util.Objects;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.MissingDetail;
import org.pauselens.api.summary.RunSummary;

/** Pauses that go to soft, weak, final and phantom references. */
public final class ReferenceProcessing extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "20%", "reference processing, in the pause");
    private static final Threshold TIME = duration("time", "2ms", "the least such time");
    private static final Threshold LONG_TIME =
            duration("long-time", "10ms", "from this time, half that share is enough");

    /** The last four are all that a legacy log shows outside G1, and are inside one of the others elsewhere. */
    static final Set<String> PHASES = Set.of(
            "Reference Processing",
            "Ref Proc",
            "GC ref-proc",
            "weak refs processing",
            "SoftReference",
            "WeakReference",
            "FinalReference",
            "PhantomReference");

    private static final String BY_KIND = "-Xlog:gc+phases+ref=debug";

    public ReferenceProcessing() {
        super(
                RuleNames.REFERENCE_PROCESSING,
                "java.lang.ref objects and finalizers are slow to process",
                PHASES,
                SHARE,
                TIME,
                LONG_TIME);
    }

    @Override
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        return phases.sumNanos(table, 1);
    }

    /** The references are also copied, in another phase, so their own share stays modest however many there are. */
    @Override
    long floorNanos(long usualNanos, RuleContext context) {
        return Math.min(usualNanos, Math.max(usualNanos / 2, (long) context.value(LONG_TIME)));
    }

    @Override
    Verdict found(Culprits slow, RuleContext context, RunSummary summary) {
        Draft draft = draft("Processing soft, weak, final and phantom references", slow, context, summary);
        Phase whole = Objects.requireNonNull(Phases.longest(slow.worst(), PHASES));
        Phase part = whole.name().endsWith("Reference") ? whole : Phases.largestPart(whole);
        if (part != null) {
            draft.evidence(
                    "Its largest part was " + part.name() + ", at " + Words.time(Phases.slowestNanos(part)) + ".");
        }
        Run run = summary.run();
        boolean legacy = Runs.isFormat(run, Names.Format.LEGACY);
        int jdk = run.jdkFeature().orElse(legacy ? 8 : Integer.MAX_VALUE);
        boolean parallelByDefault =
                Runs.uses(run, Names.Collector.G1) ? jdk >= 11 : Runs.uses(run, Names.Collector.PARALLEL) && jdk >= 17;
        boolean switchedOff = "false".equals(run.flags().get("ParallelRefProcEnabled"));
        return draft.adviseIf(
                        !parallelByDefault || switchedOff,
                        "Add -XX:+ParallelRefProcEnabled, so that all workers share it.")
                .advise("Create fewer reference objects: remove finalizers, and look at weak and soft caches.")
                .adviseIf(part == null && !legacy, "Log with " + BY_KIND + " to see which kind of reference it is.")
                .adviseIf(part == null, "Log with -XX:+PrintReferenceGC to see which kind of reference it is.")
                .advise("Lower -XX:ReferencesPerThread (default 1000) to use more workers for it.")
                .advise("If they are soft references, lower -XX:SoftRefLRUPolicyMSPerMB (default 1000).")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        Run run = summary.run();
        boolean legacy = Runs.isFormat(run, Names.Format.LEGACY);
        if (!Phases.lackedByYoungPauses(summary, PHASES)) {
            return Verdict.clear();
        }
        if (Runs.uses(run, Names.Collector.G1) || (Runs.uses(run, Names.Collector.PARALLEL) && !legacy)) {
            return Runs.cannotTell(summary, LogDetail.SUB_PHASES);
        }
        return Verdict.cannotTell(MissingDetail.of("reference processing", legacy ? "-XX:+PrintReferenceGC" : BY_KIND));
    }
}
