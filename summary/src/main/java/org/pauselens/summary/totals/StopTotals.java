package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.pauselens.api.event.Safepoint;
import org.pauselens.api.event.Stop;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Distribution;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** The longest stops, and the sum of all. */
public final class StopTotals {
    /** Ties are broken by what is shown, so that the order of the inputs changes nothing. */
    private static final Comparator<View> BY_LENGTH = Comparator.comparingLong(View::durationNanos)
            .thenComparingInt(stop -> stop.pauses.orElse(-1))
            .thenComparing(stop -> stop.operation.orElse(""));

    private Optional<View> longest = Optional.empty();
    private Optional<View> longestCollection = Optional.empty();
    private long stoppedNanos;

    public void add(Stop stop) {
        stoppedNanos += stop.durationNanos();
        boolean collects = !stop.pauses().isEmpty();
        Optional<View> rival = collects ? longestCollection : longest;
        if (rival.isEmpty() || stop.durationNanos() > rival.get().durationNanos) {
            Optional<View> view = Optional.of(new View(
                    stop.durationNanos(),
                    OptionalInt.of(stop.pauses().size()),
                    stop.safepoint().flatMap(Safepoint::operation)));
            keep(view, collects ? view : Optional.empty());
        }
    }

    /** Stands in for the stops of a summary that has only its pauses and its safepoints. */
    void derive(Distribution pauses, Optional<Distribution> safepoints) {
        stoppedNanos = Math.max(pauses.sum(), safepoints.map(Distribution::sum).orElse(0L));
        Optional<View> pause = Totals.unlessEmpty(pauses).map(StopTotals::longestOf);
        keep(longer(pause, safepoints.map(StopTotals::longestOf)), pause);
    }

    private static View longestOf(Distribution durations) {
        return new View(durations.max(), OptionalInt.empty(), Optional.empty());
    }

    void merge(StopTotals other) {
        stoppedNanos += other.stoppedNanos;
        keep(other.longest, other.longestCollection);
    }

    private void keep(Optional<View> any, Optional<View> collection) {
        longest = longer(longest, any);
        longestCollection = longer(longestCollection, collection);
    }

    private static Optional<View> longer(Optional<View> a, Optional<View> b) {
        return Stream.concat(a.stream(), b.stream()).max(BY_LENGTH);
    }

    Optional<Cost.LongStop> longest() {
        return longest.map(Cost.LongStop.class::cast);
    }

    Optional<Cost.LongStop> longestCollection() {
        return longestCollection.map(Cost.LongStop.class::cast);
    }

    long stoppedNanos() {
        return stoppedNanos;
    }

    void write(Encoder out) throws IOException {
        out.number(stoppedNanos);
        for (Optional<View> kept : List.of(longest, longestCollection)) {
            out.optional(kept, stop -> {
                out.number(stop.durationNanos);
                out.optional(stop.pauses);
                out.optional(stop.operation, out::text);
            });
        }
    }

    void read(Decoder in) throws IOException {
        stoppedNanos = in.number();
        Decoder.Reading<View> stop = () -> new View(in.number(), in.optionalInt(), in.optional(in::text));
        keep(in.optional(stop), in.optional(stop));
    }

    private record View(long durationNanos, OptionalInt pauses, Optional<String> operation) implements Cost.LongStop {}
}
