package org.pauselens.diagnoses;

import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Pauses that spend more time in the kernel than in the collector. */
public final class KernelTime extends BuiltInRule {
    private static final Threshold TIME =
            duration("time", "50ms", "the least system time in a pause, which must also exceed user time");
    private static final Threshold COUNT = number("count", "3", "the least number of such pauses");

    public KernelTime() {
        super(RuleNames.KERNEL_TIME, "pauses spend their time in the kernel", TIME, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final double minNanos;
        private final Culprits pauses = new Culprits();
        private long systemNanos;
        private long userNanos;

        State(RuleContext context) {
            this.context = context;
            this.minNanos = context.value(TIME);
        }

        @Override
        public void onPause(Pause pause) {
            CpuTimes cpu = pause.cpu().orElse(null);
            if (cpu != null && cpu.systemNanos() >= minNanos && cpu.systemNanos() > cpu.userNanos()) {
                double kernelShare = Runs.ratio(cpu.systemNanos(), cpu.systemNanos() + cpu.userNanos());
                pauses.add(pause, Math.min(cpu.systemNanos(), (long) (kernelShare * pause.durationNanos())));
                systemNanos += cpu.systemNanos();
                userNanos += cpu.userNanos();
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!pauses.atLeast(context.value(COUNT))) {
                return Runs.clearIfCpuTimes(summary);
            }
            CpuTimes worst = pauses.worst().cpu().orElseThrow();
            String message = "The kernel used more CPU time than the collector in "
                    + Words.countOf(pauses.count(), Runs.pauses(summary), "pause") + ": " + Words.time(systemNanos)
                    + " against " + Words.time(userNanos) + ".";
            return new Draft(RuleNames.KERNEL_TIME, context, summary, Severity.WARNING, message)
                    .blame(pauses)
                    .noteIfMinor()
                    .evidence("In " + Words.name(pauses.worst()) + ", which took "
                            + Words.time(pauses.worst().durationNanos())
                            + ", system time was " + Words.time(worst.systemNanos()) + " and user time "
                            + Words.time(worst.userNanos()) + ".")
                    .explains(RuleNames.WORKER_IMBALANCE)
                    .advise(
                            "This is usually the first touch of new pages: set -Xms equal to -Xmx and add -XX:+AlwaysPreTouch.")
                    .advise("Check for swapping, and for transparent huge pages being compacted.")
                    .verdict();
        }
    }
}
