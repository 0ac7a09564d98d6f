package org.pauselens.tuning.prescription;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.pauselens.api.advice.Forecast;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.Prescription;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.tuning.forecast.HeapLayout;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.liveset.CollectorFamily;

/** Puts one run's prescription together: the findings' actions, fitted to the memory and to each other. */
public final class PrescriptionWriter {
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?]) (?=[A-Z0-9])");
    /** A heap that grows by less than this is not worth a restart. */
    private static final double LEAST_GAIN = 1.15;

    private final RunSummary summary;
    private final HeapLayout present;
    private final Function<HeapLayout, Forecast> forecaster;
    private final ProcessMemory memory;
    private final ActionJoiner joiner;
    private final ArgumentEdits changes;
    private final List<String> remarks = new ArrayList<>();
    private boolean isHeldBack;

    private PrescriptionWriter(
            RunSummary summary, HeapLayout present, Function<HeapLayout, Forecast> forecaster, ProcessMemory memory) {
        this.summary = summary;
        this.present = present;
        this.forecaster = forecaster;
        this.memory = memory;
        joiner = new ActionJoiner(summary);
        changes = joiner.changes();
    }

    /**
     * The prescription for a summary that has its findings; absent if they change no argument.
     *
     * @param present the sizes that the run had
     * @param leakRemark what more heap would buy, if the run leaks
     */
    public static Optional<Prescription> write(
            RunSummary summary,
            HeapLayout present,
            Function<HeapLayout, Forecast> forecaster,
            ProcessMemory memory,
            Optional<String> leakRemark) {
        PrescriptionWriter writer = new PrescriptionWriter(summary, present, forecaster, memory);
        leakRemark.ifPresent(writer.remarks::add);
        return writer.joiner.treated().isEmpty() ? Optional.empty() : Optional.of(writer.prescription());
    }

    private Prescription prescription() {
        Run run = summary.run();
        long wantedBytes = changes.heapBytes(present.heapBytes(), run);
        long heapBytes = withinMemory(wantedBytes);
        boolean isResized = heapBytes != present.heapBytes();
        DependentSizes dependents = new DependentSizes(changes, run);
        if (!run.isHotSpot()) {
            dependents.scaleAdvised(wantedBytes, heapBytes);
        } else {
            if (isResized) {
                dependents.fitTo(heapBytes, present);
                remarkOnNewHeap(heapBytes);
            }
            dependents.fitThreads();
        }
        if (ActionJoiner.newCollector(changes).isEmpty()) {
            CollectorChoice.remark(summary, isHeldBack).ifPresent(remarks::add);
        }
        Finding chief = summary.findings().get(0);
        if (!joiner.treated().contains(chief)) {
            remarks.add("This does not cure the first finding, " + chief.rule() + ": see its advice.");
        }
        String cause = SENTENCE_END.split(joiner.treated().get(0).message(), 2)[0];
        return Prescription.of(
                changes.toAction(cause),
                ChangeForecast.of(changes, heapBytes, joiner.treated(), run, forecaster, present),
                isResized ? OptionalLong.of(memory.neededFor(heapBytes)) : OptionalLong.empty(),
                remarks);
    }

    /** Lowers a larger heap to what the memory limit holds if that still helps, and else says that the limit must rise. */
    private long withinMemory(long wantedBytes) {
        long limitBytes = JvmSettings.of(summary.run()).memoryLimitBytes().orElse(Long.MAX_VALUE);
        // A heap that does not grow has shown what it needs beside it, or was sized for the limit by a rule.
        if ((wantedBytes <= present.heapBytes() ? wantedBytes : memory.neededFor(wantedBytes)) <= limitBytes) {
            return wantedBytes;
        }
        isHeldBack = true;
        long fittingBytes = memory.largestHeapIn(limitBytes);

        String needed = Amounts.size(memory.neededFor(wantedBytes));
        if (fittingBytes < Math.max(LEAST_GAIN * present.heapBytes(), (double) HeapSizes.least(summary))) {
            remarks.add(
                    0,
                    "The memory limit must rise first, from " + Amounts.size(limitBytes) + " to " + needed
                            + ": it has no room for a heap of " + Amounts.size(wantedBytes) + ".");
            return wantedBytes;
        }
        remarks.add("This is the largest heap that fits the memory limit of " + Amounts.size(limitBytes)
                + ". A heap of " + Amounts.size(wantedBytes) + " would be better, for which the limit must rise to "
                + needed + ".");
        changes.drop("MaxRAMPercentage");
        changes.set("-Xmx" + JvmArguments.size(fittingBytes));
        return fittingBytes;
    }

    private void remarkOnNewHeap(long heapBytes) {
        CollectorFamily family = CollectorFamily.of(summary.run());
        if (family == CollectorFamily.G1 && present.youngBytes() > 0 && !changes.touches(ArgumentEdits.YOUNG_SIZES)) {
            remarks.add("The young generation stayed at " + Amounts.size(present.youngBytes())
                    + ". If an argument such as -Xmn fixes it, remove that too.");
        }
        boolean wasCompressed = summary.run()
                .compressedOops()
                .orElse(!summary.run().collector().equals(Optional.of(Names.Collector.ZGC)));
        if (wasCompressed
                && present.heapBytes() <= HeapSizes.COMPRESSED_LIMIT
                && heapBytes > HeapSizes.COMPRESSED_LIMIT) {
            remarks.add("From 32 GB on, references take twice the room, so the live set will grow.");
        }
    }
}
