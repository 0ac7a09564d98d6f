package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.event.Timestamp;

/**
 * One line of a log, without its line end or any wrapper. The reader reuses this object and its bytes, so a parser
 * copies what it wants to keep.
 */
public final class Line {
    private byte[] bytes = {};
    private int start;
    private int end;
    private long number;
    private String inputName = "";
    private @Nullable Timestamp wrapperTime;
    private boolean terminated = true;
    private boolean followsText;
    private boolean isFragment;
    private boolean isRestOfMessage;
    private String writer = "";
    private @Nullable LogFormat format;

    /** A line of its own, numbered 1. */
    public static Line of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Line().set(bytes, 0, bytes.length, 1);
    }

    /** Makes this the next line: terminated, of the same input as before, and with nothing else known about it. */
    public Line set(byte[] array, int from, int to, long lineNumber) {
        bytes = array;
        start = from;
        end = to;
        number = lineNumber;
        wrapperTime = null;
        terminated = true;
        followsText = false;
        isFragment = false;
        isRestOfMessage = false;
        writer = "";
        format = null;
        return this;
    }

    /** Keeps only the bytes between two indexes. */
    public Line narrow(int from, int to) {
        start = from;
        end = to;
        return this;
    }

    /** A copy with bytes of its own. */
    public Line copy() {
        Line copy = copyWithoutText();
        copy.bytes = Arrays.copyOfRange(bytes, start, end);
        return copy.narrow(0, length());
    }

    /** An empty line that is like this one in all else. */
    public Line copyWithoutText() {
        Line copy = new Line();
        copy.number = number;
        return copy.inputName(inputName)
                .wrapperTime(wrapperTime)
                .terminated(terminated)
                .followsText(followsText)
                .restOfMessage(isRestOfMessage)
                .writer(writer)
                .format(format);
    }

    public byte[] bytes() {
        return bytes;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public int length() {
        return end - start;
    }

    /** The first byte of a line that is not empty. */
    public int firstByte() {
        return bytes[start];
    }

    /** The line's number in its file, from 1. */
    public long number() {
        return number;
    }

    /** The file that it is from, as warnings name it. */
    public String inputName() {
        return inputName;
    }

    public Line inputName(String name) {
        inputName = name;
        return this;
    }

    /** When a container or journal received it. A parser uses this only if the log has no clock of its own. */
    public @Nullable Timestamp wrapperTime() {
        return wrapperTime;
    }

    public Line wrapperTime(@Nullable Timestamp time) {
        wrapperTime = time;
        return this;
    }

    /** Whether a line end followed. If none did, the line may have been cut short. */
    public boolean terminated() {
        return terminated;
    }

    public Line terminated(boolean hasLineEnd) {
        terminated = hasLineEnd;
        return this;
    }

    /** Whether the JVM wrote it into an unfinished line of the program's, whose last digits may have stuck to it. */
    public boolean followsText() {
        return followsText;
    }

    public Line followsText(boolean isInUnfinishedLine) {
        followsText = isInUnfinishedLine;
        return this;
    }

    /** Whether it is a piece of a line that is too long to hold. Only the last piece is terminated. */
    public boolean isFragment() {
        return isFragment;
    }

    public Line fragment(boolean isPiece) {
        isFragment = isPiece;
        return this;
    }

    /** Whether it came in the same record of an export as the line before it. */
    public boolean isRestOfMessage() {
        return isRestOfMessage;
    }

    public Line restOfMessage(boolean isRest) {
        isRestOfMessage = isRest;
        return this;
    }

    /** Words that tell its writer from others in the same stream, such as a pod's name. There may be none. */
    public String writer() {
        return writer;
    }

    public Line writer(String name) {
        writer = name;
        return this;
    }

    /** The format whose lines begin as it does; null for the rest of a record, or somebody else's line. */
    public @Nullable LogFormat format() {
        return format;
    }

    public Line format(@Nullable LogFormat lineFormat) {
        format = lineFormat;
        return this;
    }

    @Override
    public String toString() {
        return new String(bytes, start, end - start, UTF_8);
    }
}
