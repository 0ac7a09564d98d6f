package org.pauselens.launcher.plugin.fault;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.FailureText;

/** A failure with the text of the stack trace behind it, if there is one. */
public record ThrownFailure(String provider, String origin, String message, Optional<String> stackTrace)
        implements Failure {
    public ThrownFailure(String provider, String origin, String message, Throwable thrown) {
        this(provider, origin, message, Optional.of(traceOf(thrown)));
    }

    private static String traceOf(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    @Override
    public String toString() {
        return FailureText.line(this);
    }
}
