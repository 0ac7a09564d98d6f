package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.ConcurrentPhase;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.ConcurrentSummary;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** Concurrent cycles, or their parts, by name. Some have no duration, so they are counted apart. */
public final class ConcurrentTotals {
    private final NameLimits limits;
    private final boolean cycles;
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final NamedSequences durations;

    ConcurrentTotals(NameLimits limits, boolean cycles) {
        this.limits = limits;
        this.cycles = cycles;
        this.durations = new NamedSequences(limits);
    }

    public void add(ConcurrentPhase phase) {
        limits.count(counts, phase.name(), 1);
        Sequence sequence = durations.get(phase.name());
        phase.durationNanos().ifPresent(sequence::add);
    }

    void merge(ConcurrentTotals other) {
        other.counts.forEach((name, count) -> limits.count(counts, name, count));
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
        in.repeat(() -> limits.count(counts, in.text(), in.number()));
        durations.read(in);
    }

    private record View(String name, boolean isCycle, long count, Optional<Distribution> durations)
            implements ConcurrentSummary {}
}
