package org.pauselens.api.spi;

import java.io.IOException;

/** An input is missing, unreadable, past a limit or not GC data. */
public final class InputException extends IOException {
    private static final long serialVersionUID = 1;

    /** Takes one line for the user, which names the input and then the cause. */
    public InputException(String message) {
        super(message);
    }

    /** Takes one line for the user, which names the input and then the cause, and the exception behind it. */
    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** {@return an exception that names the input and gives the cause in plain words; the cause, if it does already} */
    public static InputException reading(String inputName, IOException cause) {
        return cause instanceof InputException named
                ? named
                : new InputException(inputName + ": " + Reasons.of(cause), cause);
    }
}
