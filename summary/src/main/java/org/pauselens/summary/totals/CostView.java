package org.pauselens.summary.totals;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;

/** The {@link Cost} of totals that no longer change. */
public record CostView(Totals totals, Optional<Cost.CrowdedPart> crowdedPart) implements Cost {
    @Override
    public Optional<LongStop> longestStop() {
        return totals.cost.stops.longest();
    }

    @Override
    public Optional<LongStop> longestCollectionStop() {
        return totals.cost.stops.longestCollection();
    }

    @Override
    public OptionalLong stoppedNanos() {
        return totals.paused.amount().isPresent() || longestStop().isPresent()
                ? OptionalLong.of(totals.cost.stops.stoppedNanos())
                : OptionalLong.empty();
    }

    @Override
    public OptionalLong stalledNanos() {
        return totals.cost.stalled.amount();
    }

    @Override
    public OptionalDouble stalledShare() {
        return totals.cost.stalled.per(1);
    }

    @Override
    public Map<String, Distribution> stalls() {
        return totals.cost.stalls.view();
    }

    @Override
    public List<SlowStall> slowestStalls() {
        return totals.cost.slowestStalls.view();
    }

    @Override
    public OptionalLong cpuNanos() {
        return totals.cost.cpu.amount();
    }

    @Override
    public OptionalDouble cpuCores() {
        return totals.cost.cpu.per(1);
    }

    @Override
    public Optional<String> cpuLeavesOut() {
        return Optional.of(String.join(", and ", totals.cost.cpuLeavesOut)).filter(words -> !words.isEmpty());
    }

    @Override
    public Map<String, Long> cycleCauses() {
        Map<String, Long> sorted = new LinkedHashMap<>();
        totals.cost.cycleCauses.entrySet().stream()
                .sorted((a, b) -> NamedSequences.byTotal(a.getValue(), a.getKey(), b.getValue(), b.getKey()))
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(sorted);
    }
}
