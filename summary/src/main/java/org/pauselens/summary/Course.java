package org.pauselens.summary;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.api.summary.Timeline;

/** The part of a summary that follows one run through time, and so is lost in a merge. */
record Course(
        Optional<Tenuring> tenuring,
        Optional<Timeline> timeline,
        OptionalLong lastAfterCollectionBytes,
        PauseSample sample) {
    static final Course NONE = new Course(Optional.empty(), Optional.empty(), OptionalLong.empty(), PauseSample.NONE);

    void write(Encoder out) throws IOException {
        out.optional(tenuring, value -> TenuringView.write(out, value));
        out.optional(timeline, value -> TimelineView.write(out, value));
        out.optional(lastAfterCollectionBytes);
    }

    /** The sample is saved as a part of its own. */
    static Course read(Decoder in, PauseSample sample) throws IOException {
        return new Course(
                in.optional(() -> TenuringView.read(in)),
                in.optional(() -> TimelineView.read(in)),
                in.optionalLong(),
                sample);
    }
}
