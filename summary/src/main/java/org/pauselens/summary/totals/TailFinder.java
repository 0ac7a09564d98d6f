package org.pauselens.summary.totals;

import java.util.List;
import java.util.Optional;
import org.pauselens.api.summary.Breakdown;
import org.pauselens.api.summary.Contribution;
import org.pauselens.api.summary.Tail;
import org.pauselens.summary.attribution.BreakdownDifference;
import org.pauselens.summary.attribution.PhaseLoad;
import org.pauselens.summary.attribution.WaitAttribution;

/** Finds the kinds of pause that make up a run's tail, and sets the slowest of each against its typical ones. */
final class TailFinder {
    private static final int MAX_KINDS = 3;

    /** In a short run 1% is one pause, which would hide a second kind that is nearly as slow. */
    private static final int MIN_PAUSES_IN_TAIL = 3;

    /** About 20%. The whole middle half may hold two sorts of pause, whose average is like neither. */
    private static final int TYPICAL_REACH_BUCKETS = 4;

    private TailFinder() {}

    static List<Tail> of(List<KindTotals> kinds) {
        DurationBuckets all = new DurationBuckets();
        for (KindTotals kind : kinds) {
            all.merge(kind.buckets);
        }
        long count = all.band(0, DurationBuckets.COUNT).pauses;
        if (count == 0) {
            return List.of();
        }
        int from = all.bucketAtRank(Math.max(1, count - Math.max(MIN_PAUSES_IN_TAIL, onePercent(count)) + 1));
        return kinds.stream()
                .filter(kind -> above(kind, from).pauses > 0)
                .sorted((a, b) -> NamedSequences.byTotal(above(a, from).nanos, a.name, above(b, from).nanos, b.name))
                .limit(MAX_KINDS)
                .map(TailFinder::of)
                .toList();
    }

    private static Tail of(KindTotals kind) {
        DurationBuckets buckets = kind.buckets;
        long count = kind.durations.count();
        int slowFrom = buckets.bucketAtRank(count - onePercent(count) + 1);

        DurationBuckets.Band slow = above(kind, slowFrom);
        DurationBuckets.Band middle = aroundMedian(kind, slowFrom);
        Breakdown slowest = average(kind, slow);
        Breakdown typical = middle.pauses == 0 ? null : average(kind, middle);
        return new View(
                kind.name,
                slow.pauses,
                slowest,
                middle.pauses,
                Optional.ofNullable(typical),
                BreakdownDifference.between(typical, slowest));
    }

    /** The average of a kind's typical pauses. */
    static Breakdown typical(KindTotals kind) {
        return average(kind, aroundMedian(kind, DurationBuckets.COUNT));
    }

    private static DurationBuckets.Band aroundMedian(KindTotals kind, int belowBucket) {
        DurationBuckets buckets = kind.buckets;
        long count = kind.durations.count();
        int median = buckets.bucketAtRank((count + 1) / 2);
        int from = Math.max(buckets.bucketAtRank(count / 4 + 1), median - TYPICAL_REACH_BUCKETS);
        int last = Math.min(buckets.bucketAtRank(count - count / 4), median + TYPICAL_REACH_BUCKETS);
        return buckets.band(from, Math.min(belowBucket, last + 1));
    }

    private static long onePercent(long count) {
        return (count + 99) / 100;
    }

    private static DurationBuckets.Band above(KindTotals kind, int bucket) {
        return kind.buckets.band(bucket, DurationBuckets.COUNT);
    }

    private static Breakdown average(KindTotals kind, DurationBuckets.Band band) {
        return WaitAttribution.of(PhaseLoad.root(kind.name, band.nanos / band.pauses, kind.phases.loads(band)));
    }

    private record View(
            String kind,
            long slowestCount,
            Breakdown slowest,
            long typicalCount,
            Optional<Breakdown> typical,
            List<Contribution> contributions)
            implements Tail {}
}
