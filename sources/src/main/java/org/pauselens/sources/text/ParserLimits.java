package org.pauselens.sources.text;

/** The bounds that keep a reader's memory flat, whatever its input. Real logs stay far below them. */
public final class ParserLimits {
    /** Levels in a pause's tree of phases. */
    public static final int PHASE_DEPTH = 32;

    /** Phases and work items in one pause. */
    public static final int PHASES_PER_PAUSE = 20_000;

    /** Names that a {@link NameTable} remembers; a power of two. */
    public static final int DISTINCT_NAMES = 2048;

    /** The length of a name; the rest is cut off. */
    public static final int NAME_BYTES = 200;

    /** Workers whose own values are kept. */
    public static final int WORKERS = 4096;

    /** The greatest age in an age table. */
    public static final int AGE = 16;

    /** Warnings given for one run; the rest are counted. */
    public static final int WARNINGS_PER_RUN = 50;

    /** The length of a line as a warning quotes it. */
    public static final int QUOTED_BYTES = 160;

    private ParserLimits() {}
}
