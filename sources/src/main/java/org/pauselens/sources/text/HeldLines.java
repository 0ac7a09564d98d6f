package org.pauselens.sources.text;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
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
        Line oldest = lines.size() == LINES ? lines.removeFirst() : null;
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
        return lines.size() < LINES && !isTooLong(line);
    }

    private static boolean isTooLong(Line line) {
        return line.end() - line.start() > LINE_BYTES;
    }

    /** Removes and returns the oldest. */
    public @Nullable Line poll() {
        return lines.poll();
    }
}
