package org.pauselens.sources.log.order;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.Input;
import org.pauselens.sources.log.lines.LineFeed;

/** Lines of one input that a parser can read as they come: the whole input, or a stretch of one JVM's lines in it. */
public final class LogPart {
    private final Input input;
    private final String writer;
    private final LineFeed lines;
    private final boolean isWholeInput;
    private final @Nullable LogPart previous;

    LogPart(Input input, String writer, LineFeed lines, boolean isWholeInput, @Nullable LogPart previous) {
        this.input = input;
        this.writer = writer;
        this.lines = lines;
        this.isWholeInput = isWholeInput;
        this.previous = previous;
    }

    public static LogPart whole(Input input, LineFeed lines) {
        return new LogPart(input, "", lines, true, null);
    }

    public Input input() {
        return input;
    }

    /** What tells its writer from the input's others; empty if there are none. */
    public String writer() {
        return writer;
    }

    public LineFeed lines() {
        return lines;
    }

    public boolean isWholeInput() {
        return isWholeInput;
    }

    /** The part from which it was cut off, because its first line does not follow that one's last. */
    public @Nullable LogPart previous() {
        return previous;
    }
}
