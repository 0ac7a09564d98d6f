package org.pauselens.summary.totals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pauselens.api.event.ThreadDelay;
import org.pauselens.api.summary.Cost;
import org.pauselens.summary.codec.Decoder;
import org.pauselens.summary.codec.Encoder;
import org.pauselens.summary.codec.RunCodec;

/** The slowest few stalls. Ties go to the run whose name sorts first, then to the earlier stall. */
final class SlowestStalls {
    private static final int KEPT = 10;
    private static final Comparator<Entry> SLOWEST_FIRST = Comparator.<Entry>comparingLong(
                    entry -> -entry.stall.durationNanos())
            .thenComparing(Entry::runName);

    private record Entry(String runName, ThreadDelay stall) implements Cost.SlowStall {}

    private final List<Entry> entries = new ArrayList<>();

    void add(String runName, ThreadDelay stall) {
        Entry entry = new Entry(runName, stall);
        if (entries.size() < KEPT || SLOWEST_FIRST.compare(entry, entries.get(KEPT - 1)) < 0) {
            entries.add(entry);
            entries.sort(SLOWEST_FIRST);
            entries.subList(Math.min(KEPT, entries.size()), entries.size()).clear();
        }
    }

    void merge(SlowestStalls other) {
        other.entries.forEach(entry -> add(entry.runName, entry.stall));
    }

    /** Gives all stalls the name that their run has come to have. */
    void rename(String runName) {
        entries.replaceAll(entry -> new Entry(runName, entry.stall));
    }

    List<Cost.SlowStall> view() {
        return List.copyOf(entries);
    }

    void write(Encoder out) throws IOException {
        out.list(entries, entry -> {
            out.text(entry.runName);
            out.text(entry.stall.kind());
            out.number(entry.stall.durationNanos());
            out.optional(entry.stall.start(), start -> RunCodec.writeTimestamp(out, start));
            out.optional(entry.stall.thread(), out::text);
        });
    }

    void read(Decoder in) throws IOException {
        in.repeat(() -> {
            String runName = in.text();
            ThreadDelay.Builder stall = ThreadDelay.builder(in.text(), in.number());
            in.optional(() -> RunCodec.readTimestamp(in)).ifPresent(stall::start);
            in.optional(in::text).ifPresent(stall::thread);
            add(runName, stall.build());
        });
    }
}
