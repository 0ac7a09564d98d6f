package org.pauselens.sources.text;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Copies of the latest lines, kept until it is known how to read them. */
public final class HeldLines {
    private static final int LINES = 256;
    private static final int LINE_BYTES = 4096;

    private final Deque<Line> lines = new ArrayDeque<>();

    /** Returns the line that is lost for it, if any: the oldest, or itself if it is too long. */
    public @Nullable Line add(Line line) {
        if (isTooLong(line)) {
            return line;
        }
        Line oldest = isFull() ? lines.removeFirst() : null;
        byte[] copy = Arrays.copyOfRange(line.bytes(), line.start(), line.end());
        lines.add(new Line()
                .set(copy, 0, copy.length, line.number())
                .inputName(line.inputName())
                .wrapperTime(line.wrapperTime())
                .followsText(line.followsText())
                .terminated(line.terminated()));
        return oldest;
    }

    public boolean hasRoomFor(Line line) {
        return !isFull() && !isTooLong(line);
    }

    public boolean isFull() {
        return lines.size() == LINES;
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    public void clear() {
        lines.clear();
    }

    public void removeIf(Predicate<Line> isUnwanted) {
        lines.removeIf(isUnwanted);
    }

    private static boolean isTooLong(Line line) {
        return line.end() - line.start() > LINE_BYTES;
    }

    /** Removes and returns the oldest. */
    public @Nullable Line poll() {
        return lines.poll();
    }
}
