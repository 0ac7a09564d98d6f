package org.pauselens.sources.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Copies of the latest lines, kept until it is known how to read them. */
public final class HeldLines {
    private static final int LINES = 256;
    private static final int LINE_BYTES = 4096;

    private final Deque<Line> lines = new ArrayDeque<>();
    private final int capacity;

    public HeldLines() {
        this(LINES);
    }

    public HeldLines(int capacity) {
        this.capacity = capacity;
    }

    /** Whether a line is short enough to be held. */
    public static boolean canHold(Line line) {
        return line.length() <= LINE_BYTES;
    }

    /** Returns the line that is lost for it, if any: the oldest, or itself if it is too long. */
    public @Nullable Line add(Line line) {
        if (!canHold(line)) {
            return line;
        }
        Line oldest = isFull() ? lines.removeFirst() : null;
        lines.add(line.copy());
        return oldest;
    }

    public boolean hasRoomFor(Line line) {
        return !isFull() && canHold(line);
    }

    public boolean isFull() {
        return lines.size() == capacity;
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

    /** Removes and returns the oldest. */
    public @Nullable Line poll() {
        return lines.poll();
    }
}
