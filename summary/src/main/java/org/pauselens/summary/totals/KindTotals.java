package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** The pauses of one kind. */
final class KindTotals {
    final String name;
    final Sequence durations;
    final NamedSequences causes;
    final DurationBuckets buckets = new DurationBuckets();
    final PhaseTotals phases;
    private final NameLimits limits;

    KindTotals(String name, NameLimits limits) {
        this.name = name;
        this.limits = limits;
        this.durations = limits.sequences().create();
        this.causes = new NamedSequences(limits);
        this.phases = new PhaseTotals("", limits);
    }

    void add(Pause pause) {
        long nanos = pause.durationNanos();
        durations.add(nanos);
        pause.cause().ifPresent(cause -> causes.get(cause).add(nanos));
        phases.addPause(pause.phaseTable(), buckets.add(DurationBuckets.bucketOf(nanos), 1, nanos));
    }

    void merge(KindTotals other) {
        durations.merge(other.durations);
        causes.merge(other.causes);
        phases.merge(other.phases, buckets.merge(other.buckets));
    }

    PauseKind view() {
        return new View(name, durations, causes.view(), phases.viewChildren(List.of()));
    }

    void write(Encoder out) throws IOException {
        out.sequence(durations);
        causes.write(out);
        phases.writeChildren(out, buckets.write(out));
    }

    void read(Decoder in) throws IOException {
        durations.merge(in.sequence(limits.sequences()));
        causes.read(in);
        phases.readChildren(in, buckets.read(in));
    }

    private record View(
            String name, Distribution durations, Map<String, Distribution> causes, List<PhaseSummary> phases)
            implements PauseKind {}
}
