package org.pauselens.summary;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;
import org.pauselens.api.event.Names;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.HeapSummary;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.RunSummary;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/**
 * What a merge keeps of each run's cost beside its pauses: enough to rank it, and to measure the spread of repeated runs.
 *
 * @param longestStopNanos of those that held a pause
 * @param cpuScope what the collector's CPU time leaves out; two such times compare only if this is equal
 * @param allocatedBytes absent where only a lower bound is known
 */
public record MemberCost(
        OptionalLong longestStopNanos,
        OptionalLong stalledNanos,
        long stalls,
        OptionalLong gcCpuNanos,
        String cpuScope,

        OptionalLong cycleNanos,
        OptionalLong allocatedBytes,
        long fullCollections,
        long fullNanos) {

    public static MemberCost of(RunSummary run) {
        HeapSummary heap = run.heap();
        List<Distribution> fulls = run.kinds().stream()
                .filter(kind -> kind.name().equals(Names.Kind.FULL))
                .map(PauseKind::durations)
                .toList();
        Cost cost = run.cost();
        return new MemberCost(
                cost.longestCollectionStop().stream()
                        .mapToLong(Cost.LongStop::durationNanos)
                        .findFirst(),
                cost.stalledNanos(),
                cost.stalls().values().stream().mapToLong(Distribution::count).sum(),
                cost.cpuNanos(),
                cost.cpuLeavesOut().orElse(""),
                run.concurrent().stream()
                        .filter(ConcurrentSummary::isCycle)
                        .flatMap(cycles -> cycles.durations().stream())
                        .mapToLong(Distribution::sum)
                        .reduce(Long::sum),
                heap.allocationIsLowerBound() ? OptionalLong.empty() : heap.allocatedBytes(),
                fulls.stream().mapToLong(Distribution::count).sum(),
                fulls.stream().mapToLong(Distribution::sum).sum());
    }

    void write(Encoder out) throws IOException {
        out.optional(longestStopNanos);
        out.optional(stalledNanos);
        out.number(stalls);
        out.optional(gcCpuNanos);
        out.text(cpuScope);

        out.optional(cycleNanos);
        out.optional(allocatedBytes);
        out.numbers(fullCollections, fullNanos);
    }

    static MemberCost read(Decoder in) throws IOException {
        return new MemberCost(
                in.optionalLong(),
                in.optionalLong(),
                in.number(),
                in.optionalLong(),
                in.text(),
                in.optionalLong(),
                in.optionalLong(),
                in.number(),
                in.number());
    }
}
