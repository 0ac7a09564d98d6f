package org.pauselens.diagnoses.rules.causes;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.CauseClassifier;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Collections that class metadata, and not the heap, set off. */
public final class MetaspaceRule extends BuiltInRule {
    private static final Threshold START_UP =
            duration("start-up", "2m", "the uptime until which classes are expected to load");
    private static final Threshold COUNT = number("count", "3", "collections after start-up that make a warning");

    public MetaspaceRule() {
        super(RuleNames.METASPACE, "class metadata forces collections", START_UP, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new MetaspaceCheck(context);
    }

    private final class MetaspaceCheck extends RunCheck {
        private final CostTally collections = new CostTally();
        private long fulls;
        private long late;
        private long atLimit;
        private long peakBytes;
        private @Nullable Timestamp first = run().first().orElse(null);

        MetaspaceCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onUpdate(Run run) {
            super.onUpdate(run);
            first = run.first().orElse(first);
        }

        @Override
        public void onPause(Pause pause) {
            String cause = CauseClassifier.of(pause);
            if (!CauseClassifier.isMetaspace(cause) || !(pause.isYoung() || pause.isFull())) {
                return;
            }
            collections.add(pause);
            fulls += pause.isFull() ? 1 : 0;
            Occupancy metaspace = pause.spaces().get(Names.Space.METASPACE);
            peakBytes = Math.max(peakBytes, metaspace == null ? 0 : metaspace.beforeBytes());
            note(pause, cause);
        }

        @Override
        public void onConcurrentPhase(ConcurrentPhase phase) {
            if (phase.isCycle()
                    && RunLookup.isConcurrent(run())
                    && CauseClassifier.isMetaspace(phase.cause().orElse(""))) {
                collections.add(phase.id(), 0);
                note(phase, phase.cause().orElse(""));
            }
        }

        private void note(Event event, String cause) {
            atLimit += CauseClassifier.isMetaspaceLimit(cause) ? 1 : 0;
            Timestamp start = event.start().orElse(null);
            if (start != null) {
                first = first == null ? start : first;
                late += start.uptimeNanos().orElse(start.nanos() - first.nanos()) > value(START_UP) ? 1 : 0;
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (collections.isEmpty()) {
                return Verdict.clear();
            }
            boolean recurring = late > 0 && late >= value(COUNT);
            Severity severity =
                    atLimit > 0 ? Severity.CRITICAL : fulls > 0 || recurring ? Severity.WARNING : Severity.NOTE;
            String message = (atLimit > 0 ? "Metaspace reached its limit and forced " : "Growing metaspace forced ")
                    + Amounts.count(collections.count(), "collection")
                    + (fulls > 0 ? " (" + Amounts.count(fulls) + " full)" : "")
                    + (collections.nanos() > 0 ? ", taking " + FindingText.cost(collections) : "") + ".";
            FindingBuilder finding = finding(summary, severity, message).blame(collections);
            if (first != null) {
                finding.evidence(
                        (late == 0 ? "None" : Amounts.count(late)) + " came after start-up, taken as the first "
                                + Amounts.duration(Math.round(value(START_UP))) + ".");
            }
            if (peakBytes > 0) {
                finding.evidence("Metaspace held up to " + Amounts.size(peakBytes) + " at those times.");
            }
            return finding.seenOnlySinceJdk(8)
                    .adviseIf(
                            atLimit > 0,
                            "Raise or remove -XX:MaxMetaspaceSize, and check -XX:CompressedClassSpaceSize:"
                                    + " an OutOfMemoryError is next.")
                    .adviseIf(
                            atLimit == 0,
                            "Set -XX:MetaspaceSize (about 21 MB by default) above what the program's classes need.")
                    .adviseIf(
                            atLimit > 0 || recurring,
                            "If metaspace never levels off, look for leaked class loaders or endlessly generated classes.")
                    .verdict();
        }
    }
}
