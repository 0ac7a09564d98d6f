package org.pauselens.sources.log;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.text.Line;

/** Copies of the latest lines, kept until it is known how to read them. */
final class HeldLines {
    private static final int LINES = 256;
    private static final int LINE_BYTES = 4096;

    private final Deque<Line> lines = new ArrayDeque<>();

    void add(Line line) {
        if (line.end() - line.start() > LINE_BYTES) {
            return;
        }
        if (isFull()) {
            lines.removeFirst();
        }
        byte[] copy = Arrays.copyOfRange(line.bytes(), line.start(), line.end());
        lines.add(new Line()
                .set(copy, 0, copy.length, line.number())
                .inputName(line.inputName())
                .wrapperTime(line.wrapperTime())
                .terminated(line.terminated()));
    }

    boolean isFull() {
        return lines.size() == LINES;
    }

    /** Removes and returns the oldest. */
    @Nullable
    Line poll() {
        return lines.poll();
    }
}
