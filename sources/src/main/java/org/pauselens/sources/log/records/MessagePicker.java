package org.pauselens.sources.log.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LineCleaner;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.syntax.JvmLineFinder;
import org.pauselens.sources.text.Line;

/**
 * Takes the message out of each record. A field that has held a JVM's line holds the messages of all records, also of
 * those whose lines do not show whose they are. Records wait until such a field has been found.
 */
final class MessagePicker {
    private static final int HELD_RECORDS = 512;
    private static final int HELD_RECORD_CHARS = 16_384;
    private static final int REMEMBERED_NAMES = 4096;

    /** Docker splits lines at this length. */
    private static final int DOCKER_CHUNK_BYTES = 16 * 1024;

    private final MessageLines out;
    private final MessageLines err;
    private final JvmLineFinder finder = new JvmLineFinder();
    private final RecordLabels labels = new RecordLabels();
    private final Set<String> messageNames = new HashSet<>();

    private final Deque<ExportRecord> held = new ArrayDeque<>();
    private boolean keepsLineEnds;
    private long latestWriterWords;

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
            if (message != null && (firstMessage == null || !isSameLine(message, firstMessage))) {
                firstMessage = firstMessage == null ? message : firstMessage;
                if (messageNames.size() == REMEMBERED_NAMES) {
                    messageNames.clear();
                }
                messageNames.add(field.name());
            }
        }
        return firstMessage != null;
    }

    /** Whether two texts are one line, though one may have markup or escapes in it, or more after it. */
    private static boolean isSameLine(String one, String other) {
        int alike = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return alike < 0 || alike == Math.min(one.length(), other.length()) || "<\\@".indexOf(one.charAt(alike)) >= 0;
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
        List<ExportField> messages = record.fields().stream()
                .filter(field -> messageNames.contains(field.name()))
                .toList();
        Timestamp time = messages.isEmpty() ? null : labels.timeOf(record);
        for (ExportField message : messages) {
            // In a row such as Loki's ["1746518400000000000", "line"], all values have one name.
            Timestamp timeInRow = messages.size() > 1 ? labels.timeIn(message) : null;
            if (timeInRow == null) {
                deliver(message, record, time);
            } else {
                time = timeInRow;
            }
        }
        return !messages.isEmpty();
    }

    private void deliver(ExportField message, ExportRecord record, @Nullable Timestamp time) throws IOException {
        String text = message.value();
        boolean isDockers = message.name().equals("log");
        keepsLineEnds |= isDockers && text.endsWith("\n");
        MessageLines lines = record.fields().contains(new ExportField("stream", "stderr")) ? err : out;
        String writer = labels.writerOf(record, messageNames);
        long writerWords =
                writer.isEmpty() ? 0 : writer.chars().filter(c -> c == ' ').count() + 1;
        if (!record.isWhole() && writerWords < latestWriterWords) {
            return; // It broke off before it had named its writer, and would seem to be another JVM's.
        }
        latestWriterWords = writerWords;
        lines.begin(record.source(), time, writer, record.prefix());
        byte[] bytes = text.getBytes(UTF_8);
        lines.append(bytes, 0, bytes.length);
        if (!isDockers || text.endsWith("\n") || !(keepsLineEnds || bytes.length >= DOCKER_CHUNK_BYTES)) {
            lines.deliver(record.source().terminated());
        }
    }
}
