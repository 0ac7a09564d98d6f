package org.pauselens.diagnoses.rules.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.advice.Action;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.JvmArguments;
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
                    .advise(touchAtStart(summary))
                    .advise("Check for swapping, and for transparent huge pages being compacted.")
                    .verdict();
        }

        /** The heap must start at its maximum, or the JVM touches all that it adds inside a pause. */
        private static Action touchAtStart(RunSummary summary) {
            String cause = "This is often the first touch of new pages";
            OptionalLong maxBytes = summary.run().maxHeapBytes();
            long grownBytes = summary.heap().maxCapacityBytes().orElse(Long.MAX_VALUE);
            if (grownBytes < maxBytes.orElse(0) / 2) {
                return Action.of(cause + ". The heap grew only to " + Amounts.size(grownBytes)
                        + ": if that is enough, fix it at that size and have it touched at the start.");
            }
            List<String> add = new ArrayList<>();
            maxBytes.ifPresent(bytes -> add.add("-Xms" + JvmArguments.size(bytes)));
            add.add("-XX:+AlwaysPreTouch");
            return Action.of(cause + ", so touch the whole heap at the start, which then takes longer.")
                    .adding(add);
        }
    }
}
