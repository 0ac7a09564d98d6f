package org.pauselens.sources.log.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LineCleaner;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.JvmLineFinder;
import org.pauselens.sources.log.syntax.WrapperClock;
import org.pauselens.sources.log.syntax.WriterWords;
import org.pauselens.sources.text.Line;

/**
 * Takes the message out of each record. A field that has held a JVM's line holds the messages of all records, also of
 * those whose lines do not show whose they are. Records wait until such a field has been found.
 */
final class MessagePicker {
    private static final int HELD_RECORDS = 512;
    private static final int HELD_RECORD_CHARS = 16_384;
    private static final int REMEMBERED_NAMES = 4096;
    private static final int WRITER_WORD_CHARS = 128;

    /** Docker splits lines at this length. */
    private static final int DOCKER_CHUNK_BYTES = 16 * 1024;

    private final MessageLines out;
    private final MessageLines err;
    private final JvmLineFinder finder = new JvmLineFinder();
    private final WrapperClock clock = new WrapperClock();
    private final Set<String> messageNames = new HashSet<>();
    private final Map<String, FieldRole> roles = new HashMap<>();
    private final Deque<ExportRecord> held = new ArrayDeque<>();
    private boolean keepsLineEnds;

    MessagePicker(LineSink next) {
        out = new MessageLines(next);
        err = new MessageLines(next);
    }

    /** Passes on the record's message, and returns whether it is known to have one. */
    boolean accept(ExportRecord record) throws IOException {
        if (deliver(record)) {
            return true;
        }
        if (!learnFrom(record)) {
            hold(record);
            return false;
        }
        for (ExportRecord earlier = held.poll(); earlier != null; earlier = held.poll()) {
            deliver(earlier);
        }
        return deliver(record);
    }

    boolean hasFoundMessages() {
        return !messageNames.isEmpty();
    }

    /** Passes on lines whose last part never came. */
    void end() throws IOException {
        out.deliver(false);
        err.deliver(false);
    }

    private void hold(ExportRecord record) {
        long chars = Stream.concat(record.shared().stream(), record.fields().stream())
                .mapToLong(field -> field.name().length() + field.value().length())
                .sum();
        if (messageNames.isEmpty() && chars <= HELD_RECORD_CHARS) {
            held.add(record.copy());
            if (held.size() > HELD_RECORDS) {
                held.remove();
            }
        }
    }

    /** Stores often have the message in a second field too, raw or with highlights. The first one is taken. */
    private boolean learnFrom(ExportRecord record) {
        String firstMessage = null;
        for (ExportField field : record.fields()) {
            String message = jvmLineIn(field.value());
            if (message != null && (firstMessage == null || !beginAlike(message, firstMessage))) {
                firstMessage = firstMessage == null ? message : firstMessage;
                if (messageNames.size() == REMEMBERED_NAMES) {
                    messageNames.clear();
                }
                messageNames.add(field.name());
            }
        }
        return firstMessage != null;
    }

    private static boolean beginAlike(String one, String other) {
        return one.regionMatches(0, other, 0, Math.min("[0.000s][info]".length(), other.length()))
                && (one.startsWith(other) || other.startsWith(one) || one.contains("<") || one.contains("\\"));
    }

    /** The JVM's part of the first line in the text that has one. */
    private @Nullable String jvmLineIn(String text) {
        for (String candidate : text.lines().limit(HELD_RECORDS).toList()) {
            Line line = Line.of(candidate);
            line.narrow(0, LineCleaner.clean(line.bytes(), 0, line.end()));
            int index = finder.find(line);
            if (index >= 0) {
                return line.narrow(index, line.end()).toString().strip();
            }
        }
        return null;
    }

    private boolean deliver(ExportRecord record) throws IOException {
        boolean delivered = false;
        Timestamp time = null;
        for (ExportField field : record.fields()) {
            if (messageNames.contains(field.name())) {
                // In a row such as Loki's ["1746518400000000000", "line"], all values have one name.
                Timestamp ofRow = record.fields().size() > 1 ? clock.readWhole(field.value()) : null;
                time = ofRow != null ? ofRow : delivered || time != null ? time : timeOf(record);
                if (ofRow == null) {
                    deliver(field, record, time);
                }
                delivered = true;
            }
        }
        return delivered;
    }

    private void deliver(ExportField message, ExportRecord record, @Nullable Timestamp time) throws IOException {
        String text = message.value();
        boolean isDockers = message.name().equals("log");
        keepsLineEnds |= isDockers && text.endsWith("\n");
        MessageLines lines = record.fields().contains(new ExportField("stream", "stderr")) ? err : out;
        lines.begin(record.source(), time, writerOf(record), record.prefix());
        byte[] bytes = text.getBytes(UTF_8);
        lines.append(bytes, 0, bytes.length);
        if (!isDockers || text.endsWith("\n") || !(keepsLineEnds || bytes.length >= DOCKER_CHUNK_BYTES)) {
            lines.deliver(record.source().terminated());
        }
    }

    private @Nullable Timestamp timeOf(ExportRecord record) {
        for (ExportField field : record.fields()) {
            FieldRole role = roleOf(field);
            Timestamp time =
                    role == FieldRole.TIME || role == FieldRole.UNNAMED ? clock.readWhole(field.value()) : null;
            if (time != null) {
                return time;
            }
        }
        return null;
    }

    /** The values that name the writer, in the order of their fields' names, which stores do not keep. */
    private String writerOf(ExportRecord record) {
        SortedMap<String, String> words = new TreeMap<>();
        for (List<ExportField> fields : List.of(record.shared(), record.fields())) {
            for (ExportField field : fields) {
                if (namesTheWriter(field)) {
                    words.put(field.name(), field.value().strip().replace(' ', '_'));
                }
            }
        }
        return String.join(" ", words.values());
    }

    private boolean namesTheWriter(ExportField field) {
        FieldRole role = roleOf(field);
        String value = field.value();
        if (role == FieldRole.TIME || role == FieldRole.NONE || messageNames.contains(field.name())) {
            return false;
        }
        return !value.isBlank()
                && value.length() <= WRITER_WORD_CHARS
                && (role == FieldRole.WRITER
                        ? !WriterWords.isLevelOrStream(value)
                        : WriterWords.isName(value) && clock.readWhole(value) == null);
    }

    private FieldRole roleOf(ExportField field) {
        if (roles.size() == REMEMBERED_NAMES) {
            roles.clear();
        }
        return roles.computeIfAbsent(field.name(), FieldRole::of);
    }
}
