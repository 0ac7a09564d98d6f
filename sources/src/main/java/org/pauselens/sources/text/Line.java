package org.pauselens.sources.text;

import static java.nio.charset.StandardCharsets.UTF_8;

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

    /** A line of its own, numbered 1. */
    public static Line of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Line().set(bytes, 0, bytes.length, 1);
    }

    /** Makes this the next line: terminated, with no wrapper time, and of the same input as before. */
    public Line set(byte[] array, int from, int to, long lineNumber) {
        // The tests spare the collector's write barrier.
        if (bytes != array) {
            bytes = array;
        }
        start = from;
        end = to;
        number = lineNumber;
        if (wrapperTime != null) {
            wrapperTime = null;
        }
        terminated = true;
        followsText = false;
        return this;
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

    @Override
    public String toString() {
        return new String(bytes, start, end - start, UTF_8);
    }
}
