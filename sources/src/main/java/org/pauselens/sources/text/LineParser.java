package org.pauselens.sources.text;

import org.pauselens.api.event.Gap;

/**
 * Turns the lines of one log, or of one rotated set, into runs and events on a {@link RunOutput}. It ignores lines that
 * are not its own, and starts a new run when it sees that the JVM restarted. One thread at a time calls it.
 *
 * <p>Each implementation also has {@code static boolean recognises(Line)}, true only for a line that shows
 * its format, and {@code static LineStamp stamp(Line)}.
 */
public interface LineParser {
    /** Reads the next line, which is valid only during the call. */
    void accept(Line line);

    /** Reads on for as long as it knows the next line by sight, which spares looking for the line's end. */
    default void acceptKnown(Lines lines) {}

    /** Learns that a live input has gone quiet: delivers what is complete and was held only in case more followed. */
    void idle();

    /** Learns that lines are missing before the next one: drops what is unfinished, and passes the gap on. */
    void gap(Gap gap);

    /** Learns that the input has ended: warns of what is unfinished, and ends the run. */
    void end();
}
