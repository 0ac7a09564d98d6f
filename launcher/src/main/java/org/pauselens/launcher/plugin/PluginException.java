package org.pauselens.launcher.plugin;

import org.pauselens.launcher.plugin.fault.LoadException;

/** A plugin could not be installed, resolved, started or updated. It holds text alone, so keeping it pins no classes. */
public final class PluginException extends Exception {
    private static final long serialVersionUID = 1;

    private final String origin;
    private final String reason;

    PluginException(LoadException fault) {
        super(fault.getMessage());
        this.origin = fault.origin();
        this.reason = fault.reason();
    }

    /** {@return the jar or folder at fault} */
    public String origin() {
        return origin;
    }

    /** {@return the cause and, where known, what to do} */
    public String reason() {
        return reason;
    }
}
