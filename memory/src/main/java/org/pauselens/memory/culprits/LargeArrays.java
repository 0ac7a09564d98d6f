package org.pauselens.memory.culprits;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.pauselens.api.advice.Action;
import org.pauselens.api.advice.JvmSettings;
import org.pauselens.api.event.AllocationSample;
import org.pauselens.api.event.Causes;
import org.pauselens.api.event.JvmArguments;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Run;
import org.pauselens.api.event.RunListener;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.Finding;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.memory.bounded.Leaders;
import org.pauselens.memory.sites.MethodName;

/**
 * Finds the code that allocates G1's humongous objects, by the best evidence at hand.
 *
 * <ol>
 *   <li>The sizes of the objects, where they were recorded.
 *   <li>A sample weighs at least as much as its object. So a line whose samples all weigh over half a region, too often for
 *       chance, makes such objects, and the least weight is about their size.
 *   <li>An allocation that set off a pause is done just after it. So a line that usually has the first heavy sample then is
 *       likely. That finds a line that makes small arrays too, but not the size.
 * </ol>
 */
public final class LargeArrays implements RunListener {
    private static final long LEAST_HUMONGOUS_BYTES = 512 << 10;
    private static final int MOST_LINES = 4_000;
    private static final int MOST_PAUSES = 1_000;
    private static final int LEAST_SAMPLES = 3;
    private static final double CHANCE = 0.001;
    private static final long JUST_AFTER_NANOS = 10_000_000;

    /** G1 did well with 16 regions, and badly with 8. */
    private static final int LEAST_REGIONS = 16;

    private record Maker(StackTraceElement line, String className, boolean isSizeExact) {}

    /** Samples whose sizes or weights are within a factor of two. */
    private record SizeClass(long count, long leastBytes, long mostBytes) {
        SizeClass plus(SizeClass other) {
            return new SizeClass(
                    count + other.count, Math.min(leastBytes, other.leastBytes), Math.max(mostBytes, other.mostBytes));
        }
    }

    private record Witness(long nanos, Maker maker, long weightBytes) {}

    private record Culprit(Maker maker, String sentence, long objectBytes) {}

    private final Map<Maker, NavigableMap<Long, SizeClass>> sizes = new LinkedHashMap<>();
    private final NavigableMap<Long, Optional<Witness>> byPauseStartNanos = new TreeMap<>();
    private final Map<Long, Long> endByStartNanos = new HashMap<>();
    private final ToLongFunction<StackTraceElement> survivors;

    /** Takes the number of old objects that come from a line. */
    public LargeArrays(ToLongFunction<StackTraceElement> survivors) {
        this.survivors = survivors;
    }

    @Override
    public void onPause(Pause pause) {
        if (pause.start().isPresent() && Causes.of(pause).equals(Causes.HUMONGOUS)) {
            long startNanos = pause.start().get().nanos();
            byPauseStartNanos.put(startNanos, Optional.empty());
            endByStartNanos.put(startNanos, startNanos + pause.durationNanos());
            if (byPauseStartNanos.size() > MOST_PAUSES) {
                endByStartNanos.remove(byPauseStartNanos.pollFirstEntry().getKey());
            }
        }
    }

    @Override
    public void onAllocationSample(AllocationSample sample) {
        boolean isLarge = sample.objectBytes() > LEAST_HUMONGOUS_BYTES;
        if (!sample.className().endsWith("[]")
                || sample.stack().site().isEmpty()
                || (sample.isSizeExact() && !isLarge)) {
            return;
        }
        Maker maker = new Maker(sample.stack().site().get(), sample.className(), sample.isSizeExact());
        if (sizes.size() < MOST_LINES || sizes.containsKey(maker)) {
            long sizeClass = isLarge ? Long.highestOneBit(sample.objectBytes() - 1) : 0;
            sizes.computeIfAbsent(maker, unused -> new TreeMap<>())
                    .merge(
                            sizeClass,
                            new SizeClass(sample.count(), sample.objectBytes(), sample.objectBytes()),
                            SizeClass::plus);
        }
        long nanos = sample.time().nanos();
        Map.Entry<Long, Optional<Witness>> pause = byPauseStartNanos.floorEntry(nanos);
        if (isLarge
                && pause != null
                && nanos < requireNonNull(endByStartNanos.get(pause.getKey())) + JUST_AFTER_NANOS
                && nanos < pause.getValue().map(Witness::nanos).orElse(Long.MAX_VALUE)) {
            byPauseStartNanos.put(pause.getKey(), Optional.of(new Witness(nanos, maker, sample.objectBytes())));
        }
    }

    public Finding nameIn(Finding finding, RunSummary summary) {
        long halfBytes = summary.run().regionBytes().orElse(0) / 2;
        Culprit culprit = halfBytes == 0
                ? null
                : bySize(halfBytes)
                        .or(() -> byWeight(halfBytes))
                        .or(() -> byTime(halfBytes))
                        .orElse(null);
        if (culprit == null) {
            return sizes.isEmpty()
                    ? FindingEdits.askingForProfile(finding, summary.run())
                    : FindingEdits.advisingLast(
                            finding,
                            Action.of(
                                    "The samples do not single out the code. To see it, record with"
                                            + " -XX:StartFlightRecording:filename=app.jfr,jdk.ObjectAllocationOutsideTLAB#enabled=true"));
        }
        Finding named = FindingEdits.saying(finding, culprit.sentence);
        return regions(culprit, summary.run())
                .map(action -> FindingEdits.advisingFirst(withoutRegions(named), action))
                .orElse(named);
    }

    private Collection<SizeClass> above(Maker maker, long halfBytes) {
        return requireNonNull(sizes.get(maker)).tailMap(halfBytes, true).values();
    }

    private static long count(Collection<SizeClass> classes) {
        return classes.stream().mapToLong(SizeClass::count).sum();
    }

    private Optional<Culprit> bySize(long halfBytes) {
        return sizes.keySet().stream()
                .filter(maker -> maker.isSizeExact && !above(maker, halfBytes).isEmpty())
                .max(Comparator.comparingLong(maker -> above(maker, halfBytes).stream()
                        .mapToLong(each -> each.count * each.mostBytes)
                        .sum()))
                .map(maker -> {
                    SizeClass all = above(maker, halfBytes).stream()
                            .reduce(SizeClass::plus)
                            .orElseThrow();
                    return new Culprit(
                            maker, allocates(maker) + " of up to " + Amounts.size(all.mostBytes) + ".", all.mostBytes);
                });
    }

    private Optional<Culprit> byWeight(long halfBytes) {
        List<Maker> weighed =
                sizes.keySet().stream().filter(maker -> !maker.isSizeExact).toList();
        ToLongFunction<Maker> heavy = maker -> count(above(maker, halfBytes));
        long allHeavy = weighed.stream().mapToLong(heavy).sum();
        long all = weighed.stream().mapToLong(maker -> count(above(maker, 0))).sum();
        return weighed.stream()
                .filter(maker -> {
                    long own = heavy.applyAsLong(maker);
                    double heavyElsewhere = (double) (allHeavy - own) / Math.max(1, all - own);
                    return own == count(above(maker, 0))
                            && own >= LEAST_SAMPLES
                            && Math.pow(heavyElsewhere, (double) own) < CHANCE;
                })
                .max(Comparator.comparingLong(heavy))
                .map(maker -> {
                    long bytes = above(maker, halfBytes).iterator().next().leastBytes;
                    return new Culprit(maker, allocates(maker) + " of about " + Amounts.size(bytes) + ".", bytes);
                });
    }

    private Optional<Culprit> byTime(long halfBytes) {
        Leaders<Maker> votes = new Leaders<>(MOST_PAUSES);
        byPauseStartNanos.values().stream()
                .flatMap(Optional::stream)
                .filter(witness -> witness.weightBytes > halfBytes)
                .forEach(witness -> votes.add(witness.maker, 1));
        return votes.first()
                .filter(maker -> votes.sum(maker) >= LEAST_SAMPLES && votes.share(maker) >= 2.0 / 3)
                .map(maker -> new Culprit(
                        maker,
                        "It is probably " + allocates(maker).replace(" allocates ", " that allocates ")
                                + " this large.",
                        0));
    }

    private static String allocates(Maker maker) {
        return MethodName.withLine(maker.line) + " allocates " + MethodName.withoutPackage(maker.className) + " arrays";
    }

    /** Nothing if the objects last: G1 never copies humongous objects, but would have to copy these. */
    private Optional<Action> regions(Culprit culprit, Run run) {
        long regionBytes = Long.highestOneBit(Math.max(0, 4 * culprit.objectBytes - 1));
        if (regionBytes == 0
                || regionBytes * LEAST_REGIONS > run.maxHeapBytes().orElse(0)
                || survivors.applyAsLong(culprit.maker.line) >= LEAST_SAMPLES) {
            return Optional.empty();
        }
        return Optional.of(Action.of("Use regions in which those arrays are ordinary objects.")
                .adding("-XX:G1HeapRegionSize=" + JvmArguments.size(regionBytes))
                .removing(JvmSettings.of(run).argumentsFor("G1HeapRegionSize")));
    }

    /** The rule's own size is a guess. */
    private static Finding withoutRegions(Finding finding) {
        return finding.toBuilder()
                .actions(finding.actions().stream()
                        .filter(action ->
                                action.add().stream().noneMatch(flag -> flag.startsWith("-XX:G1HeapRegionSize=")))
                        .toList())
                .build();
    }
}
