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
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;
import org.pauselens.sources.text.Lines;
import org.pauselens.sources.text.Marks;

/**
 * Splits inputs into lines, in reused buffers. LF, CRLF and a bare CR end a line. NULs, which are left where a file
 * was truncated under its writer, end one too, as a line that may have been cut.
 */
final class LineReader {
    private static final int QUIET_POLLS = 6;
    private static final int POLL_MILLIS = 5;
    private static final int BYTES_AFTER_CANCELLING = 1 << 26;

    private final Unwrapper unwrapper;
    private final JvmLines sink;
    private final SourceContext context;
    private final Line line = new Line();
    private final Lines lines = new Lines(line);

    /** The start of a line that began in an earlier block. */
    private byte[] carried = new byte[256];

    private int carriedLength;
    private long number;
    private long fromLine;
    private long toLine;
    private boolean afterCr;
    private boolean mayHaveNoBreakSpaces;
    private boolean inLongLine;
    private long lineEnds;
    private long cutsByNul;

    /** How much of the latest block was in lines that the parser knew by sight. */
    private int knownBytes;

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
        carriedLength = 0;
        afterCr = false;
        inLongLine = false;
        try (InputStream raw = input.open()) {
            readLines(Utf8Stream.of(raw), input);
        } catch (EOFException e) {
            sink.warn(input.name() + " is cut off: its compressed data ends at line " + number);
        } catch (IOException e) {
            if (!context.isCancelled()) {
                throw InputException.reading(input.name(), e);
            }
        }
        if (!sink.isSatisfied()) {
            deliver(carried, 0, carriedLength, false);
        }
        lineEnds += number - 1;
    }

    private void readLines(InputStream in, Input input) throws IOException {
        boolean live = input.isLive();
        long lateBytes = 0;
        boolean needsMarks = true;
        try (Blocks blocks = new Blocks(in, input.isReopenable() && !live)) {
            while (number <= toLine && !sink.isSatisfied()) {
                boolean late = context.isCancelled();
                // What a JVM wrote before the watch was stopped is part of it, and cannot be had again.
                if (late && !(live && lateBytes < BYTES_AFTER_CANCELLING && in.available() > 0)) {
                    return;
                }
                if (live && !late && staysQuiet(in)) {
                    sink.idle();
                }
                Block block = blocks.next(needsMarks);
                if (block.length < 0) {
                    return;
                }
                lateBytes += late ? block.length : 0;
                split(block);
                needsMarks = knownBytes < block.length - block.length / 4;
                sink.checkLimits();
            }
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

    /** Delivers the lines that end in the block, and carries the rest over. */
    private void split(Block block) {
        byte[] bytes = block.bytes;
        Marks marks = block.marks;
        int lastLineFeed = block.lastLineFeed();
        knownBytes = 0;
        int start = 0;
        for (int end = marks.next(0); end < block.length; end = marks.next(Math.max(start, end + 1))) {
            byte control = bytes[end];
            if (control == Marks.NO_BREAK_SPACE_END) {
                mayHaveNoBreakSpaces = true;
                continue;
            }
            boolean isEmpty = end == start && carriedLength == 0 && !inLongLine;
            boolean endsCrLf = isEmpty && afterCr && control == '\n';
            if (carriedLength == 0) {
                deliver(bytes, start, end, control != 0);
            } else {
                carry(bytes, start, end);
                deliver(carried, 0, carriedLength, control != 0);
                carriedLength = 0;
            }
            if (control == 0) {
                cutsByNul += isEmpty ? 0 : 1;
                start = Marks.afterNuls(bytes, end, block.length);
            } else {
                number += endsCrLf ? 0 : 1;
                afterCr = control == '\r';
                start = end + 1;
            }
            if (control == '\n' && !mayHaveNoBreakSpaces && number >= fromLine && block.length <= toLine - number) {
                start = deliverPlain(bytes, marks, start, lastLineFeed, endsCrLf);
            }
        }
        carry(bytes, start, block.length);
    }

    /** Delivers the lines from an index on that need no more care, as nearly all. Returns where the next one begins. */
    private int deliverPlain(byte[] bytes, Marks marks, int from, int lastLineFeed, boolean crLf) {
        int start = from;
        while (start < lastLineFeed) {
            LineParser parser = unwrapper.bareLegacyParser();
            if (parser != null) {
                lines.set(bytes, start, lastLineFeed, number, crLf);
                parser.acceptKnown(lines);
                knownBytes += lines.start() - start;
                start = lines.start();
                number = lines.number();
            }
            int end = marks.next(start);
            if (end > lastLineFeed || bytes[end] != '\n' || end == start) {
                break;
            }
            unwrapper.accept(line.set(bytes, start, end, number++));
            start = end + 1;
        }
        return start;
    }

    private void carry(byte[] bytes, int start, int end) {
        if (inLongLine) {
            return;
        }
        int length = carriedLength + end - start;
        if (length > carried.length) {
            carried = Arrays.copyOf(carried, 2 * length);
        }
        System.arraycopy(bytes, start, carried, carriedLength, end - start);
        carriedLength = length;
        if (length > LogLimits.LINE_BYTES) {
            unwrapper.acceptTooLong(line.set(carried, 0, length, number));
            inLongLine = true;
            carriedLength = 0;
        }
    }

    private void deliver(byte[] bytes, int start, int end, boolean terminated) {
        if (inLongLine) {
            inLongLine = false;
        } else if (end > start && number >= fromLine && number <= toLine) {
            int plainEnd = mayHaveNoBreakSpaces ? replaceNoBreakSpaces(bytes, start, end) : end;
            unwrapper.accept(line.set(bytes, start, plainEnd, number).terminated(terminated));
        }
    }

    /** A log that was copied from a ticket or a web page has them for its spaces. Returns the line's new end. */
    private int replaceNoBreakSpaces(byte[] bytes, int start, int end) {
        mayHaveNoBreakSpaces = false;
        byte[] plain = new String(bytes, start, end - start, ISO_8859_1)
                .replace("\u00c2\u00a0", " ")
                .getBytes(ISO_8859_1);
        System.arraycopy(plain, 0, bytes, start, plain.length);
        return start + plain.length;
    }
}
