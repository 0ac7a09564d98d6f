package org.pauselens.summary.events;

import java.io.IOException;
import java.util.OptionalLong;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.Episode;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.RunCodec;

/** An {@link Episode} and its saved form. */
public record EpisodeView(
        Timestamp start,
        long durationNanos,
        long pauses,
        double pausedShare,
        double stalledShare,
        String cause,
        long occurrences,
        OptionalLong periodNanos)
        implements Episode {

    public static void write(Encoder out, Episode episode) throws IOException {
        RunCodec.writeTimestamp(out, episode.start());
        out.numbers(episode.durationNanos(), episode.pauses());
        out.fraction(episode.pausedShare());
        out.fraction(episode.stalledShare());
        out.text(episode.cause());
        out.number(episode.occurrences());
        out.optional(episode.periodNanos());
    }

    public static Episode read(Decoder in) throws IOException {
        return new EpisodeView(
                RunCodec.readTimestamp(in),
                in.number(),
                in.number(),
                in.fraction(),
                in.fraction(),
                in.text(),
                in.number(),
                in.optionalLong());
    }
}
