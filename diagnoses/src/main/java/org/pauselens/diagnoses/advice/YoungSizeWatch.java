package org.pauselens.diagnoses.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Names;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.diagnoses.facts.Ratio;
import org.pauselens.diagnoses.facts.RunLookup;

/**
 * Follows the size of the young generation, to tell whether it is pinned. Most logs lack the JVM's arguments, but G1 left to
 * itself keeps changing that size, between 5% and 60% of the heap.
 */
public final class YoungSizeWatch {
    private static final String[] FLAGS = {"NewSize", "MaxNewSize", "NewRatio", "G1NewSizePercent"};
    private static final int LEAST_PAUSES = 8;
    private static final double G1_LEAST = 0.05;
    private static final double G1_MOST = 0.6;

    private long pauses;
    private long largestBytes;
    private long lastBytes;
    private long repeats;
    private long repeatedBytes;
    private long beyondG1;
    private long leastBeyondBytes = Long.MAX_VALUE;

    public void add(Pause pause) {
        long bytes = pause.isYoung() ? sizeAfter(pause) : 0;
        long heapBytes = bytes == 0
                ? 0
                : pause.heap().map(heap -> heap.capacityBytes().orElse(0)).orElse(0L);
        if (heapBytes == 0) {
            return;
        }
        pauses++;
        largestBytes = Math.max(largestBytes, bytes);
        // The margin is for rounding to whole regions, of which a small heap has few.
        double margin = 0.01 + Ratio.of(2L << 20, heapBytes);
        double share = Ratio.of(bytes, heapBytes);
        if (share > G1_MOST + 2 * margin) {
            beyondG1++;
            leastBeyondBytes = Math.min(leastBeyondBytes, bytes);
        } else if (bytes == lastBytes && Math.abs(share - G1_LEAST) > margin && share < G1_MOST - margin) {
            repeats++;
            repeatedBytes = bytes;
        }
        lastBytes = bytes;
    }

    private static long sizeAfter(Pause pause) {
        Occupancy young = pause.spaces().get(Names.Space.YOUNG);
        Occupancy eden = pause.spaces().get(Names.Space.EDEN);
        Occupancy survivor = pause.spaces().get(Names.Space.SURVIVOR);
        if (eden != null && survivor != null && eden.capacityBytes().isPresent()) {
            return eden.capacityBytes().getAsLong() + survivor.afterBytes();
        }
        return young == null ? 0 : young.capacityBytes().orElse(0);
    }

    /** The greatest size seen, or 0. */
    public long largestBytes() {
        return largestBytes;
    }

    /** The size at which G1's young generation is held, if it is. */
    public OptionalLong pinnedBytes(Run run) {
        JvmSettings settings = JvmSettings.of(run);
        if (!RunLookup.uses(run, Names.Collector.G1) || settings.isLeftToJvm(FLAGS)) {
            return OptionalLong.empty();
        }
        if (pauses >= LEAST_PAUSES && beyondG1 >= 0.9 * pauses) {
            return OptionalLong.of(leastBeyondBytes);
        }
        if (pauses >= LEAST_PAUSES && repeats >= 0.9 * (pauses - 1)) {
            return OptionalLong.of(repeatedBytes);
        }
        if (!settings.isChosen("NewSize", "NewRatio")) {
            return OptionalLong.empty();
        }
        return settings.isChosen("NewSize")
                ? settings.number("NewSize")
                : LongStream.of(largestBytes).filter(bytes -> bytes > 0).findFirst();
    }

    /** Takes the pin away, if there is one. */
    public Optional<Action> unpin(Run run) {
        OptionalLong bytes = pinnedBytes(run);
        if (bytes.isEmpty()) {
            return Optional.empty();
        }
        String text = "Let G1 size the young generation, which is pinned at " + Amounts.size(bytes.getAsLong()) + ".";
        return Optional.of(
                run.arguments().isPresent()
                        ? Action.of(text).removing(JvmSettings.of(run).argumentsFor(FLAGS))
                        : Action.of(
                                        text
                                                + " The input does not say by what: NewSize, NewRatio and G1NewSizePercent do the same as -Xmn.")
                                .removing(List.of("-Xmn" + JvmArguments.size(bytes.getAsLong() >> 20 << 20))));
    }

    /** Twice the heap or more, for the young generation's sake. One of a fixed size would not grow with it. */
    public Action growWithHeap(RunSummary summary, String why) {
        Run run = summary.run();
        JvmSettings settings = JvmSettings.of(run);
        Action larger = HeapAdvice.moreHeap(summary, 2, "the young generation grows with it, and " + why);
        List<String> add = new ArrayList<>(larger.add());
        List<String> remove = new ArrayList<>(larger.remove());
        // CMS sizes its young generation by the number of its threads, whatever the heap.
        boolean followsHeap =
                settings.isLeftToJvm("NewSize", "MaxNewSize") && !RunLookup.uses(run, Names.Collector.CMS);
        if (!larger.changesFlags() || largestBytes == 0 || RunLookup.isConcurrent(run)) {
            return larger;
        } else if (RunLookup.uses(run, Names.Collector.G1)) {
            unpin(run).ifPresent(action -> remove.addAll(action.remove()));
        } else if (!followsHeap) {
            double bytes =
                    Math.max(2.0 * HeapAdvice.youngBytes(run, largestBytes), 2.0 * RunLookup.heapBytes(summary) / 3);
            add.add("-Xmn" + JvmArguments.size(HeapAdvice.roundedUp(bytes)));
            remove.addAll(settings.argumentsFor(FLAGS));
        }
        return larger.adding(add).removing(remove);
    }

    /** The pinned size as a share of the heap, or 0. */
    public double pinnedShare(RunSummary summary) {
        return Ratio.of(pinnedBytes(summary.run()).orElse(0), RunLookup.heapBytes(summary));
    }
}
