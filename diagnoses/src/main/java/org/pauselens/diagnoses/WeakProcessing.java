package org.pauselens.diagnoses;

import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.LogDetail;
import org.pauselens.api.summary.RunSummary;

/** Pauses that go to the JVM's own weak tables, such as that of interned strings. */
public final class WeakProcessing extends SlowPhaseRule {
    private static final Threshold SHARE = share("share", "20%", "weak processing, in the pause");
    private static final Threshold TIME = duration("time", "2ms", "the least such time");

    private static final Set<String> PHASES = Set.of(
            "Weak Processing",
            "StringTable Roots",
            "Scrub String Table",
            "scrub string table",
            "String Dedup Fixup",
            "String Deduplication");

    public WeakProcessing() {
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
    Verdict found(Culprits slow, RuleContext context, RunSummary summary) {
        Phase whole = Objects.requireNonNull(Phases.longest(slow.worst(), PHASES));
        Phase table = Phases.largestPart(whole);
        Draft draft =
                draft(whole.name() + (table == null ? "" : ", chiefly " + table.name() + ","), slow, context, summary);
        if (table != null) {
            OptionalLong total = Phases.item(table, "Total");
            OptionalLong dead = Phases.item(table, "Dead");
            draft.evidence(table.name() + " took " + Words.time(Phases.slowestNanos(table)) + " of that"
                    + (total.isPresent() && dead.isPresent()
                            ? ", and " + Words.whole(dead.getAsLong()) + " of its " + Words.whole(total.getAsLong())
                                    + " entries were dead."
                            : "."));
        }
        String name = (whole.name() + " " + (table == null ? "" : table.name())).toLowerCase(Locale.ROOT);
        return draft.advise(advice(name)).verdict();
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
        boolean canLog = !Runs.isFormat(summary.run(), Names.Format.LEGACY)
                && (Runs.uses(summary, Names.Collector.G1) || Runs.uses(summary, Names.Collector.PARALLEL));
        return canLog && Phases.lackedByYoungPauses(summary, PHASES)
                ? Runs.cannotTell(summary, LogDetail.SUB_PHASES)
                : Verdict.clear();
    }
}
