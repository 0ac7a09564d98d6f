package org.pauselens.launcher;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;

/** A provider failed at something that cannot be done without it. */
public final class ProviderException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable List<Failure> failures;

    ProviderException(List<Failure> failures, @Nullable Throwable cause) {
        super(
                failures.stream()
                        .map(failure -> failure.provider() + " (" + failure.origin() + "): " + failure.message())
                        .collect(Collectors.joining("; ")),
                cause);
        this.failures = List.copyOf(failures);
    }

    /** {@return what failed; nothing once this exception has been serialised} */
    public List<Failure> failures() {
        return failures == null ? List.of() : failures;
    }
}
