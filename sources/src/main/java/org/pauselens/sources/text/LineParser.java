package org.pauselens.sources.text;

/**
 * Turns the lines of one log, or of one rotated set, into runs and events on a {@link RunOutput}. It ignores lines that
 * are not its own, and starts a new run when it sees that the JVM restarted. One thread at a time calls it.
 */
public interface LineParser {
    /** Reads the next line, which is valid only during the call. */
    void accept(Line line);

    /** Learns that a live input has gone quiet: delivers what is complete and was held only in case more followed. */
    void idle();

    /**
     * Learns that lines are missing before the next one: drops what is unfinished, and reports a gap.
     *
     * @param where words that end the warning, such as {@code between a.log and b.log}
     */
    void gap(String where);

    /** Learns that the input has ended: warns of what is unfinished, and ends the run. */
    void end();
}
