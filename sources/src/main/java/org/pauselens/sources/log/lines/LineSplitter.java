package org.pauselens.sources.log.lines;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.pauselens.api.spi.Input;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.text.ByteCursor;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.Token;

/**
 * Splits an input into lines, in a reused buffer. LF, CRLF and a bare CR end a line. NULs, which are left where a file
 * was truncated under its writer, end one too, as a line that may have been cut. A line past the limit comes in
 * {@linkplain Line#isFragment() fragments}, as an export may be one line of any length.
 */
public final class LineSplitter {
    /** The JDK reads a file through a native buffer of the size asked for, which some processors fill slowly if large. */
    private static final int READ_BYTES = 1 << 16;

    private static final int QUIET_POLLS = 6;
    private static final int POLL_MILLIS = 5;
    private static final int BYTES_AFTER_CANCELLING = 1 << 26;

    /** The line with which whoever follows a file marks the place where it was rotated unread. */
    private static final Token ROTATED_UNREAD = Token.of("messages dropped due to log rotation");

    private final Input input;
    private final BooleanSupplier isCancelled;
    private final LineSink sink;
    private final Line line;
    private byte[] buffer = new byte[READ_BYTES];

    /** How many bytes at the buffer's start are of a line whose end has yet to come. */
    private int carriedBytes;

    private long number = 1;
    private boolean afterCr;
    private boolean needsCleaning;
    private boolean inLongLine;
    private long cutsByNul;
    private boolean wasCutOff;

    public LineSplitter(Input input, BooleanSupplier isCancelled, LineSink sink) {
        this.input = input;
        this.isCancelled = isCancelled;
        this.sink = sink;
        line = new Line().inputName(input.name());
    }

    /** Whether NULs were too common in what was read for it to be text. */
    public boolean looksBinary() {
        return cutsByNul > (number - 1) / 16;
    }

    /** Whether the input's compressed data ended too early. */
    public boolean wasCutOff() {
        return wasCutOff;
    }

    /** Reads the input until the sink is satisfied, and ends the sink. */
    public void read() throws IOException {
        try (InputStream raw = input.open()) {
            readLines(Utf8Stream.of(raw));
        } catch (EOFException e) {
            wasCutOff = true;
            sink.warn(new InputWarning(input.name() + " is cut off: its compressed data ends at line " + number, true));
        } catch (IOException e) {
            if (!isCancelled.getAsBoolean()) {
                throw InputException.reading(input.name(), e);
            }
        }
        if (!sink.isSatisfied()) {
            deliver(0, carriedBytes, false);
        }
        sink.end();
    }

    private void readLines(InputStream in) throws IOException {
        long lateBytes = 0;
        while (!sink.isSatisfied()) {
            boolean late = isCancelled.getAsBoolean();
            // What a JVM wrote before the watch was stopped is part of it, and cannot be had again.
            if (late && !(input.isLive() && lateBytes < BYTES_AFTER_CANCELLING && in.available() > 0)) {
                return;
            }
            if (input.isLive() && !late && staysQuiet(in)) {
                sink.idle();
            }
            if (buffer.length - carriedBytes < READ_BYTES / 2) {
                buffer = Arrays.copyOf(buffer, 2 * buffer.length);
            }
            int count = in.read(buffer, carriedBytes, Math.min(READ_BYTES, buffer.length - carriedBytes));
            if (count < 0) {
                return;
            }
            lateBytes += late ? count : 0;
            split(carriedBytes + count);
        }
    }

    private boolean staysQuiet(InputStream in) throws IOException {
        try {
            for (int poll = 0; poll < QUIET_POLLS && !isCancelled.getAsBoolean(); poll++) {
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

    /** Delivers the lines that end in the buffer, and carries the rest over. */
    private void split(int length) throws IOException {
        byte[] bytes = buffer;
        int start = 0;
        for (int i = ByteCursor.indexOfControl(bytes, carriedBytes, length);
                i >= 0;
                i = ByteCursor.indexOfControl(bytes, i + 1, length)) {
            byte control = bytes[i];
            if (control == '\n' || control == '\r') {
                number -= afterCr && control == '\n' && i == start ? 1 : 0;
                deliver(start, i, true);
                number++;
                afterCr = control == '\r';
                start = i + 1;
            } else if (control == 0) {
                cutsByNul += i > start ? 1 : 0;
                deliver(start, i, false);
                start = i + 1;
            } else {
                needsCleaning |= control == LineCleaner.ESCAPE || control == LineCleaner.NO_BREAK_SPACE_END;
            }
        }
        carry(start, length);
    }

    private void carry(int start, int length) throws IOException {
        carriedBytes = length - start;
        if (carriedBytes > LogLimits.LINE_BYTES) {
            carriedBytes = 0;
            inLongLine = true;
            sink.accept(line.set(buffer, start, length, number).fragment(true).terminated(false));
        } else if (start > 0) {
            System.arraycopy(buffer, start, buffer, 0, carriedBytes);
        }
    }

    private void deliver(int start, int end, boolean terminated) throws IOException {
        line.set(buffer, start, needsCleaning ? LineCleaner.clean(buffer, start, end) : end, number)
                .terminated(terminated)
                .fragment(inLongLine || end - start > LogLimits.LINE_BYTES);
        needsCleaning = false;
        inLongLine = false;
        if (input.isLive() && new ByteCursor().reset(line).startsWith(ROTATED_UNREAD)) {
            sink.gap("where it was rotated faster than it could be read");
        } else if (line.end() > start) {
            sink.accept(line);
        }
    }
}
