package org.pauselens.tuning.prescription;

import java.util.List;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.tuning.forecast.HeapLayout;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.liveset.CollectorFamily;

/** Brings the sizes and thread counts that depend on a changed setting into line with it, so that the JVM starts. */
final class DependentSizes {
    private static final long MB = 1 << 20;
    private static final long LARGEST_DEFAULT_REGION = 32 * MB;
    /** G1 aims at this many regions. */
    private static final long USUAL_REGIONS = 2048;

    private static final long LEAST_REGIONS = 16;

    private final ArgumentEdits changes;
    private final JvmSettings settings;
    private final CollectorFamily family;

    DependentSizes(ArgumentEdits changes, Run run) {
        this.changes = changes;
        settings = JvmSettings.of(run);
        family = ActionJoiner.newCollector(changes).isPresent() ? CollectorFamily.OTHER : CollectorFamily.of(run);
    }

    /** Fits the other sizes to a new maximum heap. */
    void fitTo(long heapBytes, HeapLayout present) {
        fitBounds(heapBytes, present.heapBytes());
        fitYoung(heapBytes, present);
        fitRegions(heapBytes);
    }

    /** For another VM, whose rules chose the sizes: keeps their shares in a heap that is smaller than they asked for. */
    void scaleAdvised(long wantedBytes, long heapBytes) {
        if (heapBytes < wantedBytes) {
            changes.number("InitialHeapSize")
                    .ifPresent(bytes -> changes.set("-Xms" + JvmArguments.size(Math.min(bytes, heapBytes))));
            changes.number("NewSize")
                    .ifPresent(bytes -> changes.set(
                            "-Xmn" + JvmArguments.size(HeapSizes.roundDown((double) bytes * heapBytes / wantedBytes))));
        }
    }

    /** The JVM refuses to start if any of these exceeds the maximum. */
    private void fitBounds(long heapBytes, long presentBytes) {
        long initialBytes = changes.resulting("InitialHeapSize", settings).orElse(0);
        long leastBytes = settings.isChosen("MinHeapSize")
                ? changes.resulting("MinHeapSize", settings).orElse(0)
                : 0;
        boolean wasAdvisedAsFixed = changes.number("InitialHeapSize").orElse(0) >= Math.max(1, presentBytes);
        if (initialBytes > heapBytes || leastBytes > heapBytes || (wasAdvisedAsFixed && initialBytes != heapBytes)) {
            changes.set("-Xms" + JvmArguments.size(heapBytes));
        }
        if ((settings.isChosen("SoftMaxHeapSize") || changes.touches("SoftMaxHeapSize"))) {
            changes.resulting("SoftMaxHeapSize", settings).ifPresent(bytes -> {
                double share = Math.min(1, (double) bytes / (double) Math.max(1, presentBytes));
                changes.set(
                        "-XX:SoftMaxHeapSize=" + JvmArguments.size(HeapSizes.roundDown(share * (double) heapBytes)));
            });
        }
    }

    private void fitYoung(long heapBytes, HeapLayout present) {
        boolean isAdvised = changes.touches(ArgumentEdits.YOUNG_SIZES);
        long youngBytes = isAdvised ? changes.number("NewSize").orElse(0) : present.youngBytes();
        if (youngBytes == 0) {
            return;
        }
        double share = (double) youngBytes / (double) heapBytes;
        if (isAdvised ? share <= 0.75 : suits(share)) {
            return;
        }
        List<String> chosen = settings.argumentsFor("NewSize", "MaxNewSize");
        changes.drop("NewSize", "MaxNewSize");
        changes.remove(chosen);
        if (family.hasFixedGenerations() && (chosen.isEmpty() || family == CollectorFamily.CMS)) {
            changes.set("-Xmn" + JvmArguments.size(HeapSizes.roundUp((double) heapBytes / 3)));
        }
    }

    /** G1 does best when it is free to choose. A small young generation is how users of CMS keep its pauses short. */
    private boolean suits(double youngShare) {
        return family.hasFixedGenerations()
                && youngShare <= 0.45
                && (youngShare >= 0.25 || family == CollectorFamily.CMS);
    }

    private void fitRegions(long heapBytes) {
        if (family != CollectorFamily.G1
                || !(settings.isChosen("G1HeapRegionSize") || changes.touches("G1HeapRegionSize"))) {
            return;
        }
        changes.resulting("G1HeapRegionSize", settings).ifPresent(bytes -> {
            long leastBytes = Math.min(LARGEST_DEFAULT_REGION, Long.highestOneBit(heapBytes / USUAL_REGIONS));
            long mostBytes = Math.max(MB, Long.highestOneBit(heapBytes / LEAST_REGIONS));
            long fittingBytes = Math.min(mostBytes, Math.max(leastBytes, bytes));
            if (fittingBytes != bytes) {
                changes.set("-XX:G1HeapRegionSize=" + JvmArguments.size(fittingBytes));
            }
        });
    }

    /** G1 and Shenandoah refuse to start with more concurrent threads than parallel ones. ZGC has no such limit. */
    void fitThreads() {
        long parallel = changes.resulting("ParallelGCThreads", settings).orElse(Long.MAX_VALUE);
        long concurrent = changes.resulting("ConcGCThreads", settings).orElse(0);
        boolean isSet = changes.touches("ConcGCThreads") || settings.isChosen("ConcGCThreads");
        boolean isAffected = changes.touches("ParallelGCThreads", "ConcGCThreads") || family == CollectorFamily.OTHER;
        boolean staysZgc = settings.isOn("UseZGC") && family == CollectorFamily.CONCURRENT;
        if (isSet && isAffected && !staysZgc && parallel > 0 && concurrent > parallel) {
            changes.set("-XX:ConcGCThreads="
                    + (changes.touches("ConcGCThreads") ? parallel : Math.max(1, (parallel + 2) / 4)));
        }
    }
}
