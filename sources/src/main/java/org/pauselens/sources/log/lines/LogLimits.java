package org.pauselens.sources.log.lines;

import org.pauselens.sources.text.ParserLimits;

/** The bounds on a log as a whole. Those on what is in it are in {@link ParserLimits}. */
public final class LogLimits {
    /** The length of a line, and of a field in an export's record. */
    public static final int LINE_BYTES = 1 << 20;

    /** How far into a line the JVM's part may begin. */
    public static final int PREFIX_BYTES = 512;

    /** Fields of one record in an export; later ones are passed over. */
    public static final int RECORD_FIELDS = 1000;

    /** Objects and arrays inside each other, in JSON. */
    public static final int JSON_DEPTH = 64;

    /** JVMs that write to one live stream at the same time. */
    public static final int INTERLEAVED_JVMS = 64;

    /** Runs in one log, and the places in one input at which its lines jump back in time. */
    public static final int RUNS = 10_000;

    /** The size of an input whose lines have to be put in order. */
    public static final long SORTED_BYTES = 4L << 30;

    private LogLimits() {}
}
