package org.pauselens.diagnoses.rules.phases;

import java.util.Objects;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.PhaseFinder;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;

/** Pauses that go to scanning thread stacks and the JVM's other roots. */
public final class RootScanningRule extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "30%", "the slowest worker's root scanning, in the pause");
    private static final Threshold TIME = duration("time", "2ms", "the least such time");

    private static final Set<String> PHASES = Set.of("Ext Root Scanning");

    public RootScanningRule() {
        super(RuleNames.ROOT_SCANNING, "scanning stacks and other roots dominates the pause", PHASES, SHARE, TIME);
    }

    @Override
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        int row = phases.longest(table);
        return row == PhaseFinder.NONE ? 0 : table.max(row);
    }

    @Override
    Verdict found(CostTally slow, RuleContext context, RunSummary summary) {
        FindingBuilder finding = startFinding("Ext Root Scanning", slow, context, summary);
        Phase roots = Objects.requireNonNull(PhaseLookup.longest(slow.worst(), PHASES));
        boolean oneWorker = PhaseLookup.slowestNanos(roots) >= 1.5 * roots.durationNanos();
        if (oneWorker) {
            finding.evidence("That was the slowest worker; the average one took "
                    + Amounts.duration(roots.durationNanos()) + ".");
        }
        Phase part = PhaseLookup.largestPart(roots);
        describePart(finding, part);
        Run run = summary.run();
        boolean legacy = RunLookup.isFormat(run, Names.Format.LEGACY);
        return finding.advise(
                        oneWorker
                                ? "Look for one very deep stack or one large set of roots, which cannot be shared among workers."
                                : "Look for too many threads, deep stacks or class loaders: each pause scans them all.")
                .adviseIf(
                        run.jdkFeature().isPresent()
                                ? run.jdkFeature().getAsInt() <= 11
                                : !PhaseLookup.lackedByYoungPauses(summary, Set.of("Scan RS")),
                        "Up to JDK 11 interned strings are roots too: check for String.intern() on unbounded keys.")
                .adviseIf(
                        part == null && !legacy,
                        "To see which kind of root it is, put gc+phases=trace among the selectors of your -Xlog option.")
                .verdict();
    }

    @Override
    Verdict notFound(RunSummary summary) {
        return clearIfG1Logs(summary, PHASES);
    }
}
