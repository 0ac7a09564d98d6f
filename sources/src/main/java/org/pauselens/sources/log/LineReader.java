package org.pauselens.sources.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Arrays;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.api.spi.SourceContext;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;

/**
 * Splits inputs into lines, in one reused buffer. LF, CRLF and a bare CR end a line. NULs, which are left where a file
 * was truncated under its writer, end one too, as a line that may have been cut.
 */
final class LineReader {
    private static final int FIRST_BUFFER_BYTES = 1 << 16;
    private static final byte NO_BREAK_SPACE_END = (byte) 0xa0;
    private static final int QUIET_POLLS = 6;
    private static final int POLL_MILLIS = 5;
    private static final int BYTES_AFTER_CANCELLING = 1 << 26;

    private final Unwrapper unwrapper;
    private final JvmLines sink;
    private final SourceContext context;
    private final Line line = new Line();
    private byte[] buffer = new byte[FIRST_BUFFER_BYTES];
    private int filled;
    private long number;
    private long fromLine;
    private long toLine;
    private boolean afterCr;
    private boolean mayHaveNoBreakSpaces;
    private boolean inLongLine;
    private long lineEnds;
    private long cutsByNul;

    LineReader(Unwrapper unwrapper, SourceContext context) {
        this.unwrapper = unwrapper;
        this.sink = unwrapper.sink();
        this.context = context;
    }

    /** Whether NULs were too common in what was read for it to be text. */
    boolean looksBinary() {
        return cutsByNul > lineEnds / 16;
    }

    void read(Piece piece) throws IOException {
        Input input = piece.input();
        line.inputName(input.name());
        fromLine = piece.fromLine();
        toLine = piece.toLine();
        number = 1;
        filled = 0;
        afterCr = false;
        inLongLine = false;
        try (InputStream raw = input.open()) {
            readLines(Utf8Stream.of(raw), input.isLive());
        } catch (EOFException e) {
            sink.warn(input.name() + " is cut off: its compressed data ends at line " + number);
        } catch (IOException e) {
            if (!context.isCancelled()) {
                throw InputException.reading(input.name(), e);
            }
        }
        if (!inLongLine && !sink.isSatisfied()) {
            deliver(0, filled, false);
        }
        lineEnds += number - 1;
    }

    private void readLines(InputStream in, boolean live) throws IOException {
        long lateBytes = 0;
        while (number <= toLine && !sink.isSatisfied()) {
            boolean late = context.isCancelled();
            // What a JVM wrote before the watch was stopped is part of it, and cannot be had again.
            if (late && !(live && lateBytes < BYTES_AFTER_CANCELLING && in.available() > 0)) {
                return;
            }
            if (live && !late && staysQuiet(in)) {
                sink.idle();
            }
            int count = in.read(buffer, filled, buffer.length - filled);
            if (count < 0) {
                return;
            }
            lateBytes += late ? count : 0;
            int scanned = filled;
            filled += count;
            keepFrom(split(scanned));
            sink.checkLimits();
        }
    }

    private boolean staysQuiet(InputStream in) throws IOException {
        try {
            for (int poll = 0; poll < QUIET_POLLS && !context.isCancelled(); poll++) {
                if (in.available() > 0) {
                    return false;
                }
                Thread.sleep(POLL_MILLIS);
            }
            return in.available() == 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    /** Delivers the buffer's whole lines, and returns where the rest begins. */
    private int split(int scanned) {
        byte[] bytes = buffer;
        int start = 0;
        int end = ByteCursor.indexOfControl(bytes, scanned, filled);
        while (end >= 0) {
            byte control = bytes[end];
            int next = end + 1;
            if (control == '\n' || control == '\r') {
                if (end > start || control == '\r' || !afterCr) {
                    deliver(start, end, true);
                    number++;
                }
                afterCr = control == '\r';
                start = next;
            } else if (control == 0) {
                cutsByNul += end > start ? 1 : 0;
                deliver(start, end, false);
                while (next < filled && bytes[next] == 0) {
                    next++;
                }
                start = next;
            } else if (control == NO_BREAK_SPACE_END) {
                mayHaveNoBreakSpaces = true;
            }
            end = ByteCursor.indexOfControl(bytes, next, filled);
        }
        return start;
    }

    private void deliver(int start, int end, boolean terminated) {
        if (inLongLine) {
            inLongLine = false;
        } else if (end > start && number >= fromLine && number <= toLine) {
            int plainEnd = mayHaveNoBreakSpaces ? replaceNoBreakSpaces(start, end) : end;
            unwrapper.accept(line.set(buffer, start, plainEnd, number).terminated(terminated));
        }
    }

    /** A log that was copied from a ticket or a web page has them for its spaces. Returns the line's new end. */
    private int replaceNoBreakSpaces(int start, int end) {
        mayHaveNoBreakSpaces = false;
        byte[] plain = new String(buffer, start, end - start, ISO_8859_1)
                .replace("\u00c2\u00a0", " ")
                .getBytes(ISO_8859_1);
        System.arraycopy(plain, 0, buffer, start, plain.length);
        return start + plain.length;
    }

    private void keepFrom(int start) {
        if (start > 0) {
            filled -= start;
            System.arraycopy(buffer, start, buffer, 0, filled);
        } else if (filled > LogLimits.LINE_BYTES) {
            if (!inLongLine) {
                unwrapper.acceptTooLong(line.set(buffer, 0, filled, number));
            }
            inLongLine = true;
            afterCr = false;
            filled = 0;
        } else if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(2 * filled, LogLimits.LINE_BYTES + 1));
        }
    }
}
