package org.pauselens.memory.culprits;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.pauselens.api.event.CallStack;
import org.pauselens.api.event.OldObject;
import org.pauselens.memory.bounded.Leaders;
import org.pauselens.memory.sites.AllocationProfile;
import org.pauselens.memory.sites.MethodName;

/**
 * A site whose objects pile up. Start-up data and caches outlast a recording too, so it is known by when its survivors were
 * made: all through the run, from its first allocations on.
 */
record LeakSuspect(MethodName site, List<OldObject> survivors) {
    private static final double LEAST_SPAN = 0.4;
    private static final int LEAST_TENTHS = 3;
    private static final double MOST_UNKEPT_SHARE = 0.15;
    private static final double CHANCE = 0.02;

    /** The suspects among the old objects of a stretch of time, with most survivors first. */
    static List<LeakSuspect> among(List<OldObject> objects, AllocationProfile profile, long fromNanos, long toNanos) {
        Map<MethodName, List<OldObject>> bySite = objects.stream()
                .filter(object -> object.stack().site().isPresent())
                .collect(Collectors.groupingBy(
                        object -> MethodName.siteOf(object.stack()), LinkedHashMap::new, Collectors.toList()));
        return bySite.entrySet().stream()
                .map(each -> new LeakSuspect(each.getKey(), each.getValue()))
                .filter(suspect -> suspect.isSpreadOver(fromNanos, toNanos) && !suspect.isCache(profile))
                .sorted(Comparator.comparingInt(suspect -> -suspect.survivors.size()))
                .toList();
    }

    private LongStream nanos() {
        return survivors.stream().mapToLong(object -> object.time().nanos());
    }

    private boolean isSpreadOver(long fromNanos, long toNanos) {
        LongSummaryStatistics range = nanos().summaryStatistics();
        double runNanos = (double) Math.max(1, toNanos - fromNanos);
        return range.getMax() - range.getMin() >= LEAST_SPAN * runNanos
                && toNanos - range.getMax() <= LEAST_SPAN * runNanos
                && nanos().map(nanos -> (long) (10 * (nanos - fromNanos) / runNanos))
                                .distinct()
                                .count()
                        >= LEAST_TENTHS;
    }

    /** Whether its early objects have died: it allocated much before its oldest survivor, and too many survive for chance. */
    private boolean isCache(AllocationProfile profile) {
        double unkept = profile.site(site)
                .map(totals -> totals.shareBefore(nanos().min().orElseThrow()))
                .orElse(0.0);
        return unkept > MOST_UNKEPT_SHARE && Math.pow(1 - unkept, survivors.size()) < CHANCE;
    }

    /** Its line with most survivors. */
    String place() {
        return MethodName.withLine(commonest(object -> object.stack().site()).orElseThrow());
    }

    String className() {
        return commonest(object -> Optional.of(object.className())).orElseThrow();
    }

    /** The field that keeps them and, if it is another, the field of the program's own that is nearest to them. */
    Optional<String> holder() {
        return commonest(object -> {
            List<String> holders = object.holders();
            List<String> own = holders.stream()
                    .filter(field -> !CallStack.isPlatform(field))
                    .toList();
            if (own.isEmpty()) {
                return holders.stream().reduce((nearer, farther) -> farther);
            }
            return Optional.of(own.get(own.size() - 1) + (own.size() > 1 ? ", through " + own.get(0) : ""));
        });
    }

    private <T> Optional<T> commonest(Function<OldObject, Optional<T>> trait) {
        Leaders<T> counts = new Leaders<>(Math.max(2, survivors.size()));
        survivors.forEach(object -> trait.apply(object).ifPresent(value -> counts.add(value, 1)));
        return counts.first();
    }
}
