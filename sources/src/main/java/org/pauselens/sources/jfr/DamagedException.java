package org.pauselens.sources.jfr;

/** A chunk cannot be read. The message completes "the chunk at byte N ...". */
final class DamagedException extends Exception {
    private static final long serialVersionUID = 1;

    DamagedException(String problem) {
        super(problem);
    }

    DamagedException(String problem, Throwable cause) {
        super(problem, cause);
    }
}
