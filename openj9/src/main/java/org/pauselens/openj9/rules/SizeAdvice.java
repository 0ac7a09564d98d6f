package org.pauselens.openj9.rules;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.advice.LiveSet;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;

/** The advice on sizes that several rules give, so that they agree. */
final class SizeAdvice {
    private static final long STEP_BYTES = 16 << 20;

    /** A heap that stayed below this share of its maximum was not held back by that. */
    private static final double NEAR_MAXIMUM = 0.9;

    private SizeAdvice() {}

    /** The size that the heap can grow to, or the largest number if that is not known. */
    static long reachableBytes(Run run) {
        JvmSettings settings = JvmSettings.of(run);
        long mostBytes = run.maxHeapBytes().orElse(Long.MAX_VALUE);
        long bytes = Math.min(mostBytes, settings.number("Xsoftmx").orElse(mostBytes));
        OptionalLong tenureBytes = settings.number("Xmox");
        return tenureBytes.isEmpty()
                ? bytes
                : Math.min(
                        bytes,
                        tenureBytes.getAsLong() + settings.number("MaxNewSize").orElse(mostBytes / 4));
    }

    /** OpenJ9 grows its heap only as it must. Where it never came near its limit, a larger start is what gives room. */
    static Action moreHeap(RunSummary summary, String text) {
        long mostBytes = reachableBytes(summary.run());
        long reachedBytes = summary.heap().maxCapacityBytes().orElse(mostBytes);
        if (summary.run().maxHeapBytes().isEmpty() || reachedBytes >= NEAR_MAXIMUM * mostBytes) {
            return largerMaximum(summary, text);
        }
        return Action.of(text + " The heap grew to only " + Amounts.size(reachedBytes) + ", so start it larger.")
                .adding("-Xms" + JvmArguments.size(Math.min(mostBytes, rounded(2 * reachedBytes))))
                .removing(JvmSettings.of(summary.run()).argumentsFor("InitialRAMPercentage", "Xmos"));
    }

    /** It has no argument if the log lacks its header, since any size might then be smaller than the present one. */
    static Action largerMaximum(RunSummary summary, String text) {
        OptionalLong presentBytes = summary.run().maxHeapBytes();
        if (presentBytes.isEmpty()) {
            return Action.of(text + " Raise -Xmx or -XX:MaxRAMPercentage.");
        }
        long reachableBytes = reachableBytes(summary.run());
        long bytes = reachableBytes + reachableBytes / 2;
        if (reachableBytes == presentBytes.getAsLong()) {
            bytes = Math.max(
                    bytes, summary.liveSet().map(LiveSet::largerHeapBytes).orElse(0L));
        }
        JvmSettings settings = JvmSettings.of(summary.run());
        return withoutCaps(
                bytes <= presentBytes.getAsLong()
                        ? Action.of(text + " Let it grow to its maximum.")
                        : settings.resizeHeap(text, rounded(bytes)),
                settings);
    }

    /** These options would keep the heap from a new size, or the JVM from starting with it. */
    private static Action withoutCaps(Action action, JvmSettings settings, String... others) {
        Set<String> remove = new LinkedHashSet<>(action.remove());
        remove.addAll(settings.argumentsFor("Xmos", "Xmox", "Xsoftmx"));
        remove.addAll(settings.argumentsFor(others));
        return action.removing(List.copyOf(remove));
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
        return withoutCaps(action.adding(add), settings, "NewSize", "MaxNewSize");
    }

    static long rounded(long bytes) {
        return (bytes + STEP_BYTES - 1) / STEP_BYTES * STEP_BYTES;
    }
}
