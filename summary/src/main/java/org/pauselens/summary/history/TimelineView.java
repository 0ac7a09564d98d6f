package org.pauselens.summary.history;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Timeline;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.PauseCodec;
import org.pauselens.summary.codec.RunCodec;

/** A {@link Timeline} and its saved form. */
record TimelineView(Timestamp origin, long slotNanos, List<Timeline.Slot> slots) implements Timeline {
    record SlotView(
            long offsetNanos,
            long pauses,
            long pausedNanos,
            OptionalLong maxPauseNanos,
            Optional<String> maxPauseKind,
            OptionalLong maxStallNanos,
            Optional<Occupancy> heap,
            List<Long> maxBytesByAge)
            implements Timeline.Slot {}

    static void write(Encoder out, Timeline timeline) throws IOException {
        RunCodec.writeTimestamp(out, timeline.origin());
        out.number(timeline.slotNanos());
        out.list(timeline.slots(), slot -> {
            out.numbers(slot.offsetNanos() / timeline.slotNanos(), slot.pauses(), slot.pausedNanos());
            out.optional(slot.maxPauseNanos());
            out.optional(slot.maxPauseKind(), out::text);
            out.optional(slot.maxStallNanos());
            out.optional(slot.heap(), heap -> PauseCodec.writeOccupancy(out, heap));
            out.list(slot.maxBytesByAge(), out::number);
        });
    }

    static Timeline read(Decoder in) throws IOException {
        Timestamp origin = RunCodec.readTimestamp(in);
        long slotNanos = in.number();
        return new TimelineView(
                origin,
                slotNanos,
                in.list(() -> new SlotView(
                        in.number() * slotNanos,
                        in.number(),
                        in.number(),
                        in.optionalLong(),
                        in.optional(in::text),
                        in.optionalLong(),
                        in.optional(() -> PauseCodec.readOccupancy(in)),
                        in.list(in::number))));
    }
}
