package org.pauselens.diagnoses.rules.phases;

import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.PhaseFinder;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.RuleNames;

/** Pauses that go to the JVM's own weak tables, such as that of interned strings. */
public final class WeakProcessingRule extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "20%", "weak processing, in the pause");
    private static final Threshold TIME = duration("time", "2ms", "the least such time");

    private static final Set<String> PHASES = Set.of(
            "Weak Processing",
            "StringTable Roots",
            "Scrub String Table",
            "scrub string table",
            "String Dedup Fixup",
            "String Deduplication");

    public WeakProcessingRule() {
        super(
                RuleNames.WEAK_PROCESSING,
                "the JVM's weak tables, such as interned strings, are slow to clean",
                PHASES,
                SHARE,
                TIME);
    }

    @Override
    long costNanos(PhaseTable table, PhaseFinder phases, long floorNanos, RuleContext context) {
        return phases.sumNanos(table, floorNanos);
    }

    @Override
    Verdict found(CostTally slow, RuleContext context, RunSummary summary) {
        Phase whole = Objects.requireNonNull(PhaseLookup.longest(slow.worst(), PHASES));
        Phase table = PhaseLookup.largestPart(whole);
        FindingBuilder finding = startFinding(
                whole.name() + (table == null ? "" : ", chiefly " + table.name() + ","), slow, context, summary);
        if (table != null) {
            OptionalLong total = PhaseLookup.item(table, "Total");
            OptionalLong dead = PhaseLookup.item(table, "Dead");
            finding.evidence(table.name() + " took " + Amounts.duration(PhaseLookup.slowestNanos(table)) + " of that"
                    + (total.isPresent() && dead.isPresent()
                            ? ", and " + Amounts.count(dead.getAsLong()) + " of its " + Amounts.count(total.getAsLong())
                                    + " entries were dead."
                            : "."));
        }
        String name = (whole.name() + " " + (table == null ? "" : table.name())).toLowerCase(Locale.ROOT);
        return finding.advise(advice(name)).verdict();
    }

    private static String advice(String table) {
        if (table.contains("dedup")) {
            return "Check that string deduplication saves enough memory to be worth this time; if not, turn it off.";
        }
        if (table.contains("string")) {
            return "Stop calling String.intern() on unbounded keys; JSON and XML parsers often do so for field names.";
        }
        if (table.contains("jni")) {
            return "Release JNI weak global references in native code (DeleteWeakGlobalRef).";
        }
        if (table.contains("synchronizer")) {
            return "Lock or wait on fewer distinct objects: each inflated monitor is an entry.";
        }
        if (table.contains("jvmti") || table.contains("jfr")) {
            return "A profiler, debugger or agent is tracking objects: have it track fewer.";
        }
        if (table.contains("resolvedmethod")) {
            return "Create fewer method handles: cache and reuse them.";
        }
        return "Look for heavy use of String.intern(), JNI weak references or generated classes.";
    }

    @Override
    Verdict notFound(RunSummary summary) {
        // No option shows these tables in a young pause before JDK 9, or with another collector.
        boolean canLog = !RunLookup.isFormat(summary.run(), Names.Format.LEGACY)
                && (RunLookup.uses(summary, Names.Collector.G1) || RunLookup.uses(summary, Names.Collector.PARALLEL));
        return canLog && PhaseLookup.lackedByYoungPauses(summary, PHASES)
                ? cannotTell(summary, LogDetail.SUB_PHASES)
                : Verdict.clear();
    }
}
