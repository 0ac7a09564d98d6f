package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.spi.Sequence;
import org.pauselens.api.summary.Distribution;
import org.pauselens.api.summary.SafepointSummary;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** All stops of the program. */
public final class SafepointTotals {
    private final NameLimits limits;
    private final Sequence stopped;
    private final Sequence reaching;
    private final NamedSequences operations;

    SafepointTotals(NameLimits limits) {
        this.limits = limits;
        this.stopped = limits.sequences().create();
        this.reaching = limits.sequences().create();
        this.operations = new NamedSequences(limits);
    }

    public void add(Safepoint safepoint) {
        stopped.add(safepoint.stoppedNanos());
        safepoint.reachingNanos().ifPresent(reaching::add);
        safepoint.operation().ifPresent(name -> operations.get(name).add(safepoint.stoppedNanos()));
    }

    void merge(SafepointTotals other) {
        stopped.merge(other.stopped);
        reaching.merge(other.reaching);
        operations.merge(other.operations);
    }

    public Optional<SafepointSummary> view() {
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
        stopped.merge(in.sequence(limits.sequences()));
        reaching.merge(in.sequence(limits.sequences()));
        operations.read(in);
    }

    private record View(Distribution stopped, Optional<Distribution> reaching, Map<String, Distribution> operations)
            implements SafepointSummary {}
}
