package org.pauselens.diagnoses.rules.settings;

import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Severity;
import org.pauselens.diagnoses.advice.HeapAdvice;
import org.pauselens.diagnoses.advice.WorkerAdvice;
import org.pauselens.diagnoses.facts.RunLookup;
import org.pauselens.diagnoses.finding.CostTally;
import org.pauselens.diagnoses.finding.FindingBuilder;
import org.pauselens.diagnoses.finding.FindingText;
import org.pauselens.diagnoses.finding.RuleNames;

/**
 * Sizes and counts that do not fit the machine or each other. Most need no arguments: a JVM never chooses such a value
 * itself.
 */
final class SizeChecks {
    private static final long MB = 1 << 20;
    private static final long GB = 1 << 30;

    private final FlagFaults faults;
    private final Run run;
    private final JvmSettings settings;
    private final long heapBytes;
    private final long limitBytes;
    private final long residentBytes;

    /** Takes the most memory that the process had resident, or 0 if that is unknown. */
    SizeChecks(FlagFaults faults, long residentBytes) {
        this.residentBytes = residentBytes;
        this.faults = faults;
        run = faults.summary().run();
        settings = faults.settings();
        heapBytes = run.maxHeapBytes().orElse(0);
        limitBytes = settings.memoryLimitBytes().orElse(0);
    }

    void heapFitsMemory(double mostShare) {
        long leftBytes = limitBytes - heapBytes;
        // On the smallest machines a JVM takes half by itself.
        if (limitBytes == 0
                || heapBytes <= 0.55 * limitBytes
                || (heapBytes <= mostShare * limitBytes && leftBytes >= 64 * MB)) {
            capsFitMemory();
            return;
        }
        Severity severity = leftBytes <= 0 ? Severity.CRITICAL : leftBytes > 2 * GB ? Severity.NOTE : Severity.WARNING;
        boolean byShare = settings.isChosen("MaxRAMPercentage") && !settings.isChosen("MaxHeapSize");
        long fittingBytes = Math.min(limitBytes / 4 * 3, limitBytes - Math.min(limitBytes / 2, 96 * MB)) / MB * MB;
        String message = "The heap may grow to " + Amounts.size(heapBytes) + " in " + Amounts.size(limitBytes)
                + " of memory. The JVM needs more beside it, so the kernel can kill the process without an OutOfMemoryError.";
        FindingBuilder finding = faults.add(severity, message, byShare ? "MaxRAMPercentage" : "MaxHeapSize");
        boolean holdsLiveSet = faults.summary()
                .liveSet()
                .filter(live -> !live.isUpperBound() && 1.5 * live.bytes() > fittingBytes)
                .isEmpty();
        if (holdsLiveSet) {
            finding.advise(
                    settings.resizeHeap("Leave a quarter of the memory to the rest of the process.", fittingBytes)
                            .removing(settings.argumentsFor("MaxHeapSize", "MaxRAMPercentage", "MaxRAMFraction")));
        }
        finding.advise((holdsLiveSet ? "Or raise" : "A smaller heap would not hold the live data, so raise")
                + " the memory limit to "
                + Amounts.size(HeapAdvice.roundedUp(heapBytes + Math.max(heapBytes / 3.0, 128.0 * MB))) + ".");
    }

    private void capsFitMemory() {
        String[] caps = Stream.of("MaxDirectMemorySize", "MaxMetaspaceSize")
                .filter(settings::isChosen)
                .toArray(String[]::new);
        long capBytes = Stream.of(caps)
                .mapToLong(cap -> Math.min(settings.number(cap).orElse(0), 1L << 60))
                .sum();
        if (limitBytes > 0 && heapBytes > 0 && capBytes > limitBytes - heapBytes) {
            double scale = 0.75 * (limitBytes - heapBytes) / capBytes;
            List<String> smaller = Stream.of(caps)
                    .map(cap -> "-XX:" + cap + "="
                            + JvmArguments.size(Math.max(
                                            1,
                                            (long) (scale * settings.number(cap).orElse(0)) / MB)
                                    * MB))
                    .toList();
            faults.add(
                            residentBytes > 0.9 * limitBytes ? Severity.WARNING : Severity.NOTE,
                            "The heap and " + String.join(" ", settings.argumentsFor(caps))
                                    + " add up to more than the " + Amounts.size(limitBytes)
                                    + " of memory, so the kernel can kill the process before a cap is reached.",
                            caps)
                    .advise(Action.of("Lower the caps to fit, if the program can live within them.")
                            .adding(smaller)
                            .removing(settings.argumentsFor(caps)));
        }
    }

    void workersFitCpus() {
        int cpus = WorkerAdvice.cpus(run).orElse(0);
        long workers = settings.number("ParallelGCThreads").orElse(0);
        long concurrent = settings.number("ConcGCThreads").orElse(0);
        if (cpus == 0 || RunLookup.uses(run, Names.Collector.SERIAL)) {
            return;
        }
        String onCpus =
                " on " + Amounts.count(cpus, "CPU") + ". They wait for each other, and use up a container's quota.";
        if (workers > 2L * cpus && !settings.isLeftToJvm("ParallelGCThreads")) {
            faults.add(Severity.WARNING, "The collector has " + workers + " threads" + onCpus, "ParallelGCThreads")
                    .explains(RuleNames.GC_THREADS, RuleNames.WORKER_IMBALANCE)
                    .advise(WorkerAdvice.workers(run, defaultWorkers(cpus), "Use as many as the JVM would by itself."));
        } else if (concurrent > cpus && !settings.isLeftToJvm("ConcGCThreads")) {
            faults.add(
                            Severity.WARNING,
                            "The collector has " + concurrent + " concurrent threads" + onCpus,
                            "ConcGCThreads")
                    .advise(Action.of("Leave most of the CPUs to the program.")
                            .adding("-XX:ConcGCThreads=" + Math.max(1, (defaultWorkers(cpus) + 2) / 4))
                            .removing(settings.argumentsFor("ConcGCThreads")));
        }
    }

    private static int defaultWorkers(int cpus) {
        return cpus <= 8 ? cpus : 8 + (cpus - 8) * 5 / 8;
    }

    void youngGenerationFits() {
        if (heapBytes > 0
                && settings.isChosen("NewSize")
                && settings.number("NewSize").orElse(0) >= 0.9 * heapBytes) {
            faults.addRemoval(
                            Severity.WARNING,
                            "leaves next to no old generation in a heap of " + Amounts.size(heapBytes) + ".",
                            "NewSize",
                            "MaxNewSize")
                    .ifPresent(finding ->
                            finding.explains(RuleNames.FULL_GC, RuleNames.EVACUATION_FAILURE, RuleNames.GC_OVERHEAD));
        } else if (RunLookup.uses(run, Names.Collector.G1) && settings.isChosen("MaxGCPauseMillis")) {
            faults.addRemoval(
                            Severity.WARNING,
                            "stops G1 from resizing the young generation, which is how it meets the pause goal.",
                            "NewSize",
                            "MaxNewSize",
                            "NewRatio")
                    .ifPresent(finding -> finding.explains(RuleNames.PAUSE_GOAL));
        }
    }

    /** From 32 GB a JVM has no choice, and a little below that a heap given as a percentage may lose them. */
    void referencesAreCompressed() {
        boolean isOff = settings.isChosen("UseCompressedOops")
                ? heapBytes < 32 * GB
                : heapBytes > 0 && heapBytes < 29 * GB && run.arguments().isEmpty();
        if (isOff && settings.isOff("UseCompressedOops") && !RunLookup.uses(run, Names.Collector.ZGC)) {
            faults.add(
                            Severity.WARNING,
                            "Compressed references are switched off, so each reference takes 8 bytes and not 4.",
                            "UseCompressedOops")
                    .advise(Action.of("Let the JVM compress them.").removing(List.of("-XX:-UseCompressedOops")));
        }
    }

    void stackSizeIsInKilobytes() {
        for (String argument : settings.argumentsFor("ThreadStackSize")) {
            long kilobytes = JvmArguments.number(argument.substring(argument.indexOf('=') + 1))
                    .orElse(0);
            if (kilobytes >= 64 * 1024 && kilobytes < 1L << 40 && argument.matches(".*[kKmMgG]")) {
                faults.add(
                                Severity.WARNING,
                                argument + " counts kilobytes, so it reserves " + Amounts.size(kilobytes * 1024)
                                        + " for each thread.",
                                "ThreadStackSize")
                        .advise(Action.of("Give the size in bytes.")
                                .adding("-Xss" + JvmArguments.size(kilobytes))
                                .removing(List.of(argument)));
            }
        }
    }

    /** {@code fulls} are the full collections that ran in a heap of well under its maximum size. */
    void heapStartsLargeEnough(CostTally fulls) {
        if (fulls.count() >= 2 && heapBytes > 0 && run.initialHeapBytes().orElse(heapBytes) < heapBytes / 2) {
            faults.add(
                            Severity.NOTE,
                            "The heap started at "
                                    + Amounts.size(run.initialHeapBytes().getAsLong()) + " of its "
                                    + Amounts.size(heapBytes) + ", and "
                                    + Amounts.count(fulls.count(), "full collection")
                                    + " ran before it had grown, taking " + FindingText.cost(fulls) + ".",
                            "InitialHeapSize")
                    .blame(fulls)
                    .advise(Action.of("Start at the full size.").adding("-Xms" + JvmArguments.size(heapBytes)));
        }
    }
}
