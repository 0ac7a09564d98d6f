package org.pauselens.launcher.cli.commands.watch;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** What a run did between two moments of its clock. An event counts where it ends. */
record ActivityWindow(List<Step> steps, long fromNanos, long toNanos) {
    static final long MINUTE_NANOS = 60_000_000_000L;
    static final long KEPT_NANOS = 10 * MINUTE_NANOS;

    enum Sort {
        PAUSE,
        STALL,
        CONCURRENT,
        GAP
    }

    /**
     * One event.
     *
     * @param afterBytes the heap after the latest collection so far, or -1
     * @param allocatedBytes what was allocated in the {@code overNanos} up to its end
     */
    record Step(Sort sort, long endNanos, long nanos, long afterBytes, long allocatedBytes, long overNanos) {}

    ActivityWindow last(long nanos) {
        long from = Math.max(fromNanos, toNanos - nanos);
        return new ActivityWindow(
                steps.stream().filter(step -> step.endNanos >= from).toList(), from, toNanos);
    }

    /** So many equal parts, in order. */
    List<ActivityWindow> parts(int count) {
        long partNanos = (toNanos - fromNanos) / count + 1;
        Map<Long, List<Step>> byPart =
                steps.stream().collect(Collectors.groupingBy(step -> (step.endNanos - fromNanos) / partNanos));
        return LongStream.range(0, count)
                .mapToObj(i -> new ActivityWindow(
                        byPart.getOrDefault(i, List.of()), fromNanos + i * partNanos, fromNanos + (i + 1) * partNanos))
                .toList();
    }

    /** In ascending order. */
    long[] durations(Sort sort) {
        return steps.stream()
                .filter(step -> step.sort == sort)
                .mapToLong(Step::nanos)
                .sorted()
                .toArray();
    }

    OptionalDouble share(Sort sort) {
        long coveredNanos = toNanos - fromNanos;
        for (Step step : steps) {
            coveredNanos -= step.sort == Sort.GAP ? Math.min(step.nanos, step.endNanos - fromNanos) : 0;
        }
        return coveredNanos > 0
                ? OptionalDouble.of((double) Arrays.stream(durations(sort)).sum() / coveredNanos)
                : OptionalDouble.empty();
    }

    OptionalDouble allocatedBytesPerSecond() {
        long overNanos = steps.stream().mapToLong(Step::overNanos).sum();
        long bytes = steps.stream()
                .filter(step -> step.overNanos > 0)
                .mapToLong(Step::allocatedBytes)
                .sum();
        return overNanos > 0 ? OptionalDouble.of(1e9 * bytes / overNanos) : OptionalDouble.empty();
    }

    /** The heap after the latest collection. */
    OptionalDouble afterBytes() {
        return steps.stream()
                .mapToDouble(Step::afterBytes)
                .filter(bytes -> bytes >= 0)
                .reduce((earlier, later) -> later);
    }
}
