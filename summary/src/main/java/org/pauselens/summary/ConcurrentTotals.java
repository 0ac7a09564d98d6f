package org.pauselens.summary;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Distribution;

/** Concurrent cycles, or their parts, by name. Some have no duration, so they are counted apart. */
final class ConcurrentTotals {
    private final Budget budget;
    private final boolean cycles;
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final NamedSequences durations;

    ConcurrentTotals(Budget budget, boolean cycles) {
        this.budget = budget;
        this.cycles = cycles;
        this.durations = new NamedSequences(budget);
    }

    void add(ConcurrentPhase phase) {
        budget.count(counts, phase.name(), 1);
        Sequence sequence = durations.get(phase.name());
        if (phase.durationNanos().isPresent()) {
            sequence.add(phase.durationNanos().getAsLong());
        }
    }

    void merge(ConcurrentTotals other) {
        for (Map.Entry<String, Long> entry : other.counts.entrySet()) {
            budget.count(counts, entry.getKey(), entry.getValue());
        }
        durations.merge(other.durations);
    }

    void addViewsTo(List<ConcurrentSummary> views) {
        for (Map.Entry<String, Distribution> entry : durations.view().entrySet()) {
            long count = counts.getOrDefault(entry.getKey(), 0L);
            views.add(new View(entry.getKey(), cycles, count, Totals.unlessEmpty(entry.getValue())));
        }
    }

    void write(Encoder out) throws IOException {
        out.map(counts, out::number);
        durations.write(out);
    }

    void read(Decoder in) throws IOException {
        in.repeat(() -> budget.count(counts, in.text(), in.number()));
        durations.read(in);
    }

    private record View(String name, boolean isCycle, long count, Optional<Distribution> durations)
            implements ConcurrentSummary {}
}
