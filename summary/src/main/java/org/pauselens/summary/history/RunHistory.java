package org.pauselens.summary.history;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.pauselens.api.summary.Cost;
import org.pauselens.api.summary.Episode;
import org.pauselens.api.summary.Tenuring;
import org.pauselens.api.summary.Timeline;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;

/** The part of a summary that follows one run through time, and so is lost in a merge. */
public record RunHistory(
        Optional<Tenuring> tenuring,
        Optional<Timeline> timeline,
        OptionalLong lastAfterCollectionBytes,
        PauseSample sample,
        Optional<Cost.CrowdedPart> crowdedPart,
        List<Episode> episodes) {
    public static final RunHistory NONE = new RunHistory(
            Optional.empty(), Optional.empty(), OptionalLong.empty(), PauseSample.NONE, Optional.empty(), List.of());

    public void write(Encoder out) throws IOException {
        out.optional(tenuring, value -> TenuringView.write(out, value));
        out.optional(timeline, value -> TimelineView.write(out, value));
        out.optional(lastAfterCollectionBytes);
    }

    /** The sample, the crowded part and the episodes are saved as parts of their own. */
    public static RunHistory read(
            Decoder in, PauseSample sample, Optional<Cost.CrowdedPart> crowdedPart, List<Episode> episodes)
            throws IOException {
        return new RunHistory(
                in.optional(() -> TenuringView.read(in)),
                in.optional(() -> TimelineView.read(in)),
                in.optionalLong(),
                sample,
                crowdedPart,
                episodes);
    }
}
