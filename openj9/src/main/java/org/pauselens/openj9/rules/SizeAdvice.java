package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;

/** The advice on sizes that several rules give, so that they agree. */
final class SizeAdvice {
    private static final long STEP_BYTES = 16 << 20;

    /** A heap that stayed below this share of its maximum was not held back by that. */
    private static final double NEAR_MAXIMUM = 0.9;

    private SizeAdvice() {}

    /** OpenJ9 grows its heap only as it must. Where it never came near the maximum, a larger start is what gives room. */
    static Action moreHeap(RunSummary summary, String text) {
        long mostBytes = summary.run().maxHeapBytes().orElse(0);
        long reachedBytes = summary.heap().maxCapacityBytes().orElse(mostBytes);
        if (reachedBytes >= NEAR_MAXIMUM * mostBytes) {
            return largerMaximum(summary, text);
        }
        return Action.of(text + " The heap grew to only " + Amounts.size(reachedBytes) + ", so start it larger.")
                .adding("-Xms" + JvmArguments.size(Math.min(mostBytes, rounded(2 * reachedBytes))))
                .removing(JvmSettings.of(summary.run()).argumentsFor("InitialRAMPercentage"));
    }

    /** It has no argument if the log lacks its header, since any size might then be smaller than the present one. */
    static Action largerMaximum(RunSummary summary, String text) {
        OptionalLong presentBytes = summary.run().maxHeapBytes();
        if (presentBytes.isEmpty()) {
            return Action.of(text + " Raise -Xmx or -XX:MaxRAMPercentage.");
        }
        long leastBytes = presentBytes.getAsLong() + presentBytes.getAsLong() / 2;
        long bytes = Math.max(
                leastBytes, summary.liveSet().map(LiveSet::largerHeapBytes).orElse(0L));
        return JvmSettings.of(summary.run()).resizeHeap(text, rounded(bytes));
    }

    /** OpenJ9 refuses {@code -Xmn} beside {@code -Xmns} or {@code -Xmnx}, and beside an {@code -Xms} that is no larger. */
    static Action withNursery(Action action, RunSummary summary, long bytes) {
        JvmSettings settings = JvmSettings.of(summary.run());
        List<String> add = new ArrayList<>(action.add());
        if (settings.isChosen("InitialHeapSize")
                && settings.number("InitialHeapSize").orElse(0) < 2 * bytes
                && add.stream().noneMatch(option -> option.startsWith("-Xms"))) {
            add.add("-Xms" + JvmArguments.size(2 * bytes));
        }
        add.add("-Xmn" + JvmArguments.size(bytes));
        List<String> remove = new ArrayList<>(action.remove());
        remove.addAll(settings.argumentsFor("NewSize", "MaxNewSize", "Xmos", "Xmox"));
        return action.adding(add).removing(remove);
    }

    static long rounded(long bytes) {
        return (bytes + STEP_BYTES - 1) / STEP_BYTES * STEP_BYTES;
    }
}
