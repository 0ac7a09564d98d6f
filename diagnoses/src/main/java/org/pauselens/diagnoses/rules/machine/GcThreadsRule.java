package org.pauselens.diagnoses.rules.machine;

import java.util.OptionalLong;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.WorkerAdvice;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.flags.ReleaseSpan;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Pauses that have far more workers than work or CPUs, or one worker among idle CPUs. */
public final class GcThreadsRule extends BuiltInRule {
    private static final Threshold CPU_PER_MB = duration(
            "cpu-per-mb",
            "100ms",
            "workers are spinning if a pause takes this much CPU time for each MB that survives");
    private static final Threshold WORKERS = number("workers", "8", "the least number of workers that can be too many");
    private static final Threshold TIME =
            duration("time", "30ms", "shorter pauses are ignored, as CPU times are coarse");

    /** A spinning pause is this many times as long as the median young one. */
    private static final int STANDS_OUT = 10;

    private static final int LEAST_PAUSES = 5;

    /** With 43 workers on two CPUs, pauses took five times as long on JDK 11, and hardly longer on 17 and 25. */
    private static final int FIRST_WITH_CHEAP_WAITING = 17;

    public GcThreadsRule() {
        super(RuleNames.GC_THREADS, "the collector has too many threads, or too few", CPU_PER_MB, WORKERS, TIME);
    }

    @Override
    public Check start(RuleContext context) {
        return new GcThreadsCheck(context);
    }

    private final class GcThreadsCheck extends RunCheck {
        private final double minNanos = value(TIME);
        private final CostTally judged = new CostTally();
        private final CostTally spinning = new CostTally();
        private double mostBusyCpus;
        private int mostWorkers;

        GcThreadsCheck(RuleContext context) {
            super(context);
        }

        @Override
        public void onPause(Pause pause) {
            if (pause.durationNanos() < minNanos
                    || !pause.isYoung()
                    || pause.cpu().isEmpty()) {
                return;
            }
            judged.add(pause);
            double busyCpus = Ratio.of(
                    usedNanos(pause),
                    Math.max(pause.durationNanos(), pause.cpu().get().realNanos()));
            mostBusyCpus = Math.max(mostBusyCpus, busyCpus);
            mostWorkers = Math.max(mostWorkers, pause.workers().orElse(0));
            OptionalLong survived = survivedBytes(pause);
            // Time in the kernel has other causes, and a failed evacuation has other work.
            long userNanos = pause.cpu().get().userNanos();
            if (survived.isPresent()
                    && pause.marks().isEmpty()
                    && busyCpus >= value(WORKERS)
                    && 2 * userNanos > usedNanos(pause)
                    && userNanos > value(CPU_PER_MB) * (10 + (survived.getAsLong() >> 20))) {
                spinning.add(pause);
            }
        }

        private static long usedNanos(Pause pause) {
            return pause.cpu().map(cpu -> cpu.userNanos() + cpu.systemNanos()).orElse(0L);
        }

        /** What stayed in the young generation, and what left it without being freed. Mixed pauses copy more than that. */
        private static OptionalLong survivedBytes(Pause pause) {
            Occupancy young = pause.spaces()
                    .getOrDefault(Names.Space.YOUNG, pause.spaces().get(Names.Space.EDEN));
            Occupancy heap = pause.heap().orElse(null);
            if (young == null || heap == null || pause.kind().equals(Names.Kind.YOUNG_MIXED)) {
                return OptionalLong.empty();
            }
            Occupancy survivor = pause.spaces().containsKey(Names.Space.YOUNG)
                    ? null
                    : pause.spaces().get(Names.Space.SURVIVOR);
            long youngBeforeBytes = young.beforeBytes() + (survivor == null ? 0 : survivor.beforeBytes());
            return OptionalLong.of(Math.max(0, youngBeforeBytes - (heap.beforeBytes() - heap.afterBytes())));
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            Run run = summary.run();
            int workers = mostWorkers > 0 ? mostWorkers : run.parallelWorkers().orElse(0);
            long goalNanos = goal(run).nanos();
            if (spinning.worstNanos() > Math.max(goalNanos, STANDS_OUT * RunLookup.medianYoungNanos(summary))) {
                return spin(summary);
            }
            boolean waitsBusily = ReleaseSpan.of(summary).first() < FIRST_WITH_CHEAP_WAITING;
            if (waitsBusily
                    && judged.atLeast(LEAST_PAUSES)
                    && workers >= value(WORKERS)
                    && 4 * mostBusyCpus <= workers) {
                return crowd(summary, workers);
            }
            int cpus = WorkerAdvice.cpus(run).orElse(0);
            boolean isAlone =
                    run.parallelWorkers().orElse(0) == 1 && cpus >= 4 && !RunLookup.uses(run, Names.Collector.SERIAL);
            return isAlone && judged.worstNanos() > goalNanos ? alone(summary, cpus) : Verdict.clear();
        }

        private Verdict spin(RunSummary summary) {
            Pause worst = spinning.worst();
            int count = (int) Math.max(2, Math.min(8, mostBusyCpus / 4));
            String message =
                    "The collector has far too many threads for its work: " + FindingText.name(worst) + " took "
                            + Amounts.duration(worst.durationNanos()) + " and " + Amounts.duration(usedNanos(worst))
                            + " of CPU time to copy "
                            + Amounts.size(survivedBytes(worst).orElseThrow()) + ".";
            return tooMany(summary, message, spinning, count)
                    .evidence(
                            "About " + Math.round(mostBusyCpus) + " threads spun while they waited for each other, in "
                                    + Amounts.count(spinning.count(), "pause") + " that took "
                                    + FindingText.cost(spinning) + ".")
                    .verdict();
        }

        private Verdict crowd(RunSummary summary, int workers) {
            int count = (int)
                    Math.min(WorkerAdvice.cpus(summary.run()).orElse(workers), Math.max(2, Math.round(mostBusyCpus)));
            String message = "The collector has " + workers + " threads, but they never got more than "
                    + Amounts.fixed(mostBusyCpus, 1) + " CPUs between them, so they wait for each other.";
            return tooMany(summary, message, judged, count)
                    .evidence("That is so in all " + Amounts.count(judged.count(), "young pause") + " of "
                            + Amounts.duration(Math.round(minNanos)) + " or more.")
                    .verdict();
        }

        private FindingBuilder tooMany(RunSummary summary, String message, CostTally pauses, int count) {
            return finding(summary, Severity.WARNING, message)
                    .blame(pauses)
                    .noteIfMinor()
                    .blameFlags("ParallelGCThreads")
                    .explains(RuleNames.CPU_STARVATION, RuleNames.KERNEL_TIME, RuleNames.WORKER_IMBALANCE)
                    .advise(WorkerAdvice.workers(summary.run(), count, "Use fewer GC threads."));
        }

        private Verdict alone(RunSummary summary, int cpus) {
            String message = "The collector has one thread on " + cpus + " CPUs, and its longest young pause took "
                    + Amounts.duration(judged.worstNanos()) + ".";
            return finding(summary, Severity.WARNING, message)
                    .blame(judged)
                    .blameFlags("ParallelGCThreads")
                    .advise(WorkerAdvice.workers(summary.run(), Math.min(8, cpus), "Share the pause among the CPUs."))
                    .verdict();
        }
    }
}
