package org.pauselens.launcher.plugin.fault;

/** A plugin cannot be copied, resolved or started. Callers of the host get it as a {@code PluginException}. */
public final class LoadException extends Exception {
    private static final long serialVersionUID = 1;

    private final String origin;
    private final String reason;

    public LoadException(String origin, String reason) {
        super(origin + ": " + reason);
        this.origin = origin;
        this.reason = reason;
    }

    public String origin() {
        return origin;
    }

    public String reason() {
        return reason;
    }
}
