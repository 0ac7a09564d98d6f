package org.pauselens.openj9.rules;

import java.util.OptionalLong;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.summary.RunSummary;

/** The advice on sizes that several rules give, so that they agree. */
final class SizeAdvice {
    private static final long STEP_BYTES = 16 << 20;

    private SizeAdvice() {}

    /** It has no argument if the log lacks its header, since any size might then be smaller than the present one. */
    static Action moreHeap(RunSummary summary, String text) {
        OptionalLong presentBytes = summary.run().maxHeapBytes();
        if (presentBytes.isEmpty()) {
            return Action.of(text + " Raise -Xmx or -XX:MaxRAMPercentage.");
        }
        long leastBytes = presentBytes.getAsLong() + presentBytes.getAsLong() / 2;
        long bytes = Math.max(
                leastBytes, summary.liveSet().map(LiveSet::largerHeapBytes).orElse(0L));
        return JvmSettings.of(summary.run()).resizeHeap(text, rounded(bytes));
    }

    /** OpenJ9 refuses {@code -Xmn} beside {@code -Xmns} or {@code -Xmnx}, so the present ones are taken away. */
    static Action nursery(RunSummary summary, String text, long bytes) {
        JvmSettings settings = JvmSettings.of(summary.run());
        return Action.of(text)
                .adding("-Xmn" + JvmArguments.size(bytes))
                .removing(settings.argumentsFor("NewSize", "MaxNewSize", "Xmos", "Xmox"));
    }

    static long rounded(long bytes) {
        return (bytes + STEP_BYTES - 1) / STEP_BYTES * STEP_BYTES;
    }
}
