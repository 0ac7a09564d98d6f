package org.pauselens.sources.log.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.log.lines.LineCleaner;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.lines.LogLimits;
import org.pauselens.sources.log.syntax.WriterWords;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;

/** Gathers a message, which a container runtime may have split into several records, and hands on its lines. */
final class MessageLines {
    private final LineSink next;
    private final Line line = new Line();
    private byte[] bytes = {};
    private int length;
    private int prefixLength;
    private long number;
    private @Nullable Timestamp time;
    private String writer = "";
    private boolean isTooLong;

    MessageLines(LineSink next) {
        this.next = next;
    }

    /**
     * Takes what a record says about its message, unless it continues that of an earlier record.
     *
     * @param prefix text to put before each line, for the step that reads prefixes
     */
    void begin(Line source, @Nullable Timestamp recordTime, String recordWriter, String prefix) {
        if (length == 0) {
            line.inputName(source.inputName());
            number = source.number();
            time = recordTime == null ? source.wrapperTime() : recordTime;
            writer = WriterWords.join(source.writer(), recordWriter);
            byte[] prefixBytes = prefix.getBytes(UTF_8);
            append(prefixBytes, 0, prefixBytes.length);
            prefixLength = length;
        }
    }

    void append(byte[] text, int from, int to) {
        int count = Math.min(to - from, LogLimits.LINE_BYTES - length);
        isTooLong |= count < to - from;
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
        System.arraycopy(text, from, bytes, length, count);
        length += count;
    }

    /** Hands on what has been gathered. Its last line may have been cut short, unless the message is whole. */
    void deliver(boolean isWhole) throws IOException {
        if (isTooLong) {
            next.accept(line.set(bytes, 0, length, number).fragment(true).terminated(false));
        }
        boolean isFirst = true;
        for (int start = prefixLength, end; start < length && !isTooLong; start = end + 1) {
            int lineEnd = ByteCursor.indexOfLineEnd(bytes, start, length);
            end = lineEnd < 0 ? length : lineEnd;
            int cleanEnd = LineCleaner.clean(bytes, start, end);
            if (cleanEnd > start) {
                next.accept(withPrefix(start, cleanEnd)
                        .wrapperTime(time)
                        .writer(writer)
                        .restOfMessage(!isFirst)
                        .terminated(isWhole || lineEnd >= 0));
                isFirst = false;
            }
        }
        length = 0;
        isTooLong = false;
    }

    private Line withPrefix(int start, int end) {
        System.arraycopy(bytes, start, bytes, prefixLength, end - start);
        return line.set(bytes, 0, prefixLength + end - start, number);
    }
}
