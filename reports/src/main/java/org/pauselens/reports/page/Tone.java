package org.pauselens.reports.page;

import java.util.Locale;
import org.pauselens.api.summary.Severity;

/** The colour of a piece of a page. Its text says the same, so colour is never the only sign. */
public enum Tone {
    PLAIN,
    MUTED,
    GOOD,
    NOTE,
    WARNING,
    CRITICAL;

    public static Tone of(Severity severity) {
        return valueOf(severity.name());
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
