package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Phase;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.Quantity;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Pauses that the machine made long: the workers got too little CPU, or the JVM waited outside the collection. */
public final class HeldUpPauseRule extends OpenJ9Rule {
    private static final Threshold SLOW =
            Threshold.of("slow", Quantity.DURATION, "50ms", "shorter pauses are not judged");
    private static final Threshold CORES = Threshold.of(
            "cores", Quantity.NUMBER, "1.1", "CPU time over real time, up to which several workers were starved");
    private static final Threshold SHARE =
            Threshold.of("share", Quantity.SHARE, "10%", "a note, unless this share of the pause time is at stake");

    public HeldUpPauseRule() {
        super("openj9-machine", "the machine holds up OpenJ9's pauses", SLOW, CORES, SHARE);
    }

    @Override
    public Check start(RuleContext context) {
        return new HeldUpCheck(context);
    }

    private final class HeldUpCheck implements Check {
        private final RuleContext context;
        private final CitedPauses starved = new CitedPauses();
        private final CitedPauses waiting = new CitedPauses();
        private int workers;

        HeldUpCheck(RuleContext context) {
            this.context = context;
        }

        @Override
        public void onPause(Pause pause) {
            CpuTimes cpu = pause.cpu().orElse(null);
            if (cpu == null || pause.durationNanos() <= context.value(SLOW)) {
                return;
            }
            // The end of a concurrent cycle may have operations before its collection starts.
            long outsideNanos = pause.durationNanos() - Math.max(cpu.realNanos(), phaseNanos(pause, name -> true));
            // One thread unloads classes, however many workers there are.
            boolean isParallel =
                    pause.workers().orElse(1) > 1 && 2 * phaseNanos(pause, "classunload"::equals) < cpu.realNanos();
            if (2 * outsideNanos > pause.durationNanos()) {
                waiting.add(pause, outsideNanos);
            } else if (isParallel && cpu.userNanos() + cpu.systemNanos() <= context.value(CORES) * cpu.realNanos()) {
                starved.add(pause);
                workers = Math.max(workers, pause.workers().orElse(1));
            }
        }

        private static long phaseNanos(Pause pause, Predicate<String> named) {
            return pause.phases().stream()
                    .filter(phase -> named.test(phase.name()))
                    .mapToLong(Phase::durationNanos)
                    .sum();
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            List<Finding> findings = new ArrayList<>();
            if (starved.count() > 0) {
                String message = "In " + Amounts.count(starved.count(), "slow pause") + ", up to " + workers
                        + " workers together got no more than " + Amounts.plain(context.value(CORES))
                        + " CPUs. That took " + Amounts.duration(starved.nanos()) + ".";
                findings.add(describe(message, starved, summary, fewerWorkers(summary.run())));
            }
            if (waiting.count() > 0) {
                String message = "Most of " + Amounts.count(waiting.count(), "slow pause")
                        + " lay outside the collection itself, " + Amounts.duration(waiting.nanos()) + " in all.";
                Action action = Action.of("The log is written during the pause: put it on a faster disk, or buffer it.")
                        .adding("-Xgc:bufferedLogging");
                findings.add(describe(message, waiting, summary, action));
            }
            return Verdict.found(findings.toArray(Finding[]::new));
        }

        private Finding describe(String message, CitedPauses pauses, RunSummary summary, Action action) {
            boolean matters = pauses.count() > 1 && pauses.shareOfPauseTime(summary) >= context.value(SHARE);
            return finding(matters ? Severity.WARNING : Severity.NOTE, message, pauses)
                    .explains(symptoms(pauses, summary))
                    .actions(List.of(action, Action.of("See what else the machine was doing, and whether it swaps.")))
                    .build();
        }

        /** The log shows a quota only where it gives fewer active CPUs than there are workers. */
        private Action fewerWorkers(Run run) {
            Action action = Action.of("Match -Xgcmaxthreads to the CPU quota, or raise the quota.");
            int cpus = run.availableCpus().orElse(workers);
            return cpus >= workers
                    ? action
                    : action.adding("-Xgcmaxthreads" + cpus)
                            .removing(JvmSettings.of(run).argumentsFor("Xgcthreads", "Xgcmaxthreads"));
        }
    }
}
