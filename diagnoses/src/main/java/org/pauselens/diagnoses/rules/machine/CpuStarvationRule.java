package org.pauselens.diagnoses.rules.machine;

import java.util.List;
import java.util.Set;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.CpuTimes;
import org.pauselens.api.event.Gauge;
import org.pauselens.api.event.GaugeReading;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.PhaseTable;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.spi.RuleContext;
import org.pauselens.api.spi.Threshold;
import org.pauselens.api.spi.Verdict;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.facts.GaugeRange;
import org.pauselens.diagnoses.facts.PhaseFinder;
import org.pauselens.diagnoses.facts.PhaseLookup;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;
import org.pauselens.diagnoses.rules.BuiltInRule;

/** Pauses in which the collector's threads were not running. */
public final class CpuStarvationRule extends BuiltInRule {
    private static final Threshold TIME =
            duration("time", "50ms", "shorter pauses are ignored, as CPU times are coarse");
    private static final Threshold CPUS =
            number("cpus", "1.1", "a parallel pause is starved if it keeps at most this many CPUs busy");
    private static final Threshold IDLE =
            number("idle", "0.5", "any pause is starved if it keeps fewer CPUs busy than this");
    private static final Threshold SHARE = share("share", "10%", "starved pauses, among those long enough to judge");
    private static final Threshold COUNT = number("count", "2", "the least number of starved pauses");

    private static final Threshold THROTTLED =
            share("throttled", "10%", "periods in which the container used up its CPU quota");

    private static final Set<String> PARALLEL_PHASES =
            Set.of("Evacuate Collection Set", "Parallel Time", "Scavenge", "ParNew");

    public CpuStarvationRule() {
        super(
                RuleNames.CPU_STARVATION,
                "GC threads are not getting CPU time",
                TIME,
                CPUS,
                IDLE,
                SHARE,
                COUNT,
                THROTTLED);
    }

    @Override
    public Check start(RuleContext context) {
        return new CpuStarvationCheck(context);
    }

    private final class CpuStarvationCheck extends RunCheck {
        private final double minNanos = value(TIME);
        private final CostTally starved = new CostTally();
        private final GaugeRange gauges = new GaugeRange();
        private final PhaseFinder parallelPhases = new PhaseFinder(PARALLEL_PHASES);
        private final PhaseFinder references = new PhaseFinder(PhaseLookup.REFERENCE_PROCESSING);
        /** The most CPUs that any pause kept busy. It stands in for the number of workers if the input lacks that. */
        private int workersSeen = 1;

        private long judged;
        private long longestIdleNanos;
        private double cpuNanos;
        private double realNanos;

        CpuStarvationCheck(RuleContext context) {
            super(context);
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
            double busyCpus = Ratio.of(usedNanos, cpu.realNanos());
            workersSeen = Math.max(workersSeen, (int) busyCpus);
            int workers = sharingWorkers(pause);
            boolean idle = busyCpus < value(IDLE);
            if (idle || (workers > 1 && busyCpus <= value(CPUS))) {
                starved.add(pause, Math.max(0, pause.durationNanos() - usedNanos / workers));
                longestIdleNanos = Math.max(longestIdleNanos, idle ? pause.durationNanos() : 0);
                cpuNanos += usedNanos;
                realNanos += cpu.realNanos();
            }
        }

        @Override
        public void onGaugeReading(GaugeReading reading) {
            gauges.add(reading);
        }

        /** The counters run from the container's start, so only their rise is of this run. */
        private void adviseOnThrottling(FindingBuilder finding) {
            long periods = gauges.rise(Gauge.CPU_PERIODS);
            double share = Ratio.of(gauges.rise(Gauge.THROTTLED_PERIODS), periods);
            if (periods == 0) {
                finding.advise("Look for container CPU throttling, busy neighbours and swapping.");
                return;
            }
            finding.evidence("The container was throttled in " + Amounts.percent(share) + " of its "
                            + Amounts.count(periods, "scheduling period") + ".")
                    .advise(
                            share > value(THROTTLED)
                                    ? "Raise the container's CPU limit, or remove it: its quota is what holds the threads back."
                                    : "Its CPU limit is not the cause. Look for busy neighbours and swapping.");
        }

        /** How many workers should have been busy for most of the pause. Only young pauses are parallel throughout. */
        private int sharingWorkers(Pause pause) {
            if (!pause.isYoung() || RunLookup.uses(run(), Names.Collector.SERIAL)) {
                return 1;
            }
            long halfNanos = pause.durationNanos() / 2;
            PhaseTable table = pause.phaseTable();
            int shared = parallelPhases.longest(table);
            boolean mostlySerial = (shared != PhaseFinder.NONE && table.value(shared) < halfNanos)
                    || references.sumNanos(table, halfNanos) > 0;
            return mostlySerial
                    ? 1
                    : Math.max(1, pause.workers().orElse(run().parallelWorkers().orElse(workersSeen)));
        }

        @Override
        public Verdict conclude(RunSummary summary) {
            boolean recurs = starved.atLeast(value(COUNT)) && Ratio.of(starved.count(), judged) > value(SHARE);
            if (!recurs && longestIdleNanos <= goal(summary.run()).nanos()) {
                return clearIfCpuTimes(summary);
            }
            Pause worst = starved.worst();
            CpuTimes cpu = worst.cpu().orElseThrow();
            int workers = sharingWorkers(worst);
            int cpus = summary.run().availableCpus().orElse(Integer.MAX_VALUE);
            String message = "GC threads were short of CPU in " + FindingText.countOf(starved.count(), judged, "pause")
                    + " of " + Amounts.duration(Math.round(minNanos)) + " or more: on average only "
                    + Amounts.fixed(Ratio.of(cpuNanos, realNanos), 2) + " CPUs were at work.";
            Run run = summary.run();
            FindingBuilder finding = finding(summary, Severity.WARNING, message)
                    .blame(starved)
                    .noteIfMinor()
                    .evidence("In " + FindingText.name(worst) + ", "
                            + (worst.workers().orElse(1) > 1 ? worst.workers().getAsInt() + " workers" : "the JVM")
                            + " got " + Amounts.duration(cpu.userNanos() + cpu.systemNanos()) + " of CPU time in "
                            + Amounts.duration(cpu.realNanos()) + ".")
                    .explains(RuleNames.WORKER_IMBALANCE);
            // Fewer workers do the same work on the same CPUs, so only more CPUs help. Far too many are for gc-threads.
            if (workers > cpus) {
                finding.advise("Give the JVM more CPUs: it has " + cpus + " for " + workers + " GC threads.");
            }
            List<String> claimed = JvmSettings.of(run).argumentsFor("ActiveProcessorCount");
            if (!claimed.isEmpty() && workers > 1) {
                finding.blameFlags("ActiveProcessorCount")
                        .advise("Check that the JVM really gets the CPUs that " + String.join(" ", claimed)
                                + " promises.");
            }
            adviseOnThrottling(finding);
            return finding.adviseIf(
                            longestIdleNanos > 0,
                            summary.run().jdkFeature().orElse(0) >= 17
                                    ? "If the log's disk blocks, log asynchronously, with -Xlog:async."
                                    : "If the log's disk blocks, write the log to a memory file system.")
                    .verdict();
        }
    }
}
