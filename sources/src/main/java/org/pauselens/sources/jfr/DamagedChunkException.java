package org.pauselens.sources.jfr;

/** A chunk cannot be read. The message completes "the chunk at byte N ...". */
final class DamagedChunkException extends Exception {
    private static final long serialVersionUID = 1;

    DamagedChunkException(String problem) {
        super(problem);
    }

    DamagedChunkException(String problem, Throwable cause) {
        super(problem, cause);
    }
}
