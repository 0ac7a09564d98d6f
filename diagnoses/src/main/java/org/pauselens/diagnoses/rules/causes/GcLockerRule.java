package org.pauselens.diagnoses.rules.causes;

import org.pauselens.api.advice.Action;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Native code that holds on to Java arrays while the collector wants to move them. */
public final class GcLockerRule extends BuiltInRule {
    private static final Threshold SHARE =
            share("share", "5%", "collections that were held up, or found pinned regions");
    private static final Threshold COUNT = number("count", "3", "the least number of such collections");

    public GcLockerRule() {
        super(RuleNames.GC_LOCKER, "JNI critical sections get in the collector's way", SHARE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new GcLockerCheck(context);
    }

    private final class GcLockerCheck extends RunCheck {
        private final CostTally delayed = new CostTally();
        private final CostTally pinned = new CostTally();
        private long gaveUp;

        GcLockerCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (Causes.of(pause).equals(Causes.GC_LOCKER) && (pause.isYoung() || pause.isFull())) {
                delayed.add(pause);
            } else if (pause.marks().contains(Names.Mark.PINNED)) {
                pinned.add(pause);
            }
        }

        @Override
        public void onNotice(Notice notice) {
            gaveUp += notice.message().contains("Retried waiting for GCLocker too often") ? 1 : 0;
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            long collections = RunLookup.collections(summary);
            String waits = FindingText.countOf(delayed.count(), collections, "collection")
                    + " had to wait for native code to leave a JNI critical section, and so did every thread that needed memory.";
            // The finding claims no time: the collections were due anyway, and the input does not time the wait.
            if (gaveUp > 0) {
                String message = "An allocation gave up waiting for native code to leave a JNI critical section "
                        + Amounts.count(gaveUp, "time") + ". That can throw OutOfMemoryError while the heap has room.";
                return startFinding(summary, Severity.CRITICAL, message, delayed)
                        .evidence(waits)
                        .advise(Action.of("Let allocations wait longer.")
                                .adding("-XX:GCLockerRetryAllocationCount=100"))
                        .verdict();
            }
            if (isCommon(delayed, collections)) {
                return startFinding(summary, Severity.WARNING, waits, delayed).verdict();
            }
            if (isCommon(pinned, collections)) {
                String message = FindingText.countOf(pinned.count(), collections, "collection")
                        + " left regions in place because native code had pinned objects in them."
                        + " The log calls that an evacuation failure, but the heap is not full.";
                return startFinding(summary, Severity.NOTE, message, pinned).verdict();
            }
            return Verdict.clear();
        }

        private boolean isCommon(CostTally pauses, long collections) {
            return pauses.atLeast(value(COUNT)) && Ratio.of(pauses.count(), collections) > value(SHARE);
        }

        private FindingBuilder startFinding(RunSummary summary, Severity severity, String message, CostTally pauses) {
            return finding(summary, severity, message)
                    .cite(pauses)
                    .advise("Give native compression and cryptography smaller chunks, or direct buffers.")
                    .adviseIf(pinned.isEmpty(), "Use G1 on JDK 25, which pins single regions and collects the rest.");
        }
    }
}
