package org.pauselens.sources.log.lines;

import java.io.IOException;
import org.pauselens.sources.text.Line;
import org.pauselens.sources.text.LineParser;

/** A step that takes a log's lines. One thread at a time calls it. */
public interface LineSink {
    /** Takes the next line, which is not empty and is valid only during the call. */
    void accept(Line line) throws IOException;

    /** Learns what is wrong with the input. */
    default void warn(InputWarning warning) {}

    /** Learns that lines are missing before the next one; see {@link LineParser#gap}. */
    default void gap(String where) throws IOException {}

    /** Learns that a live input has gone quiet, so that nothing should be held back in case more follows. */
    default void idle() throws IOException {}

    /** Learns that no more lines will come. */
    default void end() throws IOException {}

    /** Whether it needs no more lines. */
    default boolean isSatisfied() {
        return false;
    }
}
