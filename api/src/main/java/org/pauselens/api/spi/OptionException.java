package org.pauselens.api.spi;

/** The user gave an option that is unknown, missing or has no valid value. */
public final class OptionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Takes one line for the user, with the value at fault and what would be right. */
    public OptionException(String message) {
        super(message);
    }
}
