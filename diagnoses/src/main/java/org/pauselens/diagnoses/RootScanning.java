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
import org.pauselens.api.summary.RunSummary;

/** Pauses that go to scanning thread stacks and the JVM's other roots. */
public final class RootScanning extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "30%", "the slowest worker's root scanning, in the pause");
    private static final Threshold TIME = duration("time", "2ms", "the least such time");

    private static final Set<String> PHASES = Set.of("Ext Root Scanning");

    public RootScanning() {
        super(RuleNames.ROOT_SCANNING, "scanning stacks and other roots dominates the pause", PHASES, SHARE, TIME);
    }

    @Override
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        int row = phases.longest(table);
        return row == PhaseFinder.NONE ? 0 : table.max(row);
    }

    @Override
    Verdict found(Culprits slow, RuleContext context, RunSummary summary) {
        Draft draft = draft("Ext Root Scanning", slow, context, summary);
        Phase roots = Objects.requireNonNull(Phases.longest(slow.worst(), PHASES));
        boolean oneWorker = Phases.slowestNanos(roots) >= 1.5 * roots.durationNanos();
        if (oneWorker) {
            draft.evidence(
                    "That was the slowest worker; the average one took " + Words.time(roots.durationNanos()) + ".");
        }
        Phase part = Phases.largestPart(roots);
        if (part != null) {
            draft.evidence(
                    "Its largest part was " + part.name() + ", at " + Words.time(Phases.slowestNanos(part)) + ".");
        }
        Run run = summary.run();
        boolean legacy = Runs.isFormat(run, Names.Format.LEGACY);
        return draft.advise(
                        oneWorker
                                ? "Look for one very deep stack or one large set of roots, which cannot be shared among workers."
                                : "Look for too many threads, deep stacks or class loaders: each pause scans them all.")
                .adviseIf(
                        run.jdkFeature().isPresent()
                                ? run.jdkFeature().getAsInt() <= 11
                                : !Phases.lackedByYoungPauses(summary, Set.of("Scan RS")),
                        "Up to JDK 11 interned strings are roots too: check for String.intern() on unbounded keys.")
                .adviseIf(part == null && !legacy, "Log with -Xlog:gc+phases=trace to see which kind of root it is.")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        return clearIfG1Logs(summary, PHASES);
    }
}
