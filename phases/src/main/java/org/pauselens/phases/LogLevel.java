package org.pauselens.phases;

/** How much is printed, as in {@code -Xlog:gc*=LEVEL}. Each level includes those before it. */
public enum LogLevel {
    /** Pauses and their top-level phases. */
    INFO,
    /** The phases inside those, with a summary of the workers. */
    DEBUG,
    /** Everything, with each worker's own value. */
    TRACE
}
