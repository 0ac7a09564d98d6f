package org.pauselens.api.summary;

/** How much a finding matters, least first. */
public enum Severity {
    /** Worth knowing; nothing is wrong yet. */
    NOTE,
    /** Costs pause time that a change would save. */
    WARNING,
    /** The program is failing, or about to. */
    CRITICAL
}
