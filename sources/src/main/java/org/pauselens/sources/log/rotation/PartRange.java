package org.pauselens.sources.log.rotation;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.pauselens.sources.log.lines.LineFilter;
import org.pauselens.sources.log.lines.LineSink;
import org.pauselens.sources.log.order.LogPart;
import org.pauselens.sources.text.Line;

/**
 * The lines that one part gives to a log, counted from 1.
 *
 * @param fromLine the first line to read; those before it are in the previous range
 * @param toLine the last line to read; those after it are in the next range
 * @param gap where lines are missing before it, if any are; see {@link LineSink#gap}
 */
public record PartRange(
        LogPart part, long fromLine, long toLine, @Nullable String gap) {
    public static PartRange whole(LogPart part) {
        return new PartRange(part, 1, Long.MAX_VALUE, null);
    }

    /** Gives the sink these lines, and does not end it. */
    public void feed(LineSink sink) throws IOException {
        part.lines().feed(new LineFilter(sink) {
            private long lines;

            @Override
            public void accept(Line line) throws IOException {
                if (++lines >= fromLine && lines <= toLine) {
                    next.accept(line);
                }
            }

            @Override
            public boolean isSatisfied() {
                return lines >= toLine;
            }

            @Override
            public void end() {}
        });
    }
}
