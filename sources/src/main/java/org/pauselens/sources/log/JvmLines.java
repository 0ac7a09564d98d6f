package org.pauselens.sources.log;

import org.jspecify.annotations.Nullable;
import org.pauselens.api.spi.InputException;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;

/** Receives a log's lines without their wrappers. An origin names the JVM as the wrapper does, and may be empty. */
interface JvmLines {
    /** Receives a line that begins as the JVM's lines of that format do. */
    void start(Line line, String origin, LogFormat format);

    /** Receives any other line: the rest of a record, or somebody else's. */
    void other(Line line, String origin);

    /** Learns that what was taken for a wrapper's name of a JVM was the program's unfinished line. */
    default void correctOrigin(String wrong, String right) {}

    /** Learns what is wrong with the input. */
    default void warn(String message) {}

    /** Learns that the input is past a limit, which {@link #checkLimits} is to say. */
    default void pastLimit(String message) {}

    /** Is called now and then, to end the reading if the input is past a limit. */
    default void checkLimits() throws InputException {}

    /** Learns that a live input has gone quiet. */
    default void idle() {}

    /** Whether it needs no more lines. */
    default boolean isSatisfied() {
        return false;
    }

    /** The parser that the next line of a format would reach if it has no origin, where that is certain. */
    default @Nullable LineParser parserFor(LogFormat format) {
        return null;
    }
}
