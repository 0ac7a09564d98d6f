package org.pauselens.launcher.engine;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Carries the reason for which the host gives up through a source, whose listeners may throw nothing checked. */
final class Abort extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abort(Throwable reason) {
        super(reason.getMessage(), reason);
    }

    /** The reason, if it is about input or output; any other is thrown from here. */
    static IOException unwrap(Throwable thrown) {
        Throwable cause = thrown.getCause();
        if (cause != null && (thrown instanceof Abort || thrown instanceof UncheckedIOException)) {
            return unwrap(cause);
        }
        if (thrown instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof IOException io ? io : new IOException(thrown);
    }
}
