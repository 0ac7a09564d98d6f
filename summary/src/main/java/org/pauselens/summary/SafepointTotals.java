package org.pauselens.summary;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.SafepointSummary;

/** All stops of the program. */
final class SafepointTotals {
    private final Budget budget;
    private final Sequence stopped;
    private final Sequence reaching;
    private final NamedSequences operations;

    SafepointTotals(Budget budget) {
        this.budget = budget;
        this.stopped = budget.sequences().create();
        this.reaching = budget.sequences().create();
        this.operations = new NamedSequences(budget);
    }

    void add(Safepoint safepoint) {
        stopped.add(safepoint.stoppedNanos());
        if (safepoint.reachingNanos().isPresent()) {
            reaching.add(safepoint.reachingNanos().getAsLong());
        }
        if (safepoint.operation().isPresent()) {
            operations.get(safepoint.operation().get()).add(safepoint.stoppedNanos());
        }
    }

    void merge(SafepointTotals other) {
        stopped.merge(other.stopped);
        reaching.merge(other.reaching);
        operations.merge(other.operations);
    }

    Optional<SafepointSummary> view() {
        return stopped.count() == 0
                ? Optional.empty()
                : Optional.of(new View(stopped, Totals.unlessEmpty(reaching), operations.view()));
    }

    void write(Encoder out) throws IOException {
        out.sequence(stopped);
        out.sequence(reaching);
        operations.write(out);
    }

    void read(Decoder in) throws IOException {
        stopped.merge(in.sequence(budget.sequences()));
        reaching.merge(in.sequence(budget.sequences()));
        operations.read(in);
    }

    private record View(Distribution stopped, Optional<Distribution> reaching, Map<String, Distribution> operations)
            implements SafepointSummary {}
}
