package org.pauselens.launcher.engine.providers;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Ends a reading from inside a listener, which cannot throw a checked exception. The cause passes through the source's code. */
public final class Abort extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Abort(Throwable reason) {
        super(reason.getMessage(), reason);
    }

    /** Runs the caller's own code, for whose failure no provider may be blamed. */
    public static void onFailureOf(ProviderCalls.Action action) {
        try {
            action.run();
        } catch (Throwable e) {
            throw new Abort(e);
        }
    }

    /** Returns the cause if it is an {@link IOException}, and throws it if it is unchecked. */
    public static IOException unwrap(Throwable thrown) {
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
