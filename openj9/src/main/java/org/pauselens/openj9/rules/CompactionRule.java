package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.openj9.run.OpenJ9Names;

/** Slow pauses that are mostly compaction. */
public final class CompactionRule extends OpenJ9Rule {
    static final String NAME = "openj9-compaction";

    private static final Threshold SLOW = Threshold.of(
            "slow", Quantity.DURATION, "200ms", "a pause is slow from this length, or from the goal if there is one");
    private static final Threshold SHARE =
            Threshold.of("share", Quantity.SHARE, "50%", "compaction, as a share of such a pause");
    private static final long HUGE_BYTES = 1 << 20;

    public CompactionRule() {
        super(NAME, "compaction makes OpenJ9's long pauses", SLOW, SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new CompactionCheck(context);
    }

    private final class CompactionCheck implements Check {
        private final RuleContext context;
        private final CitedPauses compacting = new CitedPauses();
        private String reason = "";
        private long requestedBytes;
        private boolean wasAskedFor;

        CompactionCheck(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.durationNanos() < context.goalNanos().orElse((long) context.value(SLOW))
                    || Causes.of(pause).equals(Causes.IDLE)) {
                return;
            }
            long nanos = pause.phases().stream()
                    .filter(phase -> phase.name().equals(OpenJ9Names.COMPACT_PHASE))
                    .mapToLong(Phase::durationNanos)
                    .sum();
            if (nanos > context.value(SHARE) * pause.durationNanos() && compacting.add(pause, nanos)) {
                wasAskedFor = OpenJ9Names.isRequest(Causes.of(pause));
                reason = pause.marks().stream()
                        .filter(mark -> mark.startsWith(OpenJ9Names.COMPACTED))
                        .map(mark -> mark.substring(OpenJ9Names.COMPACTED.length()))
                        .findFirst()
                        .orElse("");
                requestedBytes = largestCount(pause, OpenJ9Names.REQUESTED_BYTES);
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (compacting.count() == 0) {
                return Verdict.clear();
            }
            List<String> evidence = new ArrayList<>();
            evidence.add("The longest compaction took " + Amounts.duration(compacting.worstNanos())
                    + (reason.isEmpty() ? "." : ". The JVM's reason was: " + reason + "."));
            if (wasAskedFor) {
                evidence.add("That collection was asked for, and no lack of room caused it.");
            }
            if (requestedBytes >= HUGE_BYTES) {
                evidence.add("It made room for one object of " + Amounts.size(requestedBytes) + ".");
            }
            String message = "Compaction took most of " + Amounts.count(compacting.count(), "slow pause") + ", "
                    + Amounts.duration(compacting.nanos()) + " in all.";
            Severity severity = wasAskedFor && compacting.count() == 1 ? Severity.NOTE : Severity.WARNING;
            return Verdict.found(finding(severity, message, compacting)
                    .explains(symptoms(compacting, summary))
                    .evidence(evidence)
                    .actions(List.of(advice(summary)))
                    .build());
        }

        private Action advice(RunSummary summary) {
            if (wasAskedFor) {
                return Action.of(
                        "Find what asks for the collection, such as System.gc() or a dump agent. A larger heap does not help.");
            } else if (reason.contains("contraction")) {
                String text = "Keep the heap from shrinking, with a larger -Xms.";
                long bytes = summary.heap().maxCapacityBytes().orElse(0);
                return bytes == 0 ? Action.of(text) : Action.of(text).adding("-Xms" + JvmArguments.size(bytes));
            } else if (reason.contains("free space")
                    || reason.contains("meet allocation")
                    || reason.contains("aggressive")) {
                return SizeAdvice.moreHeap(summary, "Leave more of the heap free, and look for huge arrays.");
            }
            return Action.of("See whether an option such as -Xcompactgc or -Xcompactexplicitgc asks for compaction.");
        }
    }
}
