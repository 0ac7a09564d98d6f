package org.pauselens.diagnoses.advice;

import java.util.Optional;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;

/** Advice on the size of the heap and of its young generation, which many rules give. */
public final class HeapAdvice {
    private static final long MB = 1 << 20;

    private HeapAdvice() {}

    /** A larger heap, of the size that all rules agree on. */
    public static Action moreHeap(RunSummary summary, String why) {
        return moreHeap(summary, 1, why);
    }

    /** A larger heap, and at least so many times the present one. Without sizes in the input, it is only a sentence. */
    public static Action moreHeap(RunSummary summary, int times, String why) {
        long presentBytes = RunLookup.heapBytes(summary);
        long bytes = Math.max(
                summary.liveSet().map(LiveSet::largerHeapBytes).orElse(roundedUp(1.5 * presentBytes)),
                times > 1 ? roundedUp((double) times * presentBytes) : 0);
        String text = "Give the heap more room" + present(summary.run()) + ": " + why;
        return bytes > presentBytes ? JvmSettings.of(summary.run()).resizeHeap(text, bytes) : Action.of(text);
    }

    private static String present(Run run) {
        if (run.maxHeapBytes().isEmpty()) {
            return "";
        }
        long bytes = run.maxHeapBytes().getAsLong();
        boolean isDefault = Math.abs(Ratio.of(bytes, run.memoryBytes().orElse(0)) - 0.25) < 0.005
                && !JvmSettings.of(run).isChosen("MaxHeapSize", "MaxRAMPercentage");
        return " than " + (isDefault ? "the default, a quarter of the memory" : "its " + Amounts.size(bytes));
    }

    /** A young generation of twice the size, if the old one keeps two fifths of the heap and twice the live set. */
    public static Optional<Action> moreYoung(RunSummary summary, long seenBytes, String why) {
        long youngBytes = youngBytes(summary.run(), seenBytes);
        long heapBytes = RunLookup.heapBytes(summary);
        double roomBytes = Math.min(
                0.6 * heapBytes,
                heapBytes - 2.0 * summary.liveSet().map(LiveSet::mostBytes).orElse(0L));
        // One that is far too small goes straight to the JVM's default, a third of the heap.
        long bytes = (long) Math.min(roomBytes, Math.max(2.0 * youngBytes, heapBytes / 3.0)) / MB * MB;
        return youngBytes > 0 && bytes >= 1.5 * youngBytes
                ? Optional.of(Action.of("Enlarge the young generation from " + Amounts.size(youngBytes) + ": " + why)
                        .adding("-Xmn" + JvmArguments.size(bytes))
                        .removing(JvmSettings.of(summary.run()).argumentsFor("NewSize", "MaxNewSize", "NewRatio")))
                : Optional.empty();
    }

    /** Takes away a pause goal that G1 can meet only by collecting all the time. */
    public static Optional<Action> relaxG1Goal(Run run) {
        JvmSettings settings = JvmSettings.of(run);
        return settings.isChosen("MaxGCPauseMillis")
                        && settings.number("MaxGCPauseMillis").orElse(200) < 50
                ? Optional.of(Action.of("Relax the pause goal, which keeps the young generation at its smallest.")
                        .removing(settings.argumentsFor("MaxGCPauseMillis")))
                : Optional.empty();
    }

    /** A log leaves out the empty survivor space, so a size that the user chose is the better figure. */
    static long youngBytes(Run run, long seenBytes) {
        JvmSettings settings = JvmSettings.of(run);
        return Math.max(
                seenBytes,
                settings.isChosen("NewSize") ? settings.number("NewSize").orElse(0) : 0);
    }

    /** Whole megabytes with two significant digits, unless it is a multiple of 64 MB already. */
    public static long roundedUp(double bytes) {
        long megabytes = (long) Math.ceil(bytes / MB);
        long step = megabytes % 64 == 0
                ? 1
                : (long) Math.pow(10, Math.max(0, Long.toString(megabytes).length() - 2));
        return (megabytes + step - 1) / step * step * MB;
    }
}
