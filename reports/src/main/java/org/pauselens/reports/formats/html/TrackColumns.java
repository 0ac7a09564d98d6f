package org.pauselens.reports.formats.html;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.zip.DeflaterOutputStream;
import org.pauselens.api.event.Occupancy;
import org.pauselens.api.event.Timestamp;
import org.pauselens.api.spi.Amounts;
import org.pauselens.api.summary.EventList;
import org.pauselens.reports.formats.json.Json;

/**
 * The entries of one track, packed for the page's script at about 9 bytes each: column after column of zigzag varints,
 * deflated. Times are kept to the millisecond, durations to the microsecond, sizes to the three digits that are shown,
 * and phases as a percentage of their pause. What is absent is -1.
 */
final class TrackColumns {
    private static final int PHASES = 3;
    private static final long MILLI_NANOS = 1_000_000;

    /** What entries of one sort have in common. */
    record Label(String kind, Optional<String> cause, Optional<String> marks, boolean endsCollection) {}

    private final Map<String, Column> columns = new LinkedHashMap<>();
    private final Map<Label, Integer> labels = new LinkedHashMap<>();
    private final Map<String, Integer> phaseNames = new LinkedHashMap<>();
    private int size;

    void add(EventList.Entry entry) {
        Timestamp start = entry.start();
        Optional<Occupancy> heap = entry.heap();
        Label label = new Label(entry.kind(), entry.cause(), entry.marks(), entry.endsCollection());
        stepping("start", millis(start));
        stepping("clockLead", clockLeadMillis(start));
        stepping("offset", offsetMinutes(start));
        plain("micros", Math.round(entry.durationNanos() / 1e3));
        plain("count", entry.count());
        plain("otherMicros", Math.round((entry.totalNanos() - entry.durationNanos()) / 1e3));
        plain("label", labels.computeIfAbsent(label, unused -> labels.size()));
        stepping("id", entry.id().orElse(-1));
        stepping("before", sizeCode(heap.map(Occupancy::beforeBytes).orElse(-1L)));
        stepping("after", sizeCode(heap.map(Occupancy::afterBytes).orElse(-1L)));
        stepping(
                "capacity",
                sizeCode(heap.map(sizes -> sizes.capacityBytes().orElse(-1)).orElse(-1L)));
        stepping("old", sizeCode(entry.oldAfterBytes().orElse(-1)));
        Iterator<Map.Entry<String, Long>> phases =
                entry.largestPhases().entrySet().iterator();
        for (int place = 0; place < PHASES; place++) {
            Map.Entry<String, Long> phase = phases.hasNext() ? phases.next() : null;
            plain(
                    "phase" + place,
                    phase == null ? -1 : phaseNames.computeIfAbsent(phase.getKey(), unused -> phaseNames.size()));
            plain(
                    "percent" + place,
                    phase == null ? -1 : Math.round(100.0 * phase.getValue() / Math.max(1, entry.durationNanos())));
        }
        size++;
    }

    static long millis(Timestamp time) {
        return Math.floorDiv(time.nanos(), MILLI_NANOS);
    }

    /** What to add to {@link #millis} for the local time, counted from 1970; 0 without a date. */
    static long clockLeadMillis(Timestamp time) {
        return time.epochNanos().isEmpty()
                ? 0
                : Math.floorDiv(time.epochNanos().getAsLong(), MILLI_NANOS)
                        + 60_000L * offsetMinutes(time)
                        - millis(time);
    }

    static int offsetMinutes(Timestamp time) {
        return time.dateTime()
                .map(date -> date.getOffset().getTotalSeconds() / 60)
                .orElse(0);
    }

    /** Counts the sizes that {@link Amounts#size} can write: 1,024 of bytes, then 3,000 places for each larger unit. */
    static long sizeCode(long bytes) {
        if (bytes < 1024) {
            return bytes;
        }
        int unit = 0;
        double scaled = (double) bytes;
        for (; scaled >= 1023.5; unit++) {
            scaled /= 1024;
        }
        long digits = scaled < 9.995
                ? Math.round(100 * scaled)
                : scaled < 99.95 ? 900 + Math.round(10 * scaled) : 1800 + Math.round(scaled);
        return 3000L * unit + digits;
    }

    private void plain(String name, long value) {
        columns.computeIfAbsent(name, unused -> new Column(false)).add(value);
    }

    /** For a column whose values are close to the one before. */
    private void stepping(String name, long value) {
        columns.computeIfAbsent(name, unused -> new Column(true)).add(value);
    }

    /** Writes the keys of a JSON object. */
    void write(Json json, UnaryOperator<String> shown) {
        json.key("size")
                .number(size)
                .key("labels")
                .array(
                        labels.keySet(),
                        (array, label) -> array.object()
                                .key("kind")
                                .text(shown.apply(label.kind))
                                .key("cause")
                                .text(label.cause.map(shown))
                                .key("marks")
                                .text(label.marks.map(shown))
                                .key("endsCollection")
                                .flag(label.endsCollection)
                                .end());
        json.key("phaseNames").texts(phaseNames.keySet().stream().map(shown).toList());
        json.key("isStepping").object();
        columns.forEach((name, column) -> json.key(name).flag(column.isStepping));
        json.end().key("packed").text(packed());
    }

    private String packed() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(Base64.getEncoder().wrap(text))) {
            for (Column column : columns.values()) {
                column.bytes.writeTo(out);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString(US_ASCII);
    }

    private static final class Column {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final boolean isStepping;
        private long previous;

        Column(boolean isStepping) {
            this.isStepping = isStepping;
        }

        void add(long value) {
            long step = isStepping ? value - previous : value;
            previous = value;
            long rest = (step << 1) ^ (step >> 63);
            for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
                bytes.write((int) rest | 0x80);
            }
            bytes.write((int) rest);
        }
    }
}
