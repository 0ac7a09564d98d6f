package org.pauselens.launcher.plugin;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;
import org.pauselens.summary.FailureText;

/**
 * A provider failed at something that cannot be done without it: a format at writing, or a plugin's sequence at giving
 * the figures of a finished report.
 */
public final class ProviderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable List<Failure> failures;

    /** Takes what failed and, if there is one, the exception behind it. */
    public ProviderException(List<Failure> failures, @Nullable Throwable cause) {
        super(failures.stream().map(FailureText::line).collect(Collectors.joining("; ")), cause);
        this.failures = List.copyOf(failures);
    }

    /** {@return what failed; nothing once this exception has been serialised} */
    public List<Failure> failures() {
        return failures == null ? List.of() : failures;
    }
}
