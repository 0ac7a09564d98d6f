package org.pauselens.sources.log;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.DateReader;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/**
 * Opens the two wrappers that do more than add a prefix. A container runtime's CRI records, {@code TIME stdout F text},
 * and JSON records such as Docker's both split long lines, and JSON escapes them.
 */
final class Envelopes {
    /** Docker splits lines at this length. */
    private static final int DOCKER_CHUNK_BYTES = 16 * 1024;

    private static final Token STDOUT = Token.of(" stdout ");
    private static final Token STDERR = Token.of(" stderr ");

    private final Unwrapper unwrapper;
    private final ByteCursor cursor = new ByteCursor();
    private final WrapperClock clock = new WrapperClock();
    private final Parts out = new Parts();
    private final Parts err = new Parts();
    private @Nullable JsonRecord json;
    private boolean jsonKeepsLineEnds;

    Envelopes(Unwrapper unwrapper) {
        this.unwrapper = unwrapper;
    }

    /** Passes on the content of a line, if it is an envelope. */
    boolean open(Line line) {
        int first = cursor.reset(line).peek();
        return first == '{' ? openJson(line) : DateReader.isAtDate(cursor) && openCri(line);
    }

    /** Passes on lines whose last part never came. */
    void flush() {
        out.deliver(false);
        err.deliver(false);
    }

    private boolean openCri(Line line) {
        int timeEnd = cursor.indexOf(' ');
        if (timeEnd < 0) {
            return false;
        }
        cursor.moveTo(timeEnd);
        Parts parts = cursor.take(STDOUT) ? out : cursor.take(STDERR) ? err : null;
        boolean partial = cursor.take('P');
        if (parts == null || !(partial || cursor.take('F')) || !(cursor.take(' ') || cursor.atEnd())) {
            return false;
        }
        parts.add(line, clock.find(line.bytes(), line.start(), timeEnd), line.bytes(), cursor.position(), line.end());
        if (!partial) {
            parts.deliver(line.terminated());
        }
        return true;
    }

    private boolean openJson(Line line) {
        if (cursor.at(line.start() + 1) == 'H') { // A legacy log's "{Heap before GC".
            return false;
        }
        JsonRecord record = json == null ? new JsonRecord() : json;
        json = record;
        if (!record.read(line)) {
            return false;
        }
        byte[] text = record.text();
        int length = record.length();
        boolean endsLine = length > 0 && text[length - 1] == '\n';
        jsonKeepsLineEnds |= endsLine && record.isDockers();
        Parts parts = record.isStandardError() ? err : out;
        parts.add(line, record.time(clock), text, 0, length);
        boolean partial = record.isDockers() && !endsLine && (jsonKeepsLineEnds || length >= DOCKER_CHUNK_BYTES);
        if (!partial) {
            parts.deliver(record.isTextWhole());
        }
        return true;
    }

    /** What one of a process's two streams has written of its current line. */
    private final class Parts {
        private final Line joined = new Line();
        private byte[] bytes = {};
        private int length;
        private long number;
        private @Nullable Timestamp time;
        private boolean tooLong;

        void add(Line record, @Nullable Timestamp recordTime, byte[] text, int from, int to) {
            if (length == 0) {
                joined.inputName(record.inputName());
                number = record.number();
                time = recordTime;
            }
            int count = Math.min(to - from, LogLimits.LINE_BYTES - length);
            tooLong |= count < to - from;
            if (length + count > bytes.length) {
                bytes = Arrays.copyOf(bytes, 2 * (length + count));
            }
            System.arraycopy(text, from, bytes, length, count);
            length += count;
        }

        void deliver(boolean terminated) {
            int start = 0;
            while (start < length && !tooLong) {
                int lineEnd = ByteCursor.indexOfLineEnd(bytes, start, length);
                int end = lineEnd < 0 ? length : lineEnd;
                if (end > start) {
                    joined.set(bytes, start, end, number).wrapperTime(time);
                    unwrapper.acceptOpened(joined.terminated(terminated || lineEnd >= 0));
                }
                start = end + 1;
            }
            if (tooLong) {
                unwrapper.acceptTooLong(joined.set(bytes, 0, length, number));
            }
            length = 0;
            tooLong = false;
        }
    }
}
