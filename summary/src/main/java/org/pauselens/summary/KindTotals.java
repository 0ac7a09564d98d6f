package org.pauselens.summary;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.pauselens.api.event.Pause;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.PauseKind;
import org.pauselens.api.summary.PhaseSummary;

/** The pauses of one kind. */
final class KindTotals {
    final String name;
    final Sequence durations;
    final NamedSequences causes;
    final DurationBuckets buckets = new DurationBuckets();
    final PhaseTotals phases;
    private final Budget budget;
    private final RowTargets targets;

    KindTotals(String name, Budget budget) {
        this.name = name;
        this.budget = budget;
        this.durations = budget.sequences().create();
        this.causes = new NamedSequences(budget);
        this.phases = new PhaseTotals("", budget);
        this.targets = new RowTargets(phases);
    }

    void add(Pause pause) {
        long nanos = pause.durationNanos();
        durations.add(nanos);
        if (pause.cause().isPresent()) {
            causes.get(pause.cause().get()).add(nanos);
        }
        targets.add(pause.phaseTable(), buckets.add(DurationBuckets.bucketOf(nanos), 1, nanos));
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
        durations.merge(in.sequence(budget.sequences()));
        causes.read(in);
        phases.readChildren(in, buckets.read(in));
    }

    private record View(
            String name, Distribution durations, Map<String, Distribution> causes, List<PhaseSummary> phases)
            implements PauseKind {}
}
