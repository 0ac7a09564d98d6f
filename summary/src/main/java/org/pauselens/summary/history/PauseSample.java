package org.pauselens.summary.history;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Pause;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.SlowPause;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/**
 * A few dozen pauses of a run, by which it is known again in another input. They are chosen so that two inputs of one
 * JVM have some in common: the first, the last, the slowest, and those whose GC id is a multiple of a power of two.
 */
public record PauseSample(List<Entry> entries) {
    public static final PauseSample NONE = new PauseSample(List.of());
    public static final long ABSENT = Long.MIN_VALUE;

    /** One pause. What the input did not say is {@link #ABSENT}. */
    public record Entry(
            String kind, long id, long uptimeNanos, long epochNanos, long durationNanos, long heapAfterBytes) {
        static Entry of(Pause pause) {
            Optional<Timestamp> start = pause.start();
            return new Entry(
                    pause.kind(),
                    pause.id().orElse(ABSENT),
                    start.map(moment -> moment.uptimeNanos().orElse(ABSENT)).orElse(ABSENT),
                    start.map(moment -> moment.epochNanos().orElse(ABSENT)).orElse(ABSENT),
                    pause.durationNanos(),
                    pause.heap().map(Occupancy::afterBytes).orElse(ABSENT));
        }
    }

    /** This sample with the slowest pauses too. */
    public PauseSample plus(List<SlowPause> slowest) {
        Stream<Entry> more = slowest.stream().map(slow -> Entry.of(slow.pause()));
        return new PauseSample(Stream.concat(entries.stream(), more).distinct().toList());
    }

    public void write(Encoder out) throws IOException {
        out.list(entries, entry -> {
            out.text(entry.kind);
            out.numbers(entry.id, entry.uptimeNanos, entry.epochNanos, entry.durationNanos, entry.heapAfterBytes);
        });
    }

    public static PauseSample read(Decoder in) throws IOException {
        return new PauseSample(in.list(
                () -> new Entry(in.text().intern(), in.number(), in.number(), in.number(), in.number(), in.number())));
    }
}
