package org.pauselens.diagnoses;

import org.pauselens.api.event.Names;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Native code that holds on to Java arrays while the collector wants to move them. */
public final class GcLocker extends BuiltInRule {
    private static final Threshold SHARE =
            share("share", "5%", "collections that were held up, or found pinned regions");
    private static final Threshold COUNT = number("count", "3", "the least number of such collections");

    public GcLocker() {
        super(RuleNames.GC_LOCKER, "JNI critical sections get in the collector's way", SHARE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final Culprits delayed = new Culprits();
        private final Culprits pinned = new Culprits();
        private long gaveUp;

        State(RuleContext context) {
            this.context = context;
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
            long collections = Runs.collections(summary);
            String waits = Words.countOf(delayed.count(), collections, "collection")
                    + " had to wait for native code to leave a JNI critical section, and so did every thread that needed memory.";
            // Those collections were due anyway, and the input does not time the wait: no time is put at stake.
            if (gaveUp > 0) {
                String message = "An allocation gave up waiting for native code to leave a JNI critical section "
                        + Words.count(gaveUp, "time") + ". That can throw OutOfMemoryError while the heap has room.";
                return draft(summary, Severity.CRITICAL, message, delayed)
                        .evidence(waits)
                        .advise("Let allocations wait longer: raise -XX:GCLockerRetryAllocationCount (default 2).")
                        .verdict();
            }
            if (isCommon(delayed, collections)) {
                return draft(summary, Severity.WARNING, waits, delayed).verdict();
            }
            if (isCommon(pinned, collections)) {
                String message = Words.countOf(pinned.count(), collections, "collection")
                        + " left regions in place because native code had pinned objects in them."
                        + " The log calls that an evacuation failure, but the heap is not full.";
                return draft(summary, Severity.NOTE, message, pinned).verdict();
            }
            return Verdict.clear();
        }

        private boolean isCommon(Culprits pauses, long collections) {
            return pauses.atLeast(context.value(COUNT))
                    && Runs.ratio(pauses.count(), collections) > context.value(SHARE);
        }

        private Draft draft(RunSummary summary, Severity severity, String message, Culprits pauses) {
            return new Draft(RuleNames.GC_LOCKER, context, summary, severity, message)
                    .cite(pauses)
                    .advise("Give native compression and cryptography smaller chunks, or direct buffers.")
                    .adviseIf(pinned.isEmpty(), "Use G1 on JDK 25, which pins single regions and collects the rest.");
        }
    }
}
