package org.pauselens.diagnoses.rules.causes;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.event.Event;
import org.pauselens.api.event.JvmArguments;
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
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.flags.ReleaseSpan;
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

    /** Before JDK 8 a log names no cause, but the permanent generation is seen to be full. */
    static boolean isForPermanentGeneration(Pause pause) {
        Occupancy classes = Causes.isUnexplainedFull(pause) ? pause.spaces().get(Names.Space.METASPACE) : null;
        return Causes.of(pause).equals("Permanent Generation Full")
                || (classes != null
                        && classes.beforeBytes()
                                > 0.95 * classes.capacityBytes().orElse(Long.MAX_VALUE));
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
            String cause = Causes.of(pause);
            Occupancy metaspace = pause.spaces().get(Names.Space.METASPACE);
            peakBytes = Math.max(peakBytes, metaspace == null ? 0 : metaspace.beforeBytes());
            if ((Causes.isMetaspace(cause) || isForPermanentGeneration(pause)) && (pause.isYoung() || pause.isFull())) {
                collections.add(pause);
                fulls += pause.isFull() ? 1 : 0;
                note(pause, cause);
            }
        }

        @Override
        public void onConcurrentPhase(ConcurrentPhase phase) {
            if (phase.isCycle()
                    && RunLookup.isConcurrent(run())
                    && Causes.isMetaspace(phase.cause().orElse(""))) {
                collections.add(phase.id(), 0);
                note(phase, phase.cause().orElse(""));
            }
        }

        private void note(Event event, String cause) {
            atLimit += Causes.isMetaspaceLimit(cause) ? 1 : 0;
            Timestamp start = event.start().orElse(null);
            if (start != null) {
                first = first == null ? start : first;
                late += start.uptimeNanos().orElse(start.nanos() - first.nanos()) > value(START_UP) ? 1 : 0;
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            JvmSettings settings = JvmSettings.of(summary.run());
            long capBytes = settings.isChosen("MaxMetaspaceSize")
                    ? settings.number("MaxMetaspaceSize").orElse(0)
                    : 0;
            boolean isNearCap = capBytes > 0 && peakBytes > 0.9 * capBytes;
            if (collections.isEmpty() && !isNearCap) {
                return Verdict.clear();
            }
            boolean recurring = late > 0 && late >= value(COUNT);
            Severity severity = atLimit > 0
                    ? Severity.CRITICAL
                    : fulls > 0 || recurring || isNearCap ? Severity.WARNING : Severity.NOTE;
            boolean isPermanent = ReleaseSpan.of(summary).hasPermanentGeneration();
            FindingBuilder finding = finding(summary, severity, message(isPermanent, isNearCap ? capBytes : 0))
                    .blame(collections);
            if (isNearCap) {
                finding.until(new CostTally()); // The danger outlasts the collections.
            }
            describe(finding);
            boolean isCapped = atLimit > 0 || isNearCap;
            finding.advise(room(isPermanent, isCapped, capBytes));
            if (isCapped) {
                finding.blameFlags("MaxMetaspaceSize");
            }
            if (recurring && settings.isOff("ClassUnloading")) {
                finding.undo(Optional.of(
                        Action.of("Let classes be unloaded.").removing(settings.argumentsFor("ClassUnloading"))));
            }
            return finding.adviseIf(
                            isCapped || recurring,
                            "If metaspace never levels off, look for leaked class loaders or endlessly generated classes.")
                    .verdict();
        }

        private String message(boolean isPermanent, long nearCapBytes) {
            String cause =
                    isPermanent ? "The permanent generation had to grow, which forced " : "Growing metaspace forced ";
            if (atLimit > 0) {
                cause = "Metaspace reached its limit and forced ";
            } else if (nearCapBytes > 0) {
                cause = "Metaspace is close to its limit of " + Amounts.size(nearCapBytes) + ", and has forced ";
            }
            return cause + Amounts.count(collections.count(), "collection")
                    + (fulls > 0 ? " (" + Amounts.count(fulls) + " full)" : "")
                    + (collections.nanos() > 0 ? ", taking " + FindingText.cost(collections) : "") + ".";
        }

        private void describe(FindingBuilder finding) {
            if (first != null) {
                finding.evidence(
                        (late == 0 ? "None" : Amounts.count(late)) + " came after start-up, taken as the first "
                                + Amounts.duration(Math.round(value(START_UP))) + ".");
            }
            if (peakBytes > 0) {
                finding.evidence("Metaspace held up to " + Amounts.size(peakBytes) + ".");
            }
        }

        /** Twice what was seen, because a log gives the bytes in use and the flags count those committed. */
        private Action room(boolean isPermanent, boolean isCapped, long capBytes) {
            long bytes = HeapAdvice.roundedUp(Math.max(
                    2.0 * Math.max(peakBytes, isCapped ? capBytes : 0), peakBytes > 0 ? 128 << 20 : 256 << 20));
            String size = JvmArguments.size(bytes);
            if (isPermanent) {
                return Action.of("Start with room for all classes.").adding("-XX:PermSize=" + size);
            }
            if (isCapped) {
                return Action.of("Raise the limit: an OutOfMemoryError is next.")
                        .adding("-XX:MaxMetaspaceSize=" + size, "-XX:MetaspaceSize=" + size);
            }
            return Action.of("Collect for metaspace only once it holds more than the program's classes need.")
                    .adding("-XX:MetaspaceSize="
                            + (capBytes > 0 && capBytes < bytes ? JvmArguments.size(capBytes) : size));
        }
    }
}
