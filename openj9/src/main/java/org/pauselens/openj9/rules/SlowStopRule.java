package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Notice;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Threads that are slow to stop for a collection. */
public final class SlowStopRule extends OpenJ9Rule {
    private static final Threshold SLOW =
            Threshold.of("slow", Quantity.DURATION, "10ms", "the time to stop all threads");
    private static final Threshold SHARE = Threshold.of(
            "share", Quantity.SHARE, "10%", "a note, unless these waits reach this share of the pause time");

    public SlowStopRule() {
        super("openj9-slow-stop", "OpenJ9's threads are slow to stop", SLOW, SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new SlowStopCheck(context);
    }

    private final class SlowStopCheck implements Check {
        private final RuleContext context;
        private final CitedPauses waits = new CitedPauses();
        private @Nullable Pause latest;
        private String thread = "";
        private boolean blamesJni;

        SlowStopCheck(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            latest = pause;
        }

        @Override
        public void onSafepoint(Safepoint safepoint) {
            long nanos = safepoint.reachingNanos().orElse(0);
            if (latest != null && nanos > context.value(SLOW) && waits.add(latest, nanos)) {
                thread = safepoint.lastThread().orElse("");
            }
        }

        @Override
        public void onNotice(Notice notice) {
            blamesJni |= notice.message().startsWith("slow exclusive request due to JNICritical");
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (waits.count() == 0) {
                return Verdict.clear();
            }
            String message = "Before " + Amounts.count(waits.count(), "pause") + ", threads took over "
                    + Amounts.duration((long) context.value(SLOW)) + " to stop: " + Amounts.duration(waits.nanos())
                    + " in all, which the pause times leave out.";
            List<String> evidence = new ArrayList<>();
            evidence.add("The longest wait was " + Amounts.duration(waits.worstNanos())
                    + (thread.isEmpty() ? "." : ", for the thread \"" + thread + "\"."));
            if (blamesJni) {
                evidence.add("The JVM blamed a JNI critical section.");
            }
            Severity severity =
                    waits.shareOfPauseTime(summary) < context.value(SHARE) ? Severity.NOTE : Severity.WARNING;
            return Verdict.found(finding(severity, message, waits)
                    .evidence(evidence)
                    .advice(
                            List.of(
                                    "See whether that thread was in a JNI critical section, and whether a CPU limit held the process back."))
                    .build());
        }
    }
}
