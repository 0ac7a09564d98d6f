package org.pauselens.diagnoses.rules.machine;

import java.util.ArrayList;
import java.util.List;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Pauses that spend more time in the kernel than in the collector. */
public final class KernelTimeRule extends BuiltInRule {
    private static final Threshold TIME =
            duration("time", "50ms", "the least system time in a pause, which must also exceed user time");
    private static final Threshold COUNT = number("count", "3", "the least number of such pauses");

    public KernelTimeRule() {
        super(RuleNames.KERNEL_TIME, "pauses spend their time in the kernel", TIME, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new KernelTimeCheck(context);
    }

    private final class KernelTimeCheck extends RunCheck {
        private final double minNanos = value(TIME);
        private final CostTally pauses = new CostTally();
        private long systemNanos;
        private long userNanos;

        KernelTimeCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            CpuTimes cpu = pause.cpu().orElse(null);
            if (cpu != null && cpu.systemNanos() >= minNanos && cpu.systemNanos() > cpu.userNanos()) {
                double kernelShare = Ratio.of(cpu.systemNanos(), cpu.systemNanos() + cpu.userNanos());
                pauses.add(pause, Math.min(cpu.systemNanos(), (long) (kernelShare * pause.durationNanos())));
                systemNanos += cpu.systemNanos();
                userNanos += cpu.userNanos();
            }
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            if (!pauses.atLeast(value(COUNT))) {
                return clearIfCpuTimes(summary);
            }
            CpuTimes worst = pauses.worst().cpu().orElseThrow();
            String message = "The kernel used more CPU time than the collector in "
                    + FindingText.countOf(pauses.count(), RunLookup.pauses(summary), "pause") + ": "
                    + Amounts.duration(systemNanos) + " against " + Amounts.duration(userNanos) + ".";
            return finding(summary, Severity.WARNING, message)
                    .blame(pauses)
                    .noteIfMinor()
                    .evidence("In " + FindingText.name(pauses.worst()) + ", which took "
                            + Amounts.duration(pauses.worst().durationNanos()) + ", system time was "
                            + Amounts.duration(worst.systemNanos()) + " and user time "
                            + Amounts.duration(worst.userNanos()) + ".")
                    .explains(RuleNames.WORKER_IMBALANCE)
                    .advise(touchAtStart(summary.run()))
                    .advise("Check for swapping, and for transparent huge pages being compacted.")
                    .verdict();
        }

        private static Action touchAtStart(Run run) {
            List<String> add = new ArrayList<>();
            run.maxHeapBytes().ifPresent(bytes -> add.add("-Xms" + JvmArguments.size(bytes)));
            add.add("-XX:+AlwaysPreTouch");
            return Action.of("This is often the first touch of new pages, so touch the whole heap at the start.")
                    .adding(add);
        }
    }
}
