package org.pauselens.launcher.plugin.fault;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pauselens.api.summary.Failure;

/** A plugin cannot be copied, resolved or started. Callers of the host get it as a {@code PluginException}. */
public final class LoadException extends Exception {
    private static final long serialVersionUID = 1;

    private final String origin;
    private final String reason;
    private final @Nullable String trace;
    private final boolean aboutDependency;

    public LoadException(String origin, String reason) {
        this(origin, reason, null, false);
    }

    public LoadException(Failure cause, String reason) {
        this(cause.origin(), reason, cause.stackTrace().orElse(null), false);
    }

    private LoadException(String origin, String reason, @Nullable String trace, boolean aboutDependency) {
        super(origin + ": " + reason);
        this.origin = origin;
        this.reason = reason;
        this.trace = trace;
        this.aboutDependency = aboutDependency;
    }

    /** A fault that a change to another plugin may cure. */
    public static LoadException ofDependency(String origin, String reason) {
        return new LoadException(origin, reason, null, true);
    }

    public String origin() {
        return origin;
    }

    public String reason() {
        return reason;
    }

    public boolean isAboutDependency() {
        return aboutDependency;
    }

    /** This fault as a failure of the named plugin, with some words before the reason. */
    public Failure asFailure(String plugin, String prefix) {
        return new ThrownFailure(plugin, origin, prefix + reason, Optional.ofNullable(trace));
    }
}
