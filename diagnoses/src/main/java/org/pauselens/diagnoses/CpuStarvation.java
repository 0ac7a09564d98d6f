package org.pauselens.diagnoses;

import java.util.Set;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;

/** Pauses in which the collector's threads were not running. */
public final class CpuStarvation extends BuiltInRule {
    private static final Threshold TIME =
            duration("time", "50ms", "shorter pauses are ignored, as CPU times are coarse");
    private static final Threshold CPUS =
            number("cpus", "1.1", "several workers that keep no more CPUs busy are starved");
    private static final Threshold IDLE = number("idle", "0.5", "any pause that keeps fewer CPUs busy is starved");
    private static final Threshold SHARE = share("share", "10%", "starved pauses, among those long enough to judge");
    private static final Threshold COUNT = number("count", "2", "the least number of starved pauses");

    private static final Set<String> PARALLEL_PHASES =
            Set.of("Evacuate Collection Set", "Parallel Time", "Scavenge", "ParNew");

    public CpuStarvation() {
        super(RuleNames.CPU_STARVATION, "GC threads are not getting CPU time", TIME, CPUS, IDLE, SHARE, COUNT);
    }

    @Override
    public Check start(RuleContext context) {
        return new State(context);
    }

    private static final class State implements Check {
        private final RuleContext context;
        private final double minNanos;
        private final Culprits starved = new Culprits();
        private final PhaseFinder parallelPhases = new PhaseFinder(PARALLEL_PHASES);
        private final PhaseFinder references = new PhaseFinder(ReferenceProcessing.PHASES);
        private Run run;
        /** Where the input does not count the workers: the most CPUs that a pause has kept busy. */
        private int workersSeen = 1;

        private long judged;
        private long longestIdleNanos;
        private double cpuNanos;
        private double realNanos;

        State(RuleContext context) {
            this.context = context;
            this.minNanos = context.value(TIME);
            this.run = context.run();
        }

        @Override
        public void onUpdate(Run updated) {
            run = updated;
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.durationNanos() < minNanos || pause.cpu().isEmpty()) {
                return;
            }
            CpuTimes cpu = pause.cpu().get();
            long usedNanos = cpu.userNanos() + cpu.systemNanos();
            // Times that cover only a part of the pause say nothing about the rest.
            if (cpu.realNanos() < pause.durationNanos() / 2) {
                return;
            }
            judged++;
            double busyCpus = Runs.ratio(usedNanos, cpu.realNanos());
            workersSeen = Math.max(workersSeen, (int) busyCpus);
            int workers = sharingWorkers(pause);
            boolean idle = busyCpus < context.value(IDLE);
            if (idle || (workers > 1 && busyCpus <= context.value(CPUS))) {
                starved.add(pause, Math.max(0, pause.durationNanos() - usedNanos / workers));
                longestIdleNanos = Math.max(longestIdleNanos, idle ? pause.durationNanos() : 0);
                cpuNanos += usedNanos;
                realNanos += cpu.realNanos();
            }
        }

        /** How many workers should have been busy for most of the pause. Only young pauses are parallel throughout. */
        private int sharingWorkers(Pause pause) {
            if (!pause.isYoung() || Runs.uses(run, Names.Collector.SERIAL)) {
                return 1;
            }
            long halfNanos = pause.durationNanos() / 2;
            PhaseTable table = pause.phaseTable();
            int shared = parallelPhases.longest(table);
            boolean mostlySerial = (shared != PhaseFinder.NONE && table.value(shared) < halfNanos)
                    || references.sumNanos(table, halfNanos) > 0;
            return mostlySerial
                    ? 1
                    : Math.max(1, pause.workers().orElse(run.parallelWorkers().orElse(workersSeen)));
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean recurs =
                    starved.atLeast(context.value(COUNT)) && Runs.ratio(starved.count(), judged) > context.value(SHARE);
            if (!recurs
                    && longestIdleNanos
                            <= Goal.of(context.goalNanos(), summary.run()).nanos()) {
                return Runs.clearIfCpuTimes(summary);
            }
            Pause worst = starved.worst();
            CpuTimes cpu = worst.cpu().orElseThrow();
            int workers = sharingWorkers(worst);
            int cpus = summary.run().availableCpus().orElse(Integer.MAX_VALUE);
            String message =
                    "GC threads were short of CPU in " + Words.countOf(starved.count(), judged, "pause") + " of "
                            + Words.time(minNanos) + " or more: on average only "
                            + Words.number(Runs.ratio(cpuNanos, realNanos))
                            + " CPUs were at work.";
            return new Draft(RuleNames.CPU_STARVATION, context, summary, Severity.WARNING, message)
                    .blame(starved)
                    .noteIfMinor()
                    .evidence("In " + Words.name(worst) + ", "
                            + (worst.workers().orElse(1) > 1 ? worst.workers().getAsInt() + " workers" : "the JVM")
                            + " got "
                            + Words.time(cpu.userNanos() + cpu.systemNanos()) + " of CPU time in "
                            + Words.time(cpu.realNanos()) + ".")
                    .explains(RuleNames.WORKER_IMBALANCE, RuleNames.SAFEPOINTS)
                    .adviseIf(
                            workers > cpus,
                            "Lower -XX:ParallelGCThreads to the " + Words.count(cpus, "CPU") + " available.")
                    .advise("Look for container CPU throttling, busy neighbours and swapping.")
                    .adviseIf(
                            workers > 1 && workers <= cpus,
                            "Match -XX:ParallelGCThreads to the CPUs that the process really gets.")
                    .adviseIf(
                            longestIdleNanos > 0,
                            summary.run().jdkFeature().orElse(0) >= 17
                                    ? "If the log's disk blocks, add -Xlog:async."
                                    : "If the log's disk blocks, write the log to a memory file system.")
                    .verdict();
        }
    }
}
