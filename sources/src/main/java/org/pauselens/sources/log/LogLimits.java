package org.pauselens.sources.log;

import org.pauselens.sources.text.Limits;

/** The bounds on a log as a whole. Those on what is in it are in {@link Limits}. */
final class LogLimits {
    static final int LINE_BYTES = 1 << 20;

    /** How far into a line the JVM's part may begin. */
    static final int PREFIX_BYTES = 512;

    /** JVMs that write to one log at the same time. */
    static final int INTERLEAVED_JVMS = 64;

    static final int RUNS = 10_000;

    private LogLimits() {}
}
