package org.pauselens.tuning.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.api.summary.Severity;
import org.pauselens.tuning.forecast.HeapSizes;
import org.pauselens.tuning.liveset.CollectorFamily;
import org.pauselens.tuning.work.HeapPressure;

/** Judges whether a run without trouble would do as well in a much smaller heap. */
final class LargeHeap {
    private static final double LIVE_MULTIPLE = 4;
    /** ZGC and Shenandoah need room for what is allocated during a cycle. */
    private static final double CONCURRENT_MULTIPLE = 8;
    /** Pauses may take this share of the run in the smaller heap, even if they grow in step with the collections. */
    private static final double AFFORDABLE_SHARE = 0.02;
    /** A shorter run may not have met its real load. */
    private static final int LEAST_COLLECTIONS = 10;

    private static final long LEAST_BYTES = 256 << 20;

    private LargeHeap() {}

    static Optional<Finding> note(RunSummary summary, LiveSet live, HeapPressure pressure, double spareBytes) {
        CollectorFamily family = CollectorFamily.of(summary.run());
        boolean isConcurrent = family == CollectorFamily.CONCURRENT;
        long collections =
                summary.heap().afterCollectionBytes().map(Distribution::count).orElse(0L);
        boolean hadTrouble = pressure.failures().count() > 0
                || (pressure.fulls().count() > 0 && !family.reliesOnFulls())
                || summary.cost().stalledNanos().orElse(0) > 0;
        if (hadTrouble
                || collections < LEAST_COLLECTIONS
                || summary.pausedShare().isEmpty()) {
            return Optional.empty();
        }
        // What the JVM never committed costs nothing.
        long takenBytes = summary.heap().maxCapacityBytes().orElse(0);
        double forLiveBytes =
                Math.max((isConcurrent ? CONCURRENT_MULTIPLE : LIVE_MULTIPLE) * live.bytes(), 2.0 * live.mostBytes());
        double forPausesBytes = takenBytes * summary.pausedShare().getAsDouble() / AFFORDABLE_SHARE;
        long bytes = HeapSizes.roundUp(Math.max(LEAST_BYTES, Math.max(forLiveBytes, forPausesBytes)));
        if (bytes > takenBytes / 2 || takenBytes - bytes < spareBytes) {
            return Optional.empty();
        }
        JvmSettings settings = JvmSettings.of(summary.run());
        Action resize = settings.resizeHeap(
                "If this run saw the peak load, a smaller heap frees memory at little cost.", bytes);
        List<String> remove = new ArrayList<>(resize.remove());
        remove.addAll(settings.argumentsFor("NewSize", "MaxNewSize", "MinHeapSize", "SoftMaxHeapSize"));
        String size = JvmArguments.size(bytes);
        // An initial size that the input does not give may exceed the new maximum, and the JVM would not start.
        List<String> add =
                settings.number("InitialHeapSize").isPresent() ? resize.add() : List.of("-Xms" + size, "-Xmx" + size);
        String message = "The heap is much larger than it needs to be: " + (live.isUpperBound() ? "at most " : "about ")
                + Amounts.size(live.bytes()) + " is live in " + Amounts.size(takenBytes) + ", and pauses take "
                + Amounts.percent(summary.pausedShare().getAsDouble()) + " of the time.";
        return Optional.of(Finding.builder(HeapSizeRule.NAME, Severity.NOTE, message)
                .flags(List.of("MaxHeapSize"))
                .actions(List.of(resize.adding(add).removing(remove)))
                .build());
    }
}
