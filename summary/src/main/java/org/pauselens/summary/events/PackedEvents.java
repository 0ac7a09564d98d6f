package org.pauselens.summary.events;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.summary.EventList;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.RunCodec;

/** An {@link EventList} and its saved form. */
public final class PackedEvents implements EventList {
    private final Timestamp start;
    private final long durationNanos;
    private final List<String> names;

    /** In the order of {@link EventList.Track}. */
    private final List<PackedRows> tracks;

    PackedEvents(Timestamp start, long durationNanos, List<String> names, List<PackedRows> tracks) {
        this.start = start;
        this.durationNanos = durationNanos;
        this.names = List.copyOf(names);
        this.tracks = tracks;
    }

    @Override
    public Timestamp start() {
        return start;
    }

    @Override
    public long durationNanos() {
        return durationNanos;
    }

    @Override
    public Stream<Entry> entries(Track track) {
        return rows(track).map(Entry.class::cast);
    }

    Stream<EventRow> rows(Track track) {
        return rowsOf(track).rows().map(cells -> new EventRow(cells, names));
    }

    @Override
    public long slotNanos(Track track) {
        return rowsOf(track).slotNanos();
    }

    int size(Track track) {
        return rowsOf(track).size();
    }

    /** The entries of all tracks. */
    public int size() {
        return tracks.stream().mapToInt(PackedRows::size).sum();
    }

    @SuppressWarnings("EnumOrdinal") // The saved form has that order too, so a new track goes last.
    private PackedRows rowsOf(Track track) {
        return tracks.get(track.ordinal());
    }

    @Override
    public PackedEvents thinnedTo(int mostEntries) {
        List<PackedRows> thinned = Stream.of(Track.values())
                .map(track ->
                        track == Track.GAPS ? rowsOf(track) : rowsOf(track).thinnedTo(mostEntries))
                .toList();
        return new PackedEvents(start, durationNanos, names, thinned);
    }

    public void write(Encoder out) throws IOException {
        RunCodec.writeTimestamp(out, start);
        out.number(durationNanos);
        out.list(names, out::text);
        out.list(tracks, track -> track.write(out));
    }

    public static PackedEvents read(Decoder in) throws IOException {
        return new PackedEvents(
                RunCodec.readTimestamp(in), in.number(), in.list(in::text), in.list(() -> PackedRows.read(in)));
    }
}
