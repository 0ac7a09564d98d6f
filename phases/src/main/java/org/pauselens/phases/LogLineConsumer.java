package org.pauselens.phases;

import java.util.function.Consumer;

/** Takes the lines of a log, without decorations or line ends. */
interface LogLineConsumer {
    void line(LogLevel level, String tags, String text);

    /** Passes on the text of the lines that a level includes. */
    static LogLineConsumer upTo(LogLevel most, Consumer<String> lines) {
        return (level, tags, text) -> {
            if (level.compareTo(most) <= 0) {
                lines.accept(text);
            }
        };
    }
}
